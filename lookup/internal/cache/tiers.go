package cache

import (
	"context"
	"errors"
	"io"
	"math"
	"sync"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/memory"
)

// A Plan describes a method's two tiers of tables.
type Plan[T io.Closer] struct {
	Small func() T
	Large func() Recipe[T]
	// A search on the small tables generates these many nodes in the time that it takes to open
	// the large ones, and to build a megabyte of them.
	OpeningNodes, NodesPerMegabyte uint64
}

// Tiers start searches on small tables, and change to the large ones, in the midst of a search
// if need be, once the work done would have paid for them.
type Tiers[T io.Closer] struct {
	Plan[T]
	cache *Cache
	large atomic.Pointer[T]

	// The nodes generated on the small tables, and the count at which to try for the large.
	spent, due atomic.Uint64
	noMemory   sync.Once
}

// TiersOf returns the Tiers that all the goals with the same name for their tables share.
func TiersOf[T io.Closer](c *Cache, name string, plan Plan[T]) *Tiers[T] {
	fresh := &Tiers[T]{Plan: plan, cache: c}
	fresh.due.Store(plan.OpeningNodes)
	shared, _ := c.tiers.LoadOrStore(name, fresh)
	return shared.(*Tiers[T])
}

// Only returns Tiers that use the tables of one file as their large ones from the start.
func Only[T io.Closer](tables T, plan Plan[T]) *Tiers[T] {
	t := &Tiers[T]{Plan: plan}
	t.large.Store(&tables)
	return t
}

// errDue breaks off a search on the small tables.
var errDue = errors.New("the large tables are due")

// Run does a search on the best tables that are worth having. Unless spend is nil, the search
// must tell it now and then of the nodes generated since, and return any error from it. Run may
// then begin the search again on other tables.
func (t *Tiers[T]) Run(ctx context.Context, search func(tables T, spend func(nodes uint64) error) error) error {
	for {
		if large := t.large.Load(); large != nil {
			return search(*large, nil)
		}
		err := t.spend(0) // the large tables may be due before the small are made
		if err == nil {
			err = search(t.Small(), t.spend)
		}
		if !errors.Is(err, errDue) {
			return err
		}
		if err := t.upgrade(ctx); err != nil {
			return err
		}
	}
}

func (t *Tiers[T]) spend(nodes uint64) error {
	if t.spent.Add(nodes) >= t.due.Load() {
		return errDue
	}
	return nil
}

// upgrade gets the large tables, or else puts off the next try.
func (t *Tiers[T]) upgrade(ctx context.Context) error {
	recipe := t.Large()
	buildingNodes := uint64(recipe.FileMegabytes) * t.NodesPerMegabyte
	get, next := Peek[T], buildingNodes
	if t.spent.Load() >= buildingNodes {
		get, next = Get[T], math.MaxUint64
	}
	tables, err := get(ctx, t.cache, recipe)
	switch {
	case err == nil:
		t.large.Store(&tables)
		return nil
	case errors.Is(err, memory.ErrShort):
		t.noMemory.Do(func() { t.cache.notify("Going on with small tables, which is slower: " + err.Error()) })
	case !errors.Is(err, ErrNoTable):
		return err
	}
	t.due.Store(next)
	return nil
}

// Get returns the large tables at once, or fails as the function Get does.
func (t *Tiers[T]) Get(ctx context.Context) (T, error) {
	if large := t.large.Load(); large != nil {
		return *large, nil
	}
	tables, err := Get(ctx, t.cache, t.Large())
	if err == nil {
		t.large.Store(&tables)
	}
	return tables, err
}
