// Package tables works out which table a board is to be looked up in, from what the
// user said of size, goal and table file.
package tables

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Choice is what the user said. Each part may be zero.
type Choice struct {
	Size board.Size
	Goal string
	DB   *lookup.Table
	// Open returns a goal's table when there is no DB.
	Open func(goal board.Board) (*lookup.Table, error)
}

// Hint returns the size to give a board whose spelling shows none, which may be zero.
// It fails if the goal is no goal, or does not fit the size or the DB.
func (c Choice) Hint() (board.Size, error) {
	size := c.Size
	if c.DB != nil {
		size = cmp.Or(size, c.DB.Goal().Size())
	}
	if c.Goal != "" && !board.IsGoalName(c.Goal) {
		goal, err := size.ParseGoal(c.Goal)
		if errors.Is(err, board.ErrNeedSize) {
			return size, nil // the board may yet give it one
		} else if err != nil {
			return size, err
		}
		if size = goal.Size(); !c.Size.IsZero() && size != c.Size {
			return size, fmt.Errorf("%w: the goal is %v, but the size given is %v", lookup.ErrSize, size, c.Size)
		}
	}
	if c.DB != nil {
		_, err := c.table(size, board.Board{})
		return size, err
	}
	return size, nil
}

// Default returns the table for a command that has no board to look at.
func (c Choice) Default() (*lookup.Table, error) {
	size, err := c.Hint()
	if err != nil {
		return nil, err
	}
	return c.table(size, board.Board{})
}

// DefaultGoal returns the goal of that table, without opening it.
func (c Choice) DefaultGoal() (board.Board, error) {
	size, err := c.Hint()
	if err != nil {
		return board.Board{}, err
	}
	return c.goal(size)
}

// For returns the table for a board. Its own goal, unless zero, outranks the Choice's.
func (c Choice) For(b, ownGoal board.Board) (*lookup.Table, error) {
	if !c.Size.IsZero() && b.Size() != c.Size {
		return nil, fmt.Errorf("%w: the board is %v, but the size given is %v", lookup.ErrSize, b.Size(), c.Size)
	}
	return c.table(b.Size(), ownGoal)
}

func (c Choice) table(size board.Size, goal board.Board) (table *lookup.Table, err error) {
	if goal.IsZero() {
		if goal, err = c.goal(size); err != nil {
			return nil, err
		}
	}
	if !size.IsZero() && goal.Size() != size {
		return nil, fmt.Errorf("%w: the board is %v and the goal %v", lookup.ErrSize, size, goal.Size())
	}
	if c.DB != nil {
		return c.DB.WithGoal(goal)
	}
	return c.Open(goal)
}

func (c Choice) goal(size board.Size) (board.Board, error) {
	if c.Goal != "" || c.DB == nil {
		return size.ParseGoal(cmp.Or(c.Goal, "standard"))
	}
	// A file for the standard 3x4 goal also stands for the standard 4x3 one.
	if goal := c.DB.Goal(); goal.Size() == size || goal.GoalName() == "" {
		return goal, nil
	}
	return size.ParseGoal(c.DB.Goal().GoalName())
}
