// Package cache gets the large tables of every method: from memory, from a directory, or by
// building them, if that is allowed and will fit.
package cache

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/slidedb/slidedb/lookup/internal/clock"
)

// Package lookup exports these errors, and says what they mean.
var (
	ErrUnusable = errors.New("cannot keep the table in the cache")
	ErrNoTable  = errors.New("a large table has to be generated first")
	ErrGoal     = errors.New("no renaming of tiles, mirroring or transposing maps one goal onto the other")
)

// Options say where a Cache may get tables.
type Options struct {
	Disk   *Disk // nil to keep them only in memory
	Frugal bool  // forbids building
	Notice func(text string)
}

// A Cache holds the large tables that a family of Solvers shares. It is safe for concurrent use.
type Cache struct {
	Options
	tiers sync.Map // a recipe's name to its *Tiers

	busy   *semaphore.Weighted  // while a table is opened or built
	tables map[string]io.Closer // by the recipe's name; guarded by busy
}

// New returns an empty Cache.
func New(options Options) *Cache {
	return &Cache{Options: options, busy: semaphore.NewWeighted(1), tables: map[string]io.Closer{}}
}

// Get returns a table, which is the cache's to close. It builds one that is missing, and if it
// cannot, fails with ErrNoTable or memory.ErrShort.
func Get[T io.Closer](ctx context.Context, c *Cache, r Recipe[T]) (T, error) {
	return hold(ctx, c, r, func() (T, error) {
		if c.Frugal {
			return peek(c, r)
		}
		return obtain(ctx, c, r)
	})
}

// Peek is Get, but fails with ErrNoTable where that would build.
func Peek[T io.Closer](ctx context.Context, c *Cache, r Recipe[T]) (T, error) {
	return hold(ctx, c, r, func() (T, error) { return peek(c, r) })
}

// hold returns the table if the cache holds it, and otherwise keeps what get returns. It gets
// one table at a time, and that time does not count against a search's limit.
func hold[T io.Closer](ctx context.Context, c *Cache, r Recipe[T], get func() (T, error)) (table T, err error) {
	resume := clock.Pause(ctx)
	defer resume()
	if c.busy.Acquire(ctx, 1) != nil {
		return table, context.Cause(ctx)
	}
	defer c.busy.Release(1)
	if held, ok := c.tables[r.Name]; ok {
		return held.(T), nil
	}
	table, err = get()
	if err == nil {
		c.tables[r.Name] = table
	}
	return table, err
}

// peek opens a table if the disk has it, and changes nothing there.
func peek[T io.Closer](c *Cache, r Recipe[T]) (table T, err error) {
	if c.Disk != nil {
		if path, err := c.Disk.path(r.fileName()); err == nil {
			if table, err := r.open(path); err == nil {
				return table, nil
			}
		}
	}
	return table, fmt.Errorf("%s: %w", r.Title, ErrNoTable)
}

// obtain returns a table from the disk, or failing that builds it in memory.
func obtain[T io.Closer](ctx context.Context, c *Cache, r Recipe[T]) (table T, err error) {
	notice := "Building " + r.Title + " in memory"
	var progress Progress
	built := false
	if c.Disk != nil {
		table, built, err = Load(ctx, *c.Disk, r, c.notify)
		if !errors.Is(err, ErrUnusable) {
			return table, err
		}
		notice += fmt.Sprintf(", for this run only: %v", err)
		progress = c.Disk.Progress
	}
	if built {
		c.notify(notice)
		return table, nil
	}
	if err := r.Fits(); err != nil {
		return table, err
	}
	c.notify(notice)
	return r.Build(ctx, progress)
}

func (c *Cache) notify(text string) {
	if c.Notice != nil {
		c.Notice(text)
	}
}

// Close releases the tables, which must not be in use.
func (c *Cache) Close() (err error) {
	for _, table := range c.tables {
		err = errors.Join(err, table.Close())
	}
	return err
}
