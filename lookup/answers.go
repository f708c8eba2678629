package lookup

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/clock"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
)

// An Answer is a solution, and what is proved of it:
//
//	Moves      board.Moves
//	Length     int // what Moves count as in the solver's metric
//	LowerBound int // no solution is shorter
//
// Its method Optimal reports whether the last two are equal.
type Answer = method.Answer

var standardSolvers sync.Map // board.Size to *Solver, which takes longer to make than a solution

// Solve returns an optimal solution of a board to the standard goal, or ErrUnsolvable. It
// leaves nothing on disk, and builds no table of more than a few megabytes. Past 16 cells it
// fails with ErrUnproved unless the board is easy; a Solver gives a short solution there.
func Solve(b board.Board) (board.Moves, error) {
	s, ok := standardSolvers.Load(b.Size())
	if !ok {
		made, err := NewSolver(b.Size().Standard(), &SolverOptions{Frugal: true})
		if err != nil {
			return nil, err
		}
		s, _ = standardSolvers.LoadOrStore(b.Size(), made)
	}
	answer, err := s.(*Solver).Solve(context.Background(), b)
	if err == nil && !answer.Optimal() {
		return nil, method.Unproved(answer)
	}
	return answer.Moves, err
}

// Solve returns a solution, which is optimal if the solver's Traits say so.
func (s *Solver) Solve(ctx context.Context, b board.Board) (Answer, error) {
	answer := Answer{Moves: board.Moves{}}
	err := s.SolveInto(ctx, &answer, b)
	return answer, err
}

// SolveInto is like Solve but reuses the memory of an answer. From a complete table it
// allocates nothing.
func (s *Solver) SolveInto(ctx context.Context, answer *Answer, b board.Board) error {
	ctx, release := s.limit(ctx)
	defer release()
	err := s.method.Solve(ctx, answer, b)
	if err != nil && gaveUp(ctx, err) && !s.traits.Complete {
		return s.settle(context.WithoutCancel(ctx), answer, b)
	}
	return err
}

// SolveAll is SolveInto for each board, with the answer and the error of the same number. From
// a small table, a few dozen boards at a time are much faster than one by one.
func (s *Solver) SolveAll(ctx context.Context, answers []Answer, errs []error, boards []board.Board) {
	if s.traits.Instant {
		s.method.SolveAll(ctx, answers, errs, boards)
		return
	}
	for i, b := range boards {
		errs[i] = s.SolveInto(ctx, &answers[i], b)
	}
}

// Quick returns an answer in a fraction of a second, even where Solve would search for long. It
// may not be optimal where that of Solve would be.
func (s *Solver) Quick(ctx context.Context, b board.Board) (answer Answer, err error) {
	if s.traits.Instant {
		return s.Solve(ctx, b)
	}
	r := s.request
	r.effort = min(r.effort, DefaultEffort)
	err = method.OfSearcher(r.goal, r.metric, anySize(r, SolverOptions{})).Solve(ctx, &answer, b)
	return answer, err
}

// settle completes the answer of a search that was given up, which may have no solution yet.
func (s *Solver) settle(ctx context.Context, answer *Answer, b board.Board) error {
	quick, err := s.Quick(ctx, b)
	if len(answer.Moves) == 0 || quick.Length < answer.Length {
		answer.Moves, answer.Length = quick.Moves, quick.Length
	}
	answer.LowerBound = max(answer.LowerBound, quick.LowerBound)
	return err
}

// limit returns a context that gives up after the solver's time limit, if it has one.
func (s *Solver) limit(ctx context.Context) (limited context.Context, release func()) {
	if s.timeLimit == 0 || s.traits.Complete {
		return ctx, func() {}
	}
	return clock.Limit(ctx, s.timeLimit, ErrGiveUp)
}

// gaveUp reports whether an error came of a context that was cancelled with ErrGiveUp.
func gaveUp(ctx context.Context, err error) bool {
	return errors.Is(context.Cause(ctx), ErrGiveUp) && (errors.Is(err, ErrGiveUp) || errors.Is(err, context.Canceled))
}

// Distance returns the range in which a board's distance is proved to lie: the LowerBound
// and Length of Solve. From a complete table it takes O(1).
func (s *Solver) Distance(ctx context.Context, b board.Board) (Range, error) {
	if s.traits.Complete {
		least, most, err := s.method.Distance(ctx, b)
		return Range{least, most}, err
	}
	answer, err := s.Solve(ctx, b)
	return Range{answer.LowerBound, answer.Length}, err
}

// OptimalMoves returns every move that begins an optimal solution, in the order U, D, L, R.
// Each is one Move, or under the multi-tile metric a run of them. It may fail with ErrUnproved.
func (s *Solver) OptimalMoves(ctx context.Context, b board.Board) ([]board.Moves, error) {
	return withinLimit(ctx, s, b, method.Method.OptimalMoves)
}

// Solutions returns every optimal solution, ordered by their moves as U, D, L, R, and a shorter
// slide before a longer. It may fail with ErrUnproved.
func (s *Solver) Solutions(ctx context.Context, b board.Board) ([]board.Moves, error) {
	return withinLimit(ctx, s, b, method.Method.Solutions)
}

// SolutionCount returns the number of optimal solutions. It may fail with ErrUnproved.
func (s *Solver) SolutionCount(ctx context.Context, b board.Board) (uint64, error) {
	return withinLimit(ctx, s, b, method.Method.SolutionCount)
}

// withinLimit makes a call that needs a proof, and so has no answer if it is given up.
func withinLimit[T any](ctx context.Context, s *Solver, b board.Board, call func(method.Method, context.Context, board.Board) (T, error)) (T, error) {
	ctx, release := s.limit(ctx)
	defer release()
	result, err := call(s.method, ctx, b)
	if err != nil && gaveUp(ctx, err) {
		return result, fmt.Errorf("%w: %w", ErrUnproved, ErrGiveUp)
	}
	return result, err
}
