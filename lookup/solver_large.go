package lookup

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/large"
	"github.com/slidedb/slidedb/perm/board"
)

// A largeSearcher answers past 16 cells.
type largeSearcher struct {
	question
	options *SolverOptions
}

func (s largeSearcher) solve(ctx context.Context, b board.Board) (Answer, error) {
	if s.effort == Optimal {
		moves, err := large.Prove(ctx, b, s.goal, s.options.searching(b))
		return Answer{moves, len(moves), len(moves)}, err
	}
	moves, lowerBound, err := large.Solve(ctx, b, s.goal, int(s.effort))
	return Answer{moves, len(moves), lowerBound}, err
}

func (s largeSearcher) solutions(ctx context.Context, b board.Board, visit func(board.Moves)) error {
	answer, err := s.solve(ctx, b)
	if err != nil {
		return err
	} else if !answer.Optimal() {
		return answer.unproved()
	}
	var maxNodes uint64
	if s.effort != Optimal {
		maxNodes = 1 << 20
		for range s.effort {
			maxNodes *= 3
		}
	}
	complete, err := large.Solutions(ctx, b, s.goal, answer.Length, maxNodes, func(moves board.Moves) bool {
		visit(moves)
		return true
	})
	if err == nil && !complete {
		return fmt.Errorf("%w for every move: the search for all solutions of %d moves was cut short", ErrUnproved, answer.Length)
	}
	return err
}

// searching returns the function that tells of a board's bounds, or nil.
func (o *SolverOptions) searching(b board.Board) func(lowerBound int) {
	if o.Searching == nil {
		return nil
	}
	return func(lowerBound int) { o.Searching(b, lowerBound) }
}
