package lookup

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/slidedb/slidedb/perm/board"
)

// A shelf holds the tables that a family of Solvers has opened.
type shelf struct {
	SolverOptions
	only *Table

	mu   sync.Mutex
	held []*Table
}

func newShelf(options *SolverOptions) *shelf {
	if options == nil {
		return &shelf{}
	}
	return &shelf{SolverOptions: *options}
}

func (s *shelf) solver(q question) (*Solver, error) {
	if q.goal.IsZero() {
		return nil, errZeroGoal
	}
	if s.only != nil {
		if _, err := s.only.WithGoal(q.goal); err != nil {
			return nil, err
		}
	}
	return &Solver{question: q, puzzle: board.NewPuzzle(q.goal), shelf: s}, nil
}

func (s *shelf) table(ctx context.Context, goal board.Board, _ board.Metric) (*Table, error) {
	switch cells := goal.Size().Cells(); {
	case s.only != nil:
		return s.only.WithGoal(goal)
	case cells > 12:
		return nil, fmt.Errorf("%v is %w: a complete table has at most 12 cells", goal.Size(), board.ErrTooLarge)
	case cells <= maxSmallCells || s.Frugal || s.Cache == nil:
		return New(goal)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, held := range s.held {
		if t, err := held.WithGoal(goal); err == nil {
			return t, nil
		}
	}
	t, err := s.Cache.Open(ctx, goal)
	if err == nil {
		s.held = append(s.held, t)
	}
	return t, err
}

func (s *shelf) close() (err error) {
	for _, t := range s.held {
		err = errors.Join(err, t.Close())
	}
	return err
}
