package lookup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store/atomicfile"
)

// ErrCache says that a Cache could not keep a table in its directory.
var ErrCache = errors.New("cannot keep the table in the cache")

// A Cache keeps large tables on disk, so that each is generated once. Several
// processes may share one. The zero Cache is ready to use.
type Cache struct {
	// Dir holds the files. The default is "slidedb" in os.UserCacheDir.
	Dir string
	// Generating, if not nil, is called before a large file is generated.
	// Damage is what was wrong with the file before, or nil if there was none.
	Generating func(path string, damage error)
	// Progress follows the generating.
	Progress Progress
}

// Open returns the complete table of a goal. Up to 10 cells it is New. For 12 it opens
// the cached file, generating it first if it is missing or damaged; the caller should
// Close the table. It fails with ErrCache if the directory is unusable, or if the file
// cannot be opened for some other cause than damage, such as a lock.
func (c Cache) Open(ctx context.Context, goal board.Board) (*Table, error) {
	if cells := goal.Size().Cells(); cells <= limits.Small || cells > limits.Table {
		return New(goal)
	}
	t, _, err := fromCache(ctx, c, sourceOfTable(goal, board.SingleTile), func(string, error) {})
	if err != nil {
		return nil, err
	}
	return t, nil
}

// A tableSource says how to come by one large table.
type tableSource[T any] struct {
	title     string // in a sentence
	name      string // in a file's name, which tells it from every other table
	megabytes int
	open      func(path string) (T, error)
	build     func(context.Context, Progress) (T, error)
	save      func(ctx context.Context, table T, path string, progress Progress) error
}

// fileName has the format in it, so that two releases never fight over one file.
func (s tableSource[T]) fileName() string { return s.name + ".v1.db" }

func sourceOfTable(goal board.Board, metric board.Metric) tableSource[*Table] {
	title, name, megabytes := "the "+goal.Size().String(), dense.NewFrame(goal).Layout().String(), 133
	if metric != board.SingleTile {
		title, name, megabytes = title+" "+metric.String(), name+"."+metric.String(), 139
	}
	return tableSource[*Table]{
		title: title + " table", name: name, megabytes: megabytes,
		open: func(path string) (*Table, error) { return openFor(path, goal, metric) },
		build: func(ctx context.Context, progress Progress) (*Table, error) {
			return build(ctx, goal, metric, progress)
		},
		save: func(ctx context.Context, t *Table, path string, progress Progress) error {
			return t.Save(ctx, path, progress)
		},
	}
}

// peek opens a table if a cache, which may be nil, has it. It changes nothing there.
func peek[T any](c *Cache, source tableSource[T]) (t T, err error) {
	if c == nil {
		return t, fs.ErrNotExist
	}
	dir, err := c.directory()
	if err != nil {
		return t, err
	}
	return source.open(filepath.Join(dir, source.fileName()))
}

// fromCache opens a table, and first generates it if it is missing or damaged. With an
// ErrCache it returns the table in memory, if it got as far as building that.
func fromCache[T any](ctx context.Context, c Cache, source tableSource[T], announce func(path string, damage error)) (t T, built bool, err error) {
	dir, err := c.directory()
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	if err != nil {
		return t, false, fmt.Errorf("%w: %w", ErrCache, err)
	}
	path := filepath.Join(dir, source.fileName())
	t, damage := source.open(path)
	switch {
	case damage == nil:
		return t, false, nil
	case errors.Is(damage, fs.ErrNotExist):
		damage = nil
	case !errors.Is(damage, ErrCorrupt) && !errors.Is(damage, ErrGoal):
		return t, false, fmt.Errorf("%w: %w", ErrCache, damage) // it may be sound, and so is not ours to replace
	}
	if announce(path, damage); c.Generating != nil {
		c.Generating(path, damage)
	}
	removeLeftovers(dir)
	building, saving := c.Progress.split()
	inMemory, err := source.build(ctx, building)
	if err != nil {
		return t, false, err
	}
	saveErr := source.save(ctx, inMemory, path, saving)
	if ctx.Err() != nil {
		return t, false, context.Cause(ctx)
	}
	// Even if this process failed, another may have put the file in place.
	if t, err = source.open(path); err != nil {
		return inMemory, true, fmt.Errorf("%w: %w", ErrCache, cmp.Or(saveErr, err))
	}
	debug.FreeOSMemory() // that of building, before the caller's own work adds to it
	return t, false, nil
}

// split returns the Progress of building a table and that of then saving it.
func (p Progress) split() (building, saving Progress) {
	if p == nil {
		return nil, nil
	}
	const buildingShare = 650 // of 1,000, since it takes about two thirds of the time
	return func(done, total uint64) { p(buildingShare*done/total, 1000) },
		func(done, total uint64) { p(buildingShare+(1000-buildingShare)*done/total, 1000) }
}

func (c Cache) directory() (string, error) {
	if c.Dir != "" {
		return c.Dir, nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "slidedb"), err
}

func openFor(path string, goal board.Board, metric board.Metric) (*Table, error) {
	stored, err := Open(path)
	if err != nil {
		return nil, err
	}
	t, err := stored.WithGoal(goal)
	if err == nil && t.Metric() != metric {
		err = fmt.Errorf("%s: %w: it counts %v moves", path, ErrCorrupt, t.Metric())
	}
	if err != nil {
		stored.Close()
		return nil, err
	}
	return t, nil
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
