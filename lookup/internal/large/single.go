package large

import (
	"context"

	"github.com/slidedb/slidedb/perm/board"
)

// Solve is Searcher.Solve in single-tile moves.
func Solve(ctx context.Context, start, goal board.Board, effort int) (board.Moves, int, error) {
	return Searcher{Goal: goal}.Solve(ctx, start, effort)
}

// Prove is Searcher.Prove in single-tile moves.
func Prove(ctx context.Context, start, goal board.Board, raised func(lowerBound int)) (board.Moves, error) {
	return Searcher{Goal: goal}.Prove(ctx, start, raised)
}

// Solutions is Searcher.Solutions in single-tile moves.
func Solutions(ctx context.Context, start, goal board.Board, distance int, maxNodes uint64, visit func(board.Moves) bool) (bool, error) {
	return Searcher{Goal: goal}.Solutions(ctx, start, distance, maxNodes, visit)
}
