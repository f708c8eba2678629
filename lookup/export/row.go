package export

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A row is one board, with what its columns need.
type row struct {
	solver   *lookup.Solver
	puzzle   board.Puzzle
	goal     []byte // as it is printed
	metric   board.Metric
	notation board.Notation
	options  *Options
	needs    need

	board    board.Board // zero for a gap
	extra    []*string
	rank     uint64
	solvable bool
	answer   lookup.Answer // all its Moves only if they are needed

	optimal    []board.Moves
	count      uint64
	hasOptimal bool // whether those are proved
	hasCount   bool
}

// A need is something that the solver has to be asked for some column.
type need uint8

const (
	needsMove need = 1 << iota
	needsSolution
	needsOptimalMoves
	needsCount
)

func (r *row) prepare(solver *lookup.Solver, options *Options, columns []column) {
	goal := solver.Goal()
	*r = row{solver: solver, puzzle: board.NewPuzzle(goal), goal: goal.Append(nil), metric: solver.Metric(), options: options}
	r.notation = options.Notation
	for _, c := range columns {
		r.needs |= c.needs
	}
	if r.needs&needsMove != 0 && r.metric == board.MultiTile { // a table holds only a slide's direction
		r.needs |= needsSolution
	}
}

// ranksBetweenChecks is how often each looks at its context.
const ranksBetweenChecks = 1024

// each makes r each wanted row of a table among the ranks from up to to, and visits it.
func (r *row) each(ctx context.Context, table *lookup.Table, from, to uint64, visit func(*row)) error {
	r.answer.Moves = make(board.Moves, 1)
	for r.rank, r.board = range table.Goal().Size().Boards(from) {
		if r.rank == to {
			break
		}
		if r.rank%ranksBetweenChecks == 0 && ctx.Err() != nil {
			return context.Cause(ctx)
		}
		best, distance, err := table.BestMove(r.board)
		r.solvable = err == nil
		if !r.solvable {
			if !errors.Is(err, lookup.ErrUnsolvable) {
				return err
			}
			if r.options.IncludeUnsolvable {
				visit(r)
			}
			continue
		}
		if r.options.Distance != nil && !r.options.Distance.Contains(distance) {
			continue
		}
		if r.needs&needsSolution != 0 {
			err = r.solver.SolveInto(ctx, &r.answer, r.board)
		} else {
			r.answer.Moves[0], r.answer.Length, r.answer.LowerBound = best, distance, distance
		}
		if err == nil && r.needs >= needsOptimalMoves {
			err = r.askMore(ctx)
		}
		if err != nil {
			return err
		}
		visit(r)
	}
	return nil
}

// solve makes r the row of any board, and reports whether it is wanted. Known may be nil.
func (r *row) solve(ctx context.Context, b board.Board, known board.Moves) (wanted bool, err error) {
	r.board = b
	if b.Size().Cells() <= mostRankCells {
		r.rank = b.Rank()
	}
	if known == nil {
		err = r.solver.SolveInto(ctx, &r.answer, b)
	} else {
		r.answer, err = r.solver.Improve(ctx, b, known)
	}
	r.solvable = err == nil
	switch {
	case errors.Is(err, lookup.ErrUnsolvable):
		return r.options.IncludeUnsolvable, nil
	case err != nil:
		return false, err
	case r.options.Distance != nil:
		low, high, kept := r.answer.LowerBound, r.answer.Length, *r.options.Distance
		if high < kept.Min || low > kept.Min && !kept.Contains(low) {
			return false, nil
		}
		if !kept.Contains(low) || !kept.Contains(high) {
			return false, fmt.Errorf("cannot tell whether the distance is %v: %w, but lies from %d to %d", kept, lookup.ErrUnproved, low, high)
		}
	}
	return true, r.askMore(ctx)
}

// askMore finds out what else is needed of a solvable board, as far as it can be proved.
func (r *row) askMore(ctx context.Context) (err error) {
	r.hasOptimal, r.hasCount = false, false
	if !r.answer.Optimal() {
		return nil
	}
	if r.needs&needsOptimalMoves != 0 {
		r.optimal, err = r.solver.OptimalMoves(ctx, r.board)
		r.hasOptimal = err == nil
	}
	if r.needs&needsCount != 0 && err == nil {
		r.count, err = r.solver.SolutionCount(ctx, r.board)
		r.hasCount = err == nil
	}
	if errors.Is(err, lookup.ErrUnproved) {
		return nil
	}
	return err
}
