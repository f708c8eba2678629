package lookup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store/atomicfile"
)

// ErrCache says that a Cache could not keep a table in its directory.
var ErrCache = errors.New("cannot keep the table in the cache")

// A Cache keeps 12-cell tables on disk, so that each is generated once. Several
// processes may share one. The zero Cache is ready to use.
type Cache struct {
	// Dir holds the files. The default is "slidedb" in os.UserCacheDir.
	Dir string
	// Generating, if not nil, is called before a file of about 133 MB is generated.
	// Damage is what was wrong with the file before, or nil if there was none.
	Generating func(path string, damage error)
	// Progress follows the generating.
	Progress Progress
}

// Open returns the table of any goal. Up to 10 cells it is New. For 12 it opens
// the cached file, generating it first if it is missing or damaged; the caller
// should Close the table. It fails with ErrCache if the directory is unusable.
func (c Cache) Open(ctx context.Context, goal board.Board) (*Table, error) {
	if goal.Size().Cells() <= maxSmallCells {
		return New(goal)
	}
	dir, err := c.directory()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrCache, err)
	}
	// The format is in the name so that two releases never fight over one file.
	path := filepath.Join(dir, dense.NewFrame(goal).Layout().String()+".v1.db")
	t, damage := openFor(path, goal)
	if damage == nil {
		return t, nil
	}
	if errors.Is(damage, fs.ErrNotExist) {
		damage = nil
	}
	if c.Generating != nil {
		c.Generating(path, damage)
	}
	removeLeftovers(dir)
	generateErr := Generate(ctx, path, goal, c.Progress)
	debug.FreeOSMemory() // the 300 MB of building, before the caller's own work adds to it
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	// Even if this process failed, another may have put the file in place.
	if t, err = openFor(path, goal); err != nil && generateErr != nil {
		return nil, fmt.Errorf("%w: %w", ErrCache, generateErr)
	}
	return t, err
}

func (c Cache) directory() (dir string, err error) {
	if dir = c.Dir; dir == "" {
		if dir, err = os.UserCacheDir(); err != nil {
			return "", err
		}
		dir = filepath.Join(dir, "slidedb")
	}
	return dir, os.MkdirAll(dir, 0o777)
}

func openFor(path string, goal board.Board) (*Table, error) {
	stored, err := Open(path)
	if err != nil {
		return nil, err
	}
	t, err := stored.WithGoal(goal)
	if err != nil {
		stored.Close()
	}
	return t, err
}

// removeLeftovers clears away what killed processes left, sparing anything recent
// enough that another process may be writing it.
func removeLeftovers(dir string) {
	for _, path := range atomicfile.Leftovers(dir) {
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
			os.Remove(path)
		}
	}
}
