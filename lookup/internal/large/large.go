// Package large solves boards of any size, for which no table can be made.
//
// An answer is worked at from both sides. Solutions come from construction
// (construct.go), which always ends, and from beam search (search.go, beam.go)
// under a fitted estimate of the distance (model.go, score.go). Lower bounds come
// from counting (bound.go) and from IDA* (exact.go), and in multi-tile moves from
// their twins (slides_bound.go, slides_exact.go). effort.go shares out the
// work. All of it is counted in nodes and computed in integers, so an answer is
// the same on every machine.
//
// Every method takes a start that has the goal's size, and must be
// able to reach the goal. All are safe for concurrent use, and fail only with
// the context's error.
package large

import (
	"context"

	"github.com/slidedb/slidedb/perm/board"
)

// A Searcher solves the boards of one goal, and counts moves in one metric.
type Searcher struct {
	Goal   board.Board
	Metric board.Metric
}

func (s Searcher) grid(start board.Board) *grid { return newGrid(start, s.Goal).in(s.Metric) }

// LowerBound returns, without search, a length that no solution is shorter than.
// In single-tile moves it has the parity of every solution.
func (s Searcher) LowerBound(start board.Board) int {
	return s.grid(start).lowerBound()
}

// Solve returns a solution and a proved lower bound of the distance. Effort 0
// only constructs. Each step up to 9 costs about three times the one before, and
// never makes either result worse.
func (s Searcher) Solve(ctx context.Context, start board.Board, effort int) (moves board.Moves, lowerBound int, err error) {
	a := solve(ctx, s.grid(start), effort)
	if ctx.Err() != nil {
		return nil, 0, ctx.Err()
	}
	return exported(a.path), a.bound, nil
}

// Prove returns an optimal solution, however long that takes. Unless raised is
// nil, it is called with each lower bound that is reached on the way.
func (s Searcher) Prove(ctx context.Context, start board.Board, raised func(lowerBound int)) (board.Moves, error) {
	g := s.grid(start)
	// With an optimal solution in hand, the last and longest round is not needed.
	for a := solve(ctx, g, usualEffort); ctx.Err() == nil; {
		if raised != nil {
			raised(a.bound)
		}
		if a.proved() {
			return exported(a.path), nil
		}
		if path := findFromEasierEnd(ctx, g, a.bound); path != nil {
			a.path = path
		} else {
			a.bound += a.boundStep()
		}
	}
	return nil, ctx.Err()
}

// Solutions calls visit with every solution, in U, D, L, R order and with the
// shorter slide first, of a start that is proved to be at this distance. It reports whether it got to the end:
// it stops when visit returns false, and after maxNodes nodes unless that is 0.
func (s Searcher) Solutions(ctx context.Context, start board.Board, distance int, maxNodes uint64, visit func(board.Moves) bool) (complete bool, err error) {
	if maxNodes == 0 {
		maxNodes = noLimit
	}
	p := newProver(ctx, s.grid(start), maxNodes)
	if p.round(distance, distance, func(path []move) bool { return visit(exported(path)) }) {
		return true, nil
	}
	return false, ctx.Err()
}
