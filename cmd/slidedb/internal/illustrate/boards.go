package illustrate

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/picture"
	"github.com/slidedb/slidedb/perm/board"
)

// Solve returns the question that solve makes of some options, with a picture unless f is nil:
// of the steps if the options ask for them, or else of the board, or a sheet of several.
func (f *File) Solve(options record.SolveOptions, solve func(record.SolveOptions) batch.Question) batch.Question {
	switch {
	case f == nil:
		return solve(options)
	case options.Steps:
		options.Solved = f.drawSteps
		return illustrated{solve(options), admitOne, func(context.Context, []input.Item) error { return nil }}
	}
	return illustrated{solve(options), admitToSheet, f.drawItems}
}

func (f *File) drawSteps(s *record.Solve) error {
	if !s.Solvable {
		return f.save(picture.Unsolvable(s.Board))
	}
	p, err := picture.Steps(s.Board, s.Moves, s.Metric, s.Notation)
	if err != nil {
		return fmt.Errorf("%w; leave out --steps", err)
	}
	return f.save(p)
}

func admitToSheet(items []input.Item) error {
	goal := items[0].Solver.Goal()
	if items[len(items)-1].Solver.Goal() != goal {
		return errors.New("--picture draws boards that share a goal, but these have several")
	}
	if err := picture.CheckSize(goal.Size(), len(items)); err != nil {
		return fmt.Errorf("--picture: %w", err)
	}
	return nil
}

func (f *File) drawItems(_ context.Context, items []input.Item) error {
	if len(items) == 1 {
		return f.save(picture.Board(items[0].Board))
	}
	boards := make([]board.Board, len(items))
	for i, it := range items {
		boards[i] = it.Board
	}
	return f.Sheet(items[0].Solver.Goal(), boards)
}

// CheckSheet fails unless a sheet has room for so many boards, or f is nil.
func (f *File) CheckSheet(size board.Size, count int) error {
	if err := picture.CheckSize(size, count); f != nil && err != nil {
		return fmt.Errorf("--picture: %w; lower --count", err)
	}
	return nil
}

// Sheet draws some boards under their goal, unless f is nil.
func (f *File) Sheet(goal board.Board, boards []board.Board) error {
	if f == nil {
		return nil
	}
	p, err := picture.Sheet(goal, boards)
	if err != nil {
		return err
	}
	return f.save(p)
}
