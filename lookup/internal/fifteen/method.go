// Package fifteen solves the 15-puzzle and its relatives of up to 16 cells optimally, by IDA* on
// one split of pattern tables. A board fits in one word, which its inner loop (advance.go) relies on.
package fifteen

import (
	"context"
	"math"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// Fits reports whether this method serves a size.
func Fits(size board.Size) bool { return size.Cells() <= maxCells }

// New returns the Method for a goal. It starts on the small tables, and changes to the large
// ones when they would pay. Searching, if not nil, is told how a long search stands.
func New(goal board.Board, c *cache.Cache, searching func(method.Status)) method.Method {
	return newMethod(goal, planOf(goal.Size()).InCache(goal, c), searching)
}

// OfTables returns the Method that answers from the tables of a file alone, or cache.ErrGoal.
func OfTables(goal board.Board, t *pattern.Tables, searching func(method.Status)) (method.Method, error) {
	tiers, err := planOf(goal.Size()).Only(goal, t)
	if err != nil {
		return nil, err
	}
	return newMethod(goal, tiers, searching), nil
}

func planOf(size board.Size) pattern.Plan {
	// An ordinary board takes under a million nodes.
	plan := pattern.Plan{Small: smallSplit, Large: largeSplit, OpeningNodes: 3_000_000, NodesPerMegabyte: 1_000_000}
	if dense.Fits(size) {
		plan.OpeningNodes = math.MaxUint64 // the small tables are as large as any
	}
	return plan
}

func newMethod(goal board.Board, tiers pattern.Tiers, searching func(method.Status)) method.Method {
	s := &solver{Tiers: tiers, goal: goal, order: method.UDLR, searching: searching}
	if frame := dense.NewFrame(goal); frame != nil { // so as to find the solution that the complete table has
		s.order = detour.Order{frame.Move(dense.Up), frame.Move(dense.Down), frame.Move(dense.Left), frame.Move(dense.Right)}
	}
	return method.OfSearcher(goal, board.SingleTile, s)
}

// A solver is the method.Searcher of one goal.
type solver struct {
	pattern.Tiers
	goal      board.Board
	order     detour.Order
	searching func(method.Status)
	searchers sync.Map // *pattern.Tables to the *searcher with the solver's order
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
	search := &method.Deepening{Board: b, Searching: s.searching}
	var moves board.Moves
	err := s.Run(ctx, func(t *pattern.Tables, spend func(uint64) error) (err error) {
		search.Spend = spend
		moves, err = s.searcher(t).first(ctx, search)
		return err
	})
	return method.Answer{Moves: moves, Length: len(moves), LowerBound: search.LowerBound}, err
}

func (s *solver) searcher(t *pattern.Tables) *searcher {
	made, ok := s.searchers.Load(t)
	if !ok {
		made, _ = s.searchers.LoadOrStore(t, newSearcher(t, s.goal, s.order))
	}
	return made.(*searcher)
}

func (s *solver) Prove(ctx context.Context, b board.Board) (method.Answer, error) {
	return s.Solve(ctx, b)
}

func (s *solver) EachSolution(ctx context.Context, b board.Board, distance int, visit func(board.Moves)) error {
	return s.Run(ctx, func(t *pattern.Tables, spend func(uint64) error) error {
		searcher := s.searcher(t)
		if s.order != method.UDLR {
			searcher = newSearcher(t, s.goal, method.UDLR)
		}
		all, err := searcher.all(ctx, &method.Deepening{Board: b, LowerBound: distance, Spend: spend})
		if err != nil { // Run may begin again, and would find the same solutions twice
			return err
		}
		for _, moves := range all {
			visit(moves)
		}
		return nil
	})
}
