// Package record holds the records that the commands print and the API serves.
package record

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// SolveOptions says what a Solve holds.
type SolveOptions struct {
	Notation board.Notation
	Steps    bool // every board on the way
	All      bool // every optimal solution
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

	solver *lookup.Solver // of the last board, and so of Goal and Metric
}

// Fill makes s the answer for b. Under All it may fail with lookup.ErrUnproved, and under
// Steps with ErrSteps.
func (s *Solve) Fill(ctx context.Context, solver *lookup.Solver, b board.Board) error {
	return s.Complete(ctx, solver, b, solver.SolveInto(ctx, &s.Answer, b))
}

// Complete is Fill once the solver has given s.Answer, and err.
func (s *Solve) Complete(ctx context.Context, solver *lookup.Solver, b board.Board, err error) error {
	if s.Board = b; solver != s.solver {
		s.solver, s.Goal, s.Metric = solver, solver.Goal(), solver.Metric()
	}
	if s.Solvable = err == nil; !s.Solvable {
		if s.Path, s.Solutions = nil, nil; errors.Is(err, lookup.ErrUnsolvable) {
			return nil
		}
		return err
	}
	if s.All && !s.Optimal() {
		return fmt.Errorf("cannot list every optimal solution: %w, but lies from %d to %d", lookup.ErrUnproved, s.LowerBound, s.Length)
	} else if s.All {
		s.Solutions, err = solver.Solutions(ctx, b)
	}
	if s.Steps && err == nil {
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

// CSVHeader returns the names of the fields that AppendCSV writes.
func (o SolveOptions) CSVHeader(metric board.Metric) string {
	header := "board,solvable,distance,solution"
	if o.Steps {
		header += ",steps"
	}
	if o.All {
		header += ",solutions"
	}
	return withMetric(header, metric)
}

// AppendCSV appends a row. No field ever needs quotes.
func (s *Solve) AppendCSV(dst []byte) []byte {
	switch dst = s.Board.Append(dst); {
	case !s.Solvable:
		dst = append(dst, ",false,,"...)
	case s.Optimal():
		dst = s.Spell(append(appendInt(append(dst, ",true,"...), s.Length), ','), s.Moves)
	default:
		dst = s.Spell(append(dst, ",true,,"...), s.Moves)
	}
	if s.Steps {
		dst = s.appendPath(append(dst, ','), ";")
	}
	if s.All {
		dst = s.appendSolutions(append(dst, ','), ";")
	}
	if s.Metric != board.SingleTile {
		dst = append(append(dst, ','), s.Metric.String()...)
	}
	return dst
}

// AppendJSON appends an object. No string in it ever needs escapes.
func (s *Solve) AppendJSON(dst []byte) []byte {
	dst = s.Board.Append(append(dst, `{"board":"`...))
	if dst = s.Goal.Append(append(dst, `","goal":"`...)); s.Solvable {
		dst = s.appendSolved(append(dst, `","solvable":true,"distance":`...))
	} else {
		dst = s.appendUnsolvable(append(dst, `","solvable":false,"distance":null,"solution":null`...))
	}
	if s.Metric != board.SingleTile {
		dst = append(append(append(dst, `,"metric":"`...), s.Metric.String()...), '"')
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
	if s.Board.Size().Cells() > tables.CompleteCells {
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
	if s.Board.Size().Cells() > tables.CompleteCells {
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

// withMetric adds the column that a CSV file has in any metric but the default.
func withMetric(header string, metric board.Metric) string {
	if metric != board.SingleTile {
		return header + ",metric"
	}
	return header
}
