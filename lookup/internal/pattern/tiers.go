package pattern

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store/blockfile"
)

// A Plan is what a method chooses of its small and large tables. The rest is the same for all.
type Plan struct {
	// The splits of a layout. A file names its own, so these may change.
	Small, Large func(symmetry.Layout) string
	// As in cache.Plan.
	OpeningNodes, NodesPerMegabyte uint64
}

// Tiers are the small and large tables of a goal. They are its method.Tables.
type Tiers struct {
	*cache.Tiers[*Tables]                              // which other goals share
	large                 func() cache.Recipe[*Tables] // whose file names this goal
}

// InCache returns the Tiers of a goal whose large tables come from a cache.
func (p Plan) InCache(goal board.Board, c *cache.Cache) Tiers {
	plan := p.forGoal(goal)
	return Tiers{cache.TiersOf(c, nameOf(goal), plan), plan.Large}
}

// Only returns the Tiers that use the tables of a file alone, or cache.ErrGoal.
func (p Plan) Only(goal board.Board, t *Tables) (Tiers, error) {
	if goal.Size().Cells() > MaxCells || symmetry.LayoutOf(goal) != t.Layout {
		return Tiers{}, cache.ErrGoal
	}
	plan := p.forGoal(goal)
	return Tiers{cache.Only(t, plan), plan.Large}, nil
}

func nameOf(goal board.Board) string { return symmetry.LayoutOf(goal).String() + ".patterns" }

func (p Plan) forGoal(goal board.Board) cache.Plan[*Tables] {
	layout := symmetry.LayoutOf(goal)
	return cache.Plan[*Tables]{
		Small:        sync.OnceValue(func() *Tables { return Small(layout, p.Small(layout)) }),
		Large:        sync.OnceValue(func() cache.Recipe[*Tables] { return recipe(goal, p.Large(layout)) }),
		OpeningNodes: p.OpeningNodes, NodesPerMegabyte: p.NodesPerMegabyte,
	}
}

var smallTables sync.Map // smallKey to func() *Tables

type smallKey struct {
	layout symmetry.Layout
	splits string
}

// Small returns the tables of some valid splits, which are kept for the life of the program.
func Small(layout symmetry.Layout, splits string) *Tables {
	get, _ := smallTables.LoadOrStore(smallKey{layout, splits}, sync.OnceValue(func() *Tables {
		t, _ := Build(context.Background(), layout, splits, nil) // only a context could fail it
		return t
	}))
	return get.(func() *Tables)()
}

// graphMegabytes is room for the moves between rows, while tables are built.
const graphMegabytes = 60

func recipe(goal board.Board, splits string) cache.Recipe[*Tables] {
	layout := symmetry.LayoutOf(goal)
	empty, _ := newTables(layout, splits) // the tests try every layout's
	all, largest := empty.megabytes()
	return cache.Recipe[*Tables]{
		Title: fmt.Sprintf("the %v pattern tables", goal.Size()), Name: nameOf(goal),
		// Beside the tables are the entries seen, and then bbolt's copy of a block.
		FileMegabytes: all, BuildMegabytes: all + 2*largest + graphMegabytes,
		Build: func(ctx context.Context, progress cache.Progress) (*Tables, error) {
			return Build(ctx, layout, splits, progress)
		},
		Save: func(ctx context.Context, t *Tables, path string, progress cache.Progress) error {
			return t.Save(ctx, path, goal, progress)
		},
		Read: func(f *blockfile.File) (*Tables, error) {
			t, _, err := FromFile(f)
			if err == nil && t.Layout != layout {
				t.Close()
				return nil, fmt.Errorf("%s: %w", f.Name(), cache.ErrGoal)
			}
			return t, err
		},
	}
}

// Save builds the large tables afresh, and writes them to a file.
func (t Tiers) Save(ctx context.Context, path string, progress cache.Progress) error {
	return t.large().Write(ctx, path, progress)
}

// Verify proves the large tables, or the small if there may be no others.
func (t Tiers) Verify(ctx context.Context, progress cache.Progress) (entries uint64, err error) {
	tables, err := t.Get(ctx)
	if errors.Is(err, cache.ErrNoTable) {
		tables, err = t.Small(), nil
	}
	if err != nil {
		return 0, err
	}
	return tables.Entries(), tables.Verify(ctx, progress)
}
