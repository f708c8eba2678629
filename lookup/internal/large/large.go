// Package large solves boards of any size, for which no table can be made.
//
// An answer is worked at from both sides. Solutions come from construction
// (construct.go), which always ends, and from beam search (search.go, beam.go)
// under a fitted estimate of the distance (model.go, score.go). Lower bounds come
// from counting (bound.go) and from IDA* (exact.go). effort.go shares out the
// work. All of it is counted in nodes and computed in integers, so an answer is
// the same on every machine.
//
// Every function takes a start and a goal of one size, and the start must be
// able to reach the goal. All are safe for concurrent use, and fail only with
// the context's error.
package large

import (
	"context"

	"github.com/slidedb/slidedb/perm/board"
)

// LowerBound returns, without search, a length that no solution is shorter than.
// It has the parity of every solution.
func LowerBound(start, goal board.Board) int { return newGrid(start, goal).lowerBound() }

// Solve returns a solution and a proved lower bound of the distance. Effort 0
// only constructs. Each step up to 9 costs about three times the one before, and
// never makes either result worse.
func Solve(ctx context.Context, start, goal board.Board, effort int) (moves board.Moves, lowerBound int, err error) {
	a := solve(ctx, newGrid(start, goal), effort)
	if ctx.Err() != nil {
		return nil, 0, ctx.Err()
	}
	return exported(a.path), a.bound, nil
}

// Prove returns an optimal solution, however long that takes. Unless raised is
// nil, it is called with each lower bound that is reached on the way.
func Prove(ctx context.Context, start, goal board.Board, raised func(lowerBound int)) (board.Moves, error) {
	g := newGrid(start, goal)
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
			a.bound += 2
		}
	}
	return nil, ctx.Err()
}

// Solutions calls visit with every solution, in U, D, L, R order, of a start
// that is proved to be at this distance. It reports whether it got to the end:
// it stops when visit returns false, and after maxNodes nodes unless that is 0.
func Solutions(ctx context.Context, start, goal board.Board, distance int, maxNodes uint64, visit func(board.Moves) bool) (complete bool, err error) {
	if maxNodes == 0 {
		maxNodes = noLimit
	}
	p := newProver(ctx, newGrid(start, goal), maxNodes)
	if p.round(distance, distance, func(path []move) bool { return visit(exported(path)) }) {
		return true, nil
	}
	return false, ctx.Err()
}
