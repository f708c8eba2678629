// Package tables works out which Solver answers for a board, from what the user said of
// size, goal and table file.
package tables

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Choice is what the user said. Size and Goal may be zero.
type Choice struct {
	Size board.Size
	Goal string
	// Root gives every Solver its tables, its metric and its effort.
	Root *lookup.Solver
	// FromFile says that Root answers from a file, whose goal and size are then the defaults.
	FromFile bool
}

// OpenRoot returns a Solver for a Choice: that of a file or, if path is "", one for any goal.
func OpenRoot(path string, options *lookup.SolverOptions) (*lookup.Solver, error) {
	if path != "" {
		return lookup.OpenSolver(path, options)
	}
	goal, _ := board.Size{}.ParseGoal("standard") // the name is valid
	return lookup.NewSolver(goal, options)
}

// Hint returns the size to give a board whose spelling shows none, which may be zero.
// It fails if the goal is no goal, or does not fit the size, the metric or the file.
func (c Choice) Hint() (board.Size, error) {
	size := c.Size
	if c.FromFile {
		size = cmp.Or(size, c.Root.Goal().Size())
	}
	if c.Goal != "" && !board.IsGoalName(c.Goal) {
		goal, err := size.ParseGoal(c.Goal)
		if errors.Is(err, board.ErrNeedSize) {
			return size, nil // the board may yet give it one
		} else if err != nil {
			return size, err
		}
		size = goal.Size()
		if !c.Size.IsZero() && size != c.Size {
			return size, fmt.Errorf("%w: the goal is %v, but the size given is %v", lookup.ErrSize, size, c.Size)
		}
	}
	if !size.IsZero() {
		_, err := c.solver(size, board.Board{})
		return size, err
	}
	return size, nil
}

// Default returns the Solver for a command that has no board to look at.
func (c Choice) Default() (*lookup.Solver, error) {
	size, err := c.Hint()
	if err != nil {
		return nil, err
	}
	return c.solver(size, board.Board{})
}

// For returns the Solver for a board. Its own goal, unless zero, outranks the Choice's.
func (c Choice) For(b, ownGoal board.Board) (*lookup.Solver, error) {
	if !c.Size.IsZero() && b.Size() != c.Size {
		return nil, fmt.Errorf("%w: the board is %v, but the size given is %v", lookup.ErrSize, b.Size(), c.Size)
	}
	return c.solver(b.Size(), ownGoal)
}

// StatesGoal reports whether the user chose the goal, by name or by file.
func (c Choice) StatesGoal() bool { return c.Goal != "" || c.FromFile }

func (c Choice) solver(size board.Size, goal board.Board) (_ *lookup.Solver, err error) {
	if goal.IsZero() {
		if goal, err = c.goal(size); err != nil {
			return nil, err
		}
	}
	if !size.IsZero() && goal.Size() != size {
		return nil, fmt.Errorf("%w: the board is %v and the goal %v", lookup.ErrSize, size, goal.Size())
	}
	return c.Root.WithGoal(goal)
}

func (c Choice) goal(size board.Size) (board.Board, error) {
	if c.Goal != "" || !c.FromFile {
		return size.ParseGoal(cmp.Or(c.Goal, "standard"))
	}
	// A file for the standard 3x4 goal also stands for the standard 4x3 one.
	if goal := c.Root.Goal(); goal.Size() == size || goal.GoalName() == "" {
		return goal, nil
	}
	return size.ParseGoal(c.Root.Goal().GoalName())
}

// EndsRun tells the errors of a table or of the run from the faults of one record.
func EndsRun(err error) bool {
	return errors.Is(err, lookup.ErrCorrupt) || errors.Is(err, lookup.ErrCache) || errors.Is(err, lookup.ErrNewer) ||
		errors.Is(err, lookup.ErrMemory) || errors.Is(err, context.Canceled) || errors.As(err, new(*fs.PathError))
}
