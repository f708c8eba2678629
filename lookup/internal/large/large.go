// Package large solves boards of any size, for which no table can be made.
//
// Every function takes a start and a goal of one size, and the start must be
// able to reach the goal. All are safe for concurrent use.
package large

import (
	"context"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// LowerBound returns, without search, a length that no solution is shorter than.
// It has the parity of every solution.
func LowerBound(start, goal board.Board) int { return newGrid(start, goal).lowerBound() }

// Solve returns a solution and a proved lower bound of the distance.
func Solve(ctx context.Context, start, goal board.Board, effort int) (moves board.Moves, lowerBound int, err error) {
	g := newGrid(start, goal)
	path, err := construct(ctx, g)
	bound := g.lowerBound()
	if effort > 0 {
		p := newProver(ctx, g, 300000)
		for bound < len(path) && p.round(bound, bound, func(found []move) bool { path = slices.Clone(found); return false }) {
			bound += 2
		}
	}
	if ctx.Err() != nil {
		return nil, 0, ctx.Err()
	}
	return exported(path), bound, err
}

// Prove returns an optimal solution, however long that takes.
func Prove(ctx context.Context, start, goal board.Board, raised func(lowerBound int)) (board.Moves, error) {
	g := newGrid(start, goal)
	var moves board.Moves
	p := newProver(ctx, g, noLimit)
	for bound := g.lowerBound(); ; bound += 2 {
		if raised != nil {
			raised(bound)
		}
		if !p.round(bound, bound, func(found []move) bool { moves = exported(found); return false }) {
			return moves, ctx.Err()
		}
	}
}

// Solutions calls visit with every solution, in U, D, L, R order, of a start
// that is proved to be at this distance. It reports whether it got to the end:
// it stops when visit returns false, and after maxNodes nodes unless that is 0.
// It fails only with the context's error.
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
