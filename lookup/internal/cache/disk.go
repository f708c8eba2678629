package cache

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/slidedb/slidedb/store/atomicfile"
	"github.com/slidedb/slidedb/store/blockfile"
)

// A Disk is a directory of table files, which several processes may share.
type Disk struct {
	Dir      string // "" for "slidedb" in os.UserCacheDir
	Progress Progress
}

func (d Disk) path(name string) (string, error) {
	if d.Dir != "" {
		return filepath.Join(d.Dir, name), nil
	}
	dir, err := os.UserCacheDir()
	return filepath.Join(dir, "slidedb", name), err
}

// Load opens a table, and first generates it if it is missing or damaged. With ErrUnusable it
// returns the table in memory, if it got as far as building that.
func Load[T io.Closer](ctx context.Context, d Disk, r Recipe[T], notify func(text string)) (table T, built bool, err error) {
	path, err := d.path(r.fileName())
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err != nil {
		return table, false, fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	table, err = r.open(path)
	switch {
	case err == nil:
		return table, false, nil
	case errors.Is(err, blockfile.ErrCorrupt), errors.Is(err, ErrGoal):
		notify(fmt.Sprintf("The cached table is damaged: %v", err))
	case !errors.Is(err, fs.ErrNotExist): // it may be sound, and so is not ours to replace
		return table, false, fmt.Errorf("%w: %w", ErrUnusable, err)
	}
	if err := r.Fits(); err != nil {
		return table, false, err
	}
	notify(fmt.Sprintf("Generating %s, once, into %s (about %d MB)", r.Title, path, r.FileMegabytes))
	removeLeftovers(filepath.Dir(path))
	return generate(ctx, r, path, d.Progress)
}

func generate[T io.Closer](ctx context.Context, r Recipe[T], path string, progress Progress) (table T, built bool, err error) {
	building, saving := split(progress)
	inMemory, err := r.Build(ctx, building)
	if err != nil {
		return table, false, err
	}
	saveErr := r.Save(ctx, inMemory, path, saving)
	if ctx.Err() != nil {
		return table, false, context.Cause(ctx)
	}
	// Even if this process failed, another may have put the file in place.
	table, err = r.open(path)
	if err != nil {
		return inMemory, true, fmt.Errorf("%w: %w", ErrUnusable, cmp.Or(saveErr, err))
	}
	_ = inMemory.Close() // it holds no file
	debug.FreeOSMemory() // that of building, before the caller's own work adds to it
	return table, false, nil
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
