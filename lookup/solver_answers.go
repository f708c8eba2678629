package lookup

import (
	"context"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// Solve returns a solution, which is optimal up to 16 cells. From 13 to 16 it is the first
// such in the order U, D, L, R.
func (s *Solver) Solve(ctx context.Context, b board.Board) (Answer, error) {
	answer := Answer{Moves: board.Moves{}}
	err := s.SolveInto(ctx, &answer, b)
	return answer, err
}

// SolveInto is like Solve but reuses the memory of an answer. From a complete table it
// allocates nothing.
func (s *Solver) SolveInto(ctx context.Context, answer *Answer, b board.Board) error {
	t, err := s.tableFor(ctx, b)
	switch {
	case t != nil:
		answer.Moves, err = t.AppendSolution(answer.Moves[:0], b)
		answer.setOptimal(answer.Moves, s.metric)
	case err == nil:
		*answer, err = s.search.solve(ctx, b)
	default:
		*answer = Answer{Moves: answer.Moves[:0]}
	}
	return err
}

func (a *Answer) setOptimal(moves board.Moves, metric board.Metric) {
	a.Moves, a.Length = moves, metric.Length(moves)
	a.LowerBound = a.Length
}

// SolveAll is SolveInto for each board, with the answer and the error of the same number. From
// a small table, a few dozen boards at a time are much faster than one by one.
func (s *Solver) SolveAll(ctx context.Context, answers []Answer, errs []error, boards []board.Board) {
	for i := 0; i < len(boards); {
		if t := s.table.Load(); t != nil && t.shortcuts.hops.Load() != nil {
			end := min(i+groupLen, len(boards))
			t.solveGroup(answers[i:end], errs[i:end], boards[i:end], t.hops())
			i = end
		} else {
			errs[i] = s.SolveInto(ctx, &answers[i], boards[i])
			i++
		}
	}
}

// tableFor returns the table that answers for a board, or nil if a search must. Neither is
// troubled with a board that parity settles.
func (s *Solver) tableFor(ctx context.Context, b board.Board) (*Table, error) {
	switch t := s.table.Load(); {
	case t != nil:
		return t, nil
	case b.Size() != s.goal.Size():
		return nil, sizeError(b, s.goal)
	case !s.puzzle.Solvable(b):
		return nil, ErrUnsolvable
	case s.search != nil:
		return nil, nil
	}
	return s.Table(ctx)
}

// Distance returns the range in which a board's distance is proved to lie: the LowerBound
// and Length of Solve. Up to 16 cells they are equal, and from a complete table it takes O(1).
func (s *Solver) Distance(ctx context.Context, b board.Board) (Range, error) {
	t, err := s.tableFor(ctx, b)
	if t != nil {
		distance, err := t.Distance(b)
		return Range{distance, distance}, err
	}
	var answer Answer
	if err == nil {
		answer, err = s.search.solve(ctx, b)
	}
	return Range{answer.LowerBound, answer.Length}, err
}

// OptimalMoves returns every move that begins an optimal solution, in the order U, D, L, R.
// Each is one Move, or under the multi-tile metric a run of them. It may fail with ErrUnproved.
func (s *Solver) OptimalMoves(ctx context.Context, b board.Board) ([]board.Moves, error) {
	return ask(ctx, s, b, (*Table).optimalSlides, func(firsts []board.Moves, moves board.Moves) []board.Moves {
		if len(moves) == 0 || len(firsts) > 0 && firsts[len(firsts)-1][0] == moves[0] {
			return firsts
		}
		return append(firsts, board.Moves{moves[0]})
	})
}

// Solutions returns every optimal solution, ordered by their moves as U, D, L, R. It may
// fail with ErrUnproved.
func (s *Solver) Solutions(ctx context.Context, b board.Board) ([]board.Moves, error) {
	return ask(ctx, s, b, (*Table).Solutions, func(all []board.Moves, moves board.Moves) []board.Moves {
		return append(all, slices.Clone(moves))
	})
}

// SolutionCount returns the number of optimal solutions. It may fail with ErrUnproved.
func (s *Solver) SolutionCount(ctx context.Context, b board.Board) (uint64, error) {
	return ask(ctx, s, b, (*Table).SolutionCount, func(count uint64, _ board.Moves) uint64 { return count + 1 })
}

// ask puts a question about a board's optimal solutions to the table, or else works the
// answer out from each that a search finds.
func ask[T any](ctx context.Context, s *Solver, b board.Board, ofTable func(*Table, board.Board) (T, error), add func(T, board.Moves) T) (T, error) {
	var none, result T
	t, err := s.tableFor(ctx, b)
	if t != nil {
		return ofTable(t, b)
	} else if err == nil {
		err = s.search.solutions(ctx, b, func(moves board.Moves) { result = add(result, moves) })
	}
	if err != nil {
		return none, err
	}
	return result, nil
}
