package main

import (
	"context"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
)

// A submission is one record of a file of answers.
type submission struct {
	input.Item
	table    *lookup.Table
	id, path string
	record   int

	answer     string
	answered   bool // false if the answer is null or missing
	unsolvable bool // whether another field says that there is no solution
	result     validate.Result
}

func (s *submission) grade(ctx context.Context, g validate.Grader) (err error) {
	if s.Err != nil {
		return nil
	}
	switch s.table, err = s.Solver.Table(ctx); {
	case err != nil:
	case s.unsolvable:
		s.result, err = validate.Grader{}.Grade(s.table, s.Board, "unsolvable")
	case s.answered:
		s.result, err = g.Grade(s.table, s.Board, s.answer)
	default:
		s.result, err = g.Fail(s.table, s.Board, "", validate.Unreadable, "the answer is null or missing")
	}
	return err
}
