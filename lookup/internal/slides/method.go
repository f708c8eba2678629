package slides

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/large"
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

// New returns the Method for a goal. It starts with no tables, goes on to the small ones, and
// changes to the large when they would pay. Searching, if not nil, is told how a long search stands.
func New(goal board.Board, c *cache.Cache, searching func(method.Status)) method.Method {
	s := &solver{goal: goal, tiers: cache.TiersOf(c, tablesName(goal), plan(goal)), searching: searching}
	return method.OfSearcher(goal, board.MultiTile, s)
}

// OfTables returns the Method that answers from the tables of a file alone.
func OfTables(goal board.Board, t *Tables, searching func(method.Status)) (method.Method, error) {
	if !Fits(goal.Size()) || symmetry.LayoutOf(goal) != t.layout {
		return nil, cache.ErrGoal
	}
	s := &solver{goal: goal, tiers: cache.Only(t, plan(goal)), searching: searching}
	s.spentWithoutTables.Store(nodesWithoutTables)
	return method.OfSearcher(goal, board.MultiTile, s), nil
}

func tablesName(goal board.Board) string { return symmetry.LayoutOf(goal).String() + ".slides" }

func plan(goal board.Board) cache.Plan[*Tables] {
	return cache.Plan[*Tables]{
		Small: func() *Tables { return smallTables(symmetry.LayoutOf(goal)) },
		Large: func() cache.Recipe[*Tables] { return recipe(goal) },
		// Opening the large tables is quicker than building the small. Building the large is
		// due after about a hundred boards, which is early, since later runs gain too.
		OpeningNodes: 0, NodesPerMegabyte: 400_000,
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

	spentWithoutTables atomic.Uint64 // nodes
}

// nodesWithoutTables is how many nodes a solver spends in all before it uses tables. They take a
// few hundredths of the time that the small tables take to build.
const nodesWithoutTables = 200_000

// withoutTables returns all the optimal solutions of an easy board, or else nil.
func (s *solver) withoutTables(ctx context.Context, b board.Board) []board.Moves {
	spent := s.spentWithoutTables.Load()
	if spent >= nodesWithoutTables {
		return nil
	}
	all, nodes := large.Searcher{Goal: s.goal, Metric: board.MultiTile}.SolutionsWithin(ctx, b, nodesWithoutTables-spent)
	s.spentWithoutTables.Add(nodes)
	return all
}

// Reach stops where random boards become too rare to draw.
func (s *solver) Reach() sample.Reach { return sample.Reach{Optimal: true, Easy: 32, Max: 37} }

func (s *solver) Solve(ctx context.Context, b board.Board) (method.Answer, error) {
	if all := s.withoutTables(ctx, b); all != nil {
		return method.Proved(all[0], board.MultiTile), nil
	}
	search := &method.Deepening{Board: b, Searching: s.searching}
	var moves board.Moves
	err := s.tiers.Run(ctx, func(t *Tables, spend func(uint64) error) (err error) {
		search.Spend = spend
		moves, err = s.finder(t).first(ctx, search)
		return err
	})
	return method.Answer{Moves: moves, Length: board.MultiTile.Length(moves), LowerBound: search.LowerBound}, err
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
	all := s.withoutTables(ctx, b)
	if all == nil {
		err := s.tiers.Run(ctx, func(t *Tables, spend func(uint64) error) (err error) {
			all, err = s.finder(t).all(ctx, &method.Deepening{Board: b, LowerBound: distance, Spend: spend})
			return err
		})
		if err != nil {
			return err
		}
	}
	for _, moves := range all {
		visit(moves)
	}
	return nil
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
	if err := memory.Check("proving "+t.name, 2*t.megabytes()); err != nil {
		return 0, err
	}
	return t.count(), t.verify(ctx, progress)
}
