package cache

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/store/blockfile"
)

// Progress is told how much of a job is done. It may be nil.
type Progress = func(done, total uint64)

// A Recipe says how to come by one large table.
type Recipe[T io.Closer] struct {
	Title          string // in a sentence, as "the 4x4 pattern tables"
	Name           string // in a file's name, which tells it from every other table
	FileMegabytes  int
	BuildMegabytes int // the most memory that Build and then Save take

	Build func(context.Context, Progress) (T, error)
	Save  func(ctx context.Context, table T, path string, progress Progress) error
	// Read takes over a file, and closes it if it fails. It fails with ErrCorrupt or ErrGoal
	// for the file of another table.
	Read func(*blockfile.File) (T, error)
}

// Fits fails with memory.ErrShort unless there is room to build the table.
func (r Recipe[T]) Fits() error { return memory.Check("building "+r.Title, r.BuildMegabytes) }

// Write builds the table afresh and saves it, with one Progress for both.
func (r Recipe[T]) Write(ctx context.Context, path string, progress Progress) error {
	if err := r.Fits(); err != nil {
		return err
	}
	building, saving := split(progress)
	table, err := r.Build(ctx, building)
	if err != nil {
		return err
	}
	return errors.Join(r.Save(ctx, table, path, saving), table.Close())
}

// split returns the Progress of building a table and that of then saving it.
func split(progress Progress) (building, saving Progress) {
	if progress == nil {
		return nil, nil
	}
	const buildingShare, whole = 700, 1000 // about its share of the time
	building = func(done, total uint64) { progress(buildingShare*done/total, whole) }
	saving = func(done, total uint64) { progress(buildingShare+(whole-buildingShare)*done/total, whole) }
	return building, saving
}

func (r Recipe[T]) open(path string) (table T, err error) {
	f, err := OpenFile(path)
	if err != nil {
		return table, err
	}
	return r.Read(f)
}

// fileName has the format in it, so that two releases never fight over one file.
func (r Recipe[T]) fileName() string { return r.Name + ".v1.db" }

// OpenFile checks and opens a table file of any kind.
func OpenFile(path string) (*blockfile.File, error) {
	f, err := blockfile.Open(path)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: cannot read the table: %w", path, failed.Err)
	}
	return f, err
}
