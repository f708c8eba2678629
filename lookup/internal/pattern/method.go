package pattern

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store/blockfile"
)

// Fits reports whether this method serves a size: a board must fit in one word.
func Fits(size board.Size) bool { return size.Cells() <= maxCells }

// New returns the Method for a goal. It starts on the small tables, and changes to the large
// ones when they would pay. Searching, if not nil, is told how a long search stands.
func New(goal board.Board, c *cache.Cache, searching func(method.Status)) method.Method {
	return newMethod(goal, cache.TiersOf(c, tablesName(goal), plan(goal)), searching)
}

// OfTables returns the Method that answers from the tables of a file alone.
func OfTables(goal board.Board, t *Tables, searching func(method.Status)) (method.Method, error) {
	if !Fits(goal.Size()) || symmetry.LayoutOf(goal) != t.layout {
		return nil, cache.ErrGoal
	}
	return newMethod(goal, cache.Only(t, plan(goal)), searching), nil
}

func newMethod(goal board.Board, tiers *cache.Tiers[*Tables], searching func(method.Status)) method.Method {
	s := &solver{goal: goal, order: method.UDLR, tiers: tiers, searching: searching}
	if frame := dense.NewFrame(goal); frame != nil { // so as to find the solution that the complete table has
		s.order = MoveOrder{frame.Move(dense.Up), frame.Move(dense.Down), frame.Move(dense.Left), frame.Move(dense.Right)}
	}
	return method.OfSearcher(goal, board.SingleTile, s)
}

func tablesName(goal board.Board) string { return symmetry.LayoutOf(goal).String() + ".patterns" }

func plan(goal board.Board) cache.Plan[*Tables] {
	layout := symmetry.LayoutOf(goal)
	p := cache.Plan[*Tables]{
		Small: func() *Tables { return SmallTables(layout) },
		Large: func() cache.Recipe[*Tables] { return recipe(goal) },
		// An ordinary board takes under a million nodes.
		OpeningNodes: 3_000_000, NodesPerMegabyte: 1_000_000,
	}
	if dense.Fits(goal.Size()) {
		p.OpeningNodes = math.MaxUint64 // the small tables are as large as any
	}
	return p
}

func recipe(goal board.Board) cache.Recipe[*Tables] {
	layout := symmetry.LayoutOf(goal)
	megabytes := Megabytes(layout)
	return cache.Recipe[*Tables]{
		Title: fmt.Sprintf("the %v pattern tables", goal.Size()), Name: tablesName(goal),
		// Beside the tables are the entries seen, and then bbolt's copy of a block.
		FileMegabytes: megabytes, BuildMegabytes: 3*megabytes + 30,
		Build: func(ctx context.Context, progress cache.Progress) (*Tables, error) {
			return Build(ctx, layout, Large, progress)
		},
		Save: func(ctx context.Context, t *Tables, path string, progress cache.Progress) error {
			return t.Save(ctx, path, goal, progress)
		},
		Read: func(f *blockfile.File) (*Tables, error) {
			t, _, err := FromFile(f)
			if err == nil && t.layout != layout {
				t.Close()
				return nil, fmt.Errorf("%s: %w", f.Name(), cache.ErrGoal)
			}
			return t, err
		},
	}
}

// A solver is the method.Searcher of one goal.
type solver struct {
	goal      board.Board
	order     MoveOrder
	tiers     *cache.Tiers[*Tables]
	searching func(method.Status)
	searchers sync.Map // *Tables to the *Searcher with the solver's order
}

// Reach has the diameter of 4x4 from Korf and Schultze (2005).
func (s *solver) Reach() sample.Reach {
	size := s.goal.Size()
	switch short := min(size.Rows(), size.Columns()); {
	case dense.Fits(size) && short == 2:
		return sample.Reach{Optimal: true, Easy: 55, Max: 64, Diameter: 80}
	case dense.Fits(size):
		return sample.Reach{Optimal: true, Easy: 40, Max: 45, Diameter: 53}
	case short == 4:
		return sample.Reach{Optimal: true, Easy: 55, Max: 70, Diameter: 80}
	case short == 3:
		return sample.Reach{Optimal: true, Easy: 55, Max: 70}
	}
	return sample.Reach{Optimal: true, Easy: 55, Max: 85}
}

func (s *solver) Solve(ctx context.Context, b board.Board) (method.Answer, error) {
	search := &Search{Board: b}
	if s.searching != nil {
		search.Raised = func(lowerBound int) { s.searching(method.Status{Board: b, LowerBound: lowerBound}) }
	}
	var moves board.Moves
	err := s.tiers.Run(ctx, func(t *Tables, spend func(uint64) error) (err error) {
		search.Spend = spend
		moves, err = s.searcher(t).First(ctx, search)
		return err
	})
	return method.Answer{Moves: moves, Length: len(moves), LowerBound: search.LowerBound}, err
}

func (s *solver) searcher(t *Tables) *Searcher {
	searcher, ok := s.searchers.Load(t)
	if !ok {
		searcher, _ = s.searchers.LoadOrStore(t, t.NewSearcher(s.goal, s.order))
	}
	return searcher.(*Searcher)
}

func (s *solver) Prove(ctx context.Context, b board.Board) (method.Answer, error) {
	return s.Solve(ctx, b)
}

func (s *solver) EachSolution(ctx context.Context, b board.Board, distance int, visit func(board.Moves)) error {
	return s.tiers.Run(ctx, func(t *Tables, spend func(uint64) error) error {
		all, err := t.NewSearcher(s.goal, method.UDLR).All(ctx, &Search{Board: b, LowerBound: distance, Spend: spend})
		for _, moves := range all {
			visit(moves)
		}
		return err
	})
}

func (s *solver) Save(ctx context.Context, path string, progress cache.Progress) error {
	return s.tiers.Large().Write(ctx, path, progress)
}

// Verify proves the large tables, or the small if there may be no others.
func (s *solver) Verify(ctx context.Context, progress cache.Progress) (entries uint64, err error) {
	t, err := s.tiers.Get(ctx)
	if errors.Is(err, cache.ErrNoTable) {
		t, err = s.tiers.Small(), nil
	}
	if err != nil {
		return 0, err
	}
	if err := memory.Check("proving "+t.Name(), int(2*t.Entries()/8e6)); err != nil {
		return 0, err
	}
	return t.Entries(), t.Verify(ctx, progress)
}
