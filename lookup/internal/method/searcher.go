package method

import (
	"context"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
)

// A Searcher is the part of a Method that differs between the ways of searching. It is given
// only boards that can reach its goal.
type Searcher interface {
	Tables
	// Reach says whether every answer is optimal, and how far from the goal boards can be drawn.
	Reach() sample.Reach
	// Solve returns an answer. If the context ends first it fails, and still returns the bound
	// that it has proved and any solution that it has found.
	Solve(ctx context.Context, b board.Board) (Answer, error)
	// Prove is Solve at whatever effort a proof takes. Sampling asks it about boards within Reach.
	Prove(ctx context.Context, b board.Board) (Answer, error)
	// EachSolution visits every solution of a board whose distance is proved, in the order of
	// Method.Solutions. It may reuse the moves, and may fail with ErrUnproved.
	EachSolution(ctx context.Context, b board.Board, distance int, visit func(board.Moves)) error
}

// OfSearcher returns the Method that works all its answers out from a Searcher's.
func OfSearcher(goal board.Board, metric board.Metric, s Searcher) Method {
	return &searching{Tables: s, searcher: s, puzzle: board.NewPuzzle(goal), metric: metric}
}

type searching struct {
	Tables
	searcher Searcher
	puzzle   board.Puzzle
	metric   board.Metric
}

func (s *searching) Traits() Traits {
	reach := s.searcher.Reach()
	return Traits{Optimal: reach.Optimal, EasyDistance: reach.Easy, MaxDistance: reach.Max}
}

func (s *searching) Solve(ctx context.Context, answer *Answer, b board.Board) (err error) {
	if err := Check(&s.puzzle, b); err != nil {
		*answer = Answer{Moves: answer.Moves[:0]}
		return err
	}
	*answer, err = s.searcher.Solve(ctx, b)
	return err
}

func (s *searching) SolveAll(ctx context.Context, answers []Answer, errs []error, boards []board.Board) {
	for i, b := range boards {
		errs[i] = s.Solve(ctx, &answers[i], b)
	}
}

func (s *searching) Distance(ctx context.Context, b board.Board) (least, most int, err error) {
	var answer Answer
	err = s.Solve(ctx, &answer, b)
	return answer.LowerBound, answer.Length, err
}

func (s *searching) OptimalMoves(ctx context.Context, b board.Board) ([]board.Moves, error) {
	var firsts []board.Moves
	err := s.eachSolution(ctx, b, func(moves board.Moves) {
		if len(moves) == 0 {
			return
		}
		first, _ := s.metric.Cut(moves)
		if len(firsts) == 0 || !slices.Equal(first, firsts[len(firsts)-1]) {
			firsts = append(firsts, slices.Clone(first))
		}
	})
	if err != nil {
		return nil, err
	}
	return firsts, nil
}

func (s *searching) Solutions(ctx context.Context, b board.Board) ([]board.Moves, error) {
	var all []board.Moves
	if err := s.eachSolution(ctx, b, func(moves board.Moves) { all = append(all, slices.Clone(moves)) }); err != nil {
		return nil, err
	}
	return all, nil
}

func (s *searching) SolutionCount(ctx context.Context, b board.Board) (uint64, error) {
	var count uint64
	if err := s.eachSolution(ctx, b, func(board.Moves) { count++ }); err != nil {
		return 0, err
	}
	return count, nil
}

func (s *searching) eachSolution(ctx context.Context, b board.Board, visit func(board.Moves)) error {
	var answer Answer
	if err := s.Solve(ctx, &answer, b); err != nil {
		return err
	}
	if !answer.Optimal() {
		return Unproved(answer)
	}
	return s.searcher.EachSolution(ctx, b, answer.Length, visit)
}

func (s *searching) Sample(ctx context.Context, options sample.Options) ([]board.Board, error) {
	if !options.ByDistance() {
		return sample.Uniform(ctx, s.puzzle.Goal(), options)
	}
	prove := func(ctx context.Context, b board.Board) (board.Moves, error) {
		answer, err := s.searcher.Prove(ctx, b)
		return answer.Moves, err
	}
	return sample.Search{Goal: s.puzzle.Goal(), Metric: s.metric, Reach: s.searcher.Reach(), Prove: prove}.Draw(ctx, options)
}
