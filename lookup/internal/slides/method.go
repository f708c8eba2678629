package slides

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store/blockfile"
)

// Fits reports whether this method serves a size. The search works on any board of up to 16
// cells, but only 4x4 has colourings.
func Fits(size board.Size) bool { return size.Rows() == 4 && size.Columns() == 4 }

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
	return method.OfSearcher(goal, board.MultiTile, &solver{goal: goal, tiers: tiers, searching: searching})
}

func tablesName(goal board.Board) string { return symmetry.LayoutOf(goal).String() + ".slides" }

func plan(goal board.Board) cache.Plan[*Tables] {
	return cache.Plan[*Tables]{
		Small: func() *Tables { return smallTables(symmetry.LayoutOf(goal)) },
		Large: func() cache.Recipe[*Tables] { return recipe(goal) },
		// An ordinary board takes a few million nodes.
		OpeningNodes: 3_000_000, NodesPerMegabyte: 1_000_000,
	}
}

func recipe(goal board.Board) cache.Recipe[*Tables] {
	layout := symmetry.LayoutOf(goal)
	colourings := colouringsOf(layout, largeColourings)
	megabytes := len(colourings) * largeMegabytes
	const edgeMegabytes = 60
	return cache.Recipe[*Tables]{
		Title: fmt.Sprintf("the %v multi-tile tables", goal.Size()), Name: tablesName(goal),
		// Beside the tables are the entries seen, and then bbolt's copy of a block.
		FileMegabytes: megabytes, BuildMegabytes: 3*megabytes + edgeMegabytes,
		Build: func(ctx context.Context, progress cache.Progress) (*Tables, error) {
			return build(ctx, layout, colourings, progress)
		},
		Save: func(ctx context.Context, t *Tables, path string, progress cache.Progress) error {
			return t.save(ctx, path, goal, progress)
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
	tiers     *cache.Tiers[*Tables]
	searching func(method.Status)
	finders   sync.Map // *Tables to the goal's *finder
}

// Reach stops where random boards become too rare to draw.
func (s *solver) Reach() sample.Reach { return sample.Reach{Optimal: true, Easy: 32, Max: 37} }

func (s *solver) Solve(ctx context.Context, b board.Board) (method.Answer, error) {
	search := &search{board: b}
	if s.searching != nil {
		search.raised = func(lowerBound int) { s.searching(method.Status{Board: b, LowerBound: lowerBound}) }
	}
	var moves board.Moves
	err := s.tiers.Run(ctx, func(t *Tables, spend func(uint64) error) (err error) {
		search.spend = spend
		moves, err = s.finder(t).first(ctx, search)
		return err
	})
	return method.Answer{Moves: moves, Length: board.MultiTile.Length(moves), LowerBound: search.lowerBound}, err
}

func (s *solver) finder(t *Tables) *finder {
	f, ok := s.finders.Load(t)
	if !ok {
		f, _ = s.finders.LoadOrStore(t, t.newFinder(s.goal))
	}
	return f.(*finder)
}

func (s *solver) Prove(ctx context.Context, b board.Board) (method.Answer, error) {
	return s.Solve(ctx, b)
}

func (s *solver) EachSolution(ctx context.Context, b board.Board, distance int, visit func(board.Moves)) error {
	return s.tiers.Run(ctx, func(t *Tables, spend func(uint64) error) error {
		all, err := s.finder(t).all(ctx, &search{board: b, lowerBound: distance, spend: spend})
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
	const bitsPerMegabyte = 8e6
	if err := memory.Check("proving "+t.name(), int(2*t.count()/bitsPerMegabyte)); err != nil {
		return 0, err
	}
	return t.count(), t.verify(ctx, progress)
}
