package large

import (
	"context"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
)

// A Solver is a Searcher whose options are set beside it.
type Solver struct {
	Searcher
	Effort    int
	Searching func(method.Status)
}

func (s Solver) whole() Searcher { return Searcher{s.Goal, s.Metric, s.Effort, s.Searching} }

// Solve implements method.Searcher.
func (s Solver) Solve(ctx context.Context, b board.Board) (method.Answer, error) {
	return s.whole().Solve(ctx, b)
}

// Prove implements method.Searcher.
func (s Solver) Prove(ctx context.Context, b board.Board) (method.Answer, error) {
	return s.whole().Prove(ctx, b)
}

// EachSolution implements method.Searcher.
func (s Solver) EachSolution(ctx context.Context, b board.Board, distance int, visit func(board.Moves)) error {
	return s.whole().EachSolution(ctx, b, distance, visit)
}
