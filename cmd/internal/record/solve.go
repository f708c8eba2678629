// Package record holds the records that the commands print and the API serves.
package record

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// SolveOptions says what a Solve holds.
type SolveOptions struct {
	Notation board.Notation
	Steps    bool // every board on the way
	All      bool // every optimal solution
	// Known, unless nil, is a solution of the one board to be solved. The answer is no longer.
	Known board.Moves

	// Solved, if set, is shown each answer of a batch before it is printed.
	Solved func(*Solve) error
}

// A Solve is the answer for one board. Millions are printed a second, so it is filled
// in place and appends itself.
type Solve struct {
	SolveOptions
	Board, Goal board.Board
	Metric      board.Metric
	Solvable    bool
	lookup.Answer
	Path      []board.Board // if Steps
	Solutions []board.Moves // if All

	solver    *lookup.Solver // of the last board, and so of Goal and Metric
	hasBounds bool           // whether JSON has length and lower_bound
}

// Fill makes s the answer for b. Under All it may fail with lookup.ErrUnproved, and under
// Steps with ErrSteps.
func (s *Solve) Fill(ctx context.Context, solver *lookup.Solver, b board.Board) error {
	if s.Known == nil {
		return s.Complete(ctx, solver, b, solver.SolveInto(ctx, &s.Answer, b))
	}
	var err error
	s.Answer, err = solver.Improve(ctx, b, s.Known)
	return s.Complete(ctx, solver, b, err)
}

// Complete is Fill for a caller that has already asked the solver, and got s.Answer and err.
func (s *Solve) Complete(ctx context.Context, solver *lookup.Solver, b board.Board, err error) error {
	if solver != s.solver {
		s.solver, s.Goal, s.Metric = solver, solver.Goal(), solver.Metric()
		s.hasBounds = !solver.Traits().Complete
	}
	s.Board, s.Solvable = b, err == nil
	if !s.Solvable {
		s.Path, s.Solutions = nil, nil
		if errors.Is(err, lookup.ErrUnsolvable) {
			return nil
		}
		return err
	}
	if s.All {
		if !s.Optimal() {
			return fmt.Errorf("cannot list every optimal solution: %w, but lies from %d to %d", lookup.ErrUnproved, s.LowerBound, s.Length)
		}
		if s.Solutions, err = solver.Solutions(ctx, b); err != nil {
			return err
		}
	}
	if s.Steps {
		s.Path, err = Steps(b, s.Moves, s.Metric)
	}
	return err
}

// Spell appends moves that are played from the board, in the record's notation and metric.
func (s *Solve) Spell(dst []byte, moves board.Moves) []byte {
	return s.Metric.Append(dst, s.Notation, s.Board, moves)
}

// AppendMoves appends the solution, or all of them a line each, or "unsolvable".
func (s *Solve) AppendMoves(dst []byte) []byte {
	switch {
	case !s.Solvable:
		return append(dst, "unsolvable"...)
	case s.All:
		return s.appendSolutions(dst, "\n")
	}
	return s.Spell(dst, s.Moves)
}

// AppendLength appends the length of the solution, or "unsolvable".
func (s *Solve) AppendLength(dst []byte) []byte {
	if !s.Solvable {
		return append(dst, "unsolvable"...)
	}
	return appendInt(dst, s.Length)
}

// Columns returns the names of the fields that AppendCSV writes.
func (o SolveOptions) Columns() []string {
	names := []string{"board", "solvable", "distance", "solution"}
	if o.Steps {
		names = append(names, "steps")
	}
	if o.All {
		names = append(names, "solutions")
	}
	return names
}

// AppendCSV appends a row, less the columns of its Meaning.
func (s *Solve) AppendCSV(dst []byte) []byte {
	dst = s.Board.Append(dst)
	if s.Solvable {
		dst = append(dst, ",true,"...)
		if s.Optimal() {
			dst = appendInt(dst, s.Length)
		}
		dst = s.Spell(s.quote(append(dst, ',')), s.Moves)
		dst = s.quote(dst)
	} else {
		dst = append(dst, ",false,,"...)
	}
	if s.Steps {
		dst = s.appendPath(append(dst, ','), ";")
	}
	if s.All {
		dst = s.appendSolutions(s.quote(append(dst, ',')), ";")
		dst = s.quote(dst)
	}
	return dst
}

// quote appends a quote if moves have commas, as those that name a row and a column do.
func (s *Solve) quote(dst []byte) []byte {
	if s.Notation == board.CellNotation {
		return append(dst, '"')
	}
	return dst
}

// AppendJSON appends an object. No string in it ever needs escapes.
func (s *Solve) AppendJSON(dst []byte) []byte {
	dst = s.Board.Append(append(dst, `{"board":"`...))
	dst = s.Goal.Append(append(dst, `","goal":"`...))
	if s.Solvable {
		dst = s.appendSolved(append(dst, `","solvable":true,"distance":`...))
	} else {
		dst = s.appendUnsolvable(append(dst, `","solvable":false,"distance":null,"solution":null`...))
	}
	if s.Metric != board.SingleTile {
		dst = append(dst, `,"metric":"`+s.Metric.String()+`"`...)
	}
	if s.Notation != board.BlankNotation {
		dst = append(dst, `,"notation":"`+s.Notation.String()+`"`...)
	}
	return append(dst, '}')
}

func (s *Solve) appendSolved(dst []byte) []byte {
	if s.Optimal() {
		dst = appendInt(dst, s.Length)
	} else {
		dst = append(dst, "null"...)
	}
	dst = append(s.Spell(append(dst, `,"solution":"`...), s.Moves), '"')
	if s.hasBounds {
		dst = appendInt(append(dst, `,"length":`...), s.Length)
		dst = appendInt(append(dst, `,"lower_bound":`...), s.LowerBound)
	}
	if s.Steps {
		dst = append(s.appendPath(append(dst, `,"steps":["`...), `","`), `"]`...)
	}
	if s.All {
		dst = append(s.appendSolutions(append(dst, `,"solutions":["`...), `","`), `"]`...)
	}
	return dst
}

func (s *Solve) appendUnsolvable(dst []byte) []byte {
	if s.hasBounds {
		dst = append(dst, `,"length":null,"lower_bound":null`...)
	}
	if s.Steps {
		dst = append(dst, `,"steps":null`...)
	}
	if s.All {
		dst = append(dst, `,"solutions":[]`...)
	}
	return dst
}

func (s *Solve) appendPath(dst []byte, between string) []byte {
	for i, step := range s.Path {
		if i > 0 {
			dst = append(dst, between...)
		}
		dst = step.Append(dst)
	}
	return dst
}

func (s *Solve) appendSolutions(dst []byte, between string) []byte {
	for i, moves := range s.Solutions {
		if i > 0 {
			dst = append(dst, between...)
		}
		dst = s.Spell(dst, moves)
	}
	return dst
}

func appendInt(dst []byte, n int) []byte { return strconv.AppendInt(dst, int64(n), 10) }
