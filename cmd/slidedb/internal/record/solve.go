// Package record holds the records that the commands print and the API serves.
package record

import (
	"context"
	"errors"
	"strconv"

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
	Solvable    bool
	Solution    board.Moves
	Solutions   []board.Moves // if All
}

// Fill makes s the answer for b.
func (s *Solve) Fill(ctx context.Context, solver *lookup.Solver, b board.Board) error {
	table, err := solver.Table(ctx)
	if err != nil {
		return err
	}
	s.Board, s.Goal, s.Solutions = b, table.Goal(), nil
	s.Solution, err = table.AppendSolution(s.Solution[:0], b)
	if s.Solvable = err == nil; s.Solvable && s.All {
		s.Solutions, err = table.Solutions(b)
	}
	if err == nil || errors.Is(err, lookup.ErrUnsolvable) {
		return nil
	}
	return err
}

// AppendMoves appends the solution, or all of them a line each, or "unsolvable".
func (s *Solve) AppendMoves(dst []byte) []byte {
	switch {
	case !s.Solvable:
		dst = append(dst, "unsolvable"...)
	case s.All:
		dst = s.appendSolutions(dst, "\n")
	default:
		dst = s.Notation.Append(dst, s.Board, s.Solution)
	}
	return dst
}

// CSVHeader returns the names of the fields that AppendCSV writes.
func (o SolveOptions) CSVHeader() string {
	header := "board,solvable,distance,solution"
	if o.Steps {
		header += ",steps"
	}
	if o.All {
		header += ",solutions"
	}
	return header
}

// AppendCSV appends a row. No field ever needs quotes.
func (s *Solve) AppendCSV(dst []byte) []byte {
	if dst = s.Board.Append(dst); s.Solvable {
		dst = strconv.AppendInt(append(dst, ",true,"...), int64(len(s.Solution)), 10)
		dst = s.Notation.Append(append(dst, ','), s.Board, s.Solution)
	} else {
		dst = append(dst, ",false,,"...)
	}
	if s.Steps {
		dst = s.appendSteps(append(dst, ','), ";")
	}
	if s.All {
		dst = s.appendSolutions(append(dst, ','), ";")
	}
	return dst
}

// AppendJSON appends an object. No string in it ever needs escapes.
func (s *Solve) AppendJSON(dst []byte) []byte {
	dst = s.Board.Append(append(dst, `{"board":"`...))
	dst = s.Goal.Append(append(dst, `","goal":"`...))
	if !s.Solvable {
		dst = append(dst, `","solvable":false,"distance":null,"solution":null`...)
		if s.Steps {
			dst = append(dst, `,"steps":null`...)
		}
		if s.All {
			dst = append(dst, `,"solutions":[]`...)
		}
		return append(dst, '}')
	}
	dst = strconv.AppendInt(append(dst, `","solvable":true,"distance":`...), int64(len(s.Solution)), 10)
	dst = append(s.Notation.Append(append(dst, `,"solution":"`...), s.Board, s.Solution), '"')
	if s.Steps {
		dst = append(s.appendSteps(append(dst, `,"steps":["`...), `","`), `"]`...)
	}
	if s.All {
		dst = append(s.appendSolutions(append(dst, `,"solutions":["`...), `","`), `"]`...)
	}
	return append(dst, '}')
}

func (s *Solve) appendSteps(dst []byte, between string) []byte {
	if !s.Solvable {
		return dst
	}
	dst = s.Board.Append(dst)
	for _, step := range s.Solution.Steps(s.Board)[1:] {
		dst = step.Append(append(dst, between...))
	}
	return dst
}

func (s *Solve) appendSolutions(dst []byte, between string) []byte {
	for i, moves := range s.Solutions {
		if i > 0 {
			dst = append(dst, between...)
		}
		dst = s.Notation.Append(dst, s.Board, moves)
	}
	return dst
}
