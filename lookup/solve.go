package lookup

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// Solve returns an optimal solution of a board of up to 10 cells to the standard
// goal, or ErrUnsolvable.
func Solve(b board.Board) (board.Moves, error) {
	t, err := New(b.Size().Standard())
	if err != nil {
		return nil, err
	}
	return t.Solve(b)
}

// Solve returns an optimal solution, in O(distance). It is empty at the goal.
func (t *Table) Solve(b board.Board) (board.Moves, error) {
	return t.AppendSolution(board.Moves{}, b)
}

// AppendSolution is like Solve but appends to dst, and so allocates nothing if dst
// has room. On an error it returns dst as it was.
func (t *Table) AppendSolution(dst board.Moves, b board.Board) (board.Moves, error) {
	index, err := t.index(b)
	if err != nil {
		return dst, err
	}
	if hops := t.shortcuts.get(t.entries); hops != nil {
		return t.hop(dst, index, hops), nil
	}
	return t.walk(dst, index)
}

// walk follows best moves to the goal. It insists that the distance falls by one
// at each step, so a wrong table gives an error and never a loop or a false path.
func (t *Table) walk(dst board.Moves, index uint64) (board.Moves, error) {
	distance, d, err := t.entries.At(index)
	if err != nil {
		return dst, err
	}
	layout, moves := t.frame.Layout(), slices.Grow(dst, distance)
	for ; distance > 0; distance-- {
		moves = append(moves, t.frame.Move(d))
		next, ok := layout.Step(index, d)
		if !ok {
			return dst, t.wrong(index, "has a move that leaves the board")
		}
		var after int
		if after, d, err = t.entries.At(next); err != nil {
			return dst, err
		} else if after != distance-1 {
			return dst, t.wrong(index, "has distance %d, but its move leads to distance %d", distance, after)
		}
		index = next
	}
	if index != layout.Goal() {
		return dst, t.wrong(index, "has distance 0, but is not the goal")
	}
	return moves, nil
}
