package large

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
)

// Optimal is the effort that searches until it has a proof.
const Optimal = 10

// A Solver is the method.Searcher for a goal of any size.
type Solver struct {
	Searcher
	Effort    int                 // from 0 to 9, or Optimal
	Searching func(method.Status) // if not nil, is told how a long search stands
}

// Reach implements method.Searcher.
func (s Solver) Reach() sample.Reach {
	if s.Metric == board.MultiTile {
		return sample.Reach{Easy: 10, Max: 14}
	}
	return sample.Reach{Easy: 30, Max: 40}
}

// Solve implements method.Searcher.
func (s Solver) Solve(ctx context.Context, b board.Board) (method.Answer, error) {
	if s.Effort == Optimal {
		return s.Prove(ctx, b)
	}
	moves, lowerBound, err := s.Searcher.Solve(ctx, b, s.Effort)
	return method.Answer{Moves: moves, Length: s.Metric.Length(moves), LowerBound: lowerBound}, err
}

// Prove implements method.Searcher.
func (s Solver) Prove(ctx context.Context, b board.Board) (answer method.Answer, err error) {
	answer.Moves, err = s.Searcher.Prove(ctx, b, func(lowerBound int) {
		answer.LowerBound = lowerBound
		if s.Searching != nil {
			s.Searching(method.Status{Board: b, LowerBound: lowerBound})
		}
	})
	answer.Length = s.Metric.Length(answer.Moves)
	return answer, err
}

// solutionNodes is the budget for listing solutions at effort 0. Each step of effort triples it.
const solutionNodes = 1 << 20

// EachSolution implements method.Searcher.
func (s Solver) EachSolution(ctx context.Context, b board.Board, distance int, visit func(board.Moves)) error {
	var maxNodes uint64
	if s.Effort != Optimal {
		maxNodes = solutionNodes
		for range s.Effort {
			maxNodes *= 3
		}
	}
	complete, err := s.Solutions(ctx, b, distance, maxNodes, func(moves board.Moves) bool {
		visit(moves)
		return true
	})
	if err == nil && !complete {
		return fmt.Errorf("%w for every move: the search for all solutions of %d moves was cut short", method.ErrUnproved, distance)
	}
	return err
}

// Save fails, since there is no table.
func (s Solver) Save(context.Context, string, func(done, total uint64)) error { return s.noTable() }

// Verify fails, since there is no table.
func (s Solver) Verify(context.Context, func(done, total uint64)) (uint64, error) {
	return 0, s.noTable()
}

func (s Solver) noTable() error {
	return fmt.Errorf("%v is %w for a table of %v moves: tables stop at 25 cells, or for multi-tile moves at 12 cells and 4x4", s.Goal.Size(), board.ErrTooLarge, s.Metric)
}
