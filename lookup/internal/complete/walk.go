package complete

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// AppendSolution appends an optimal solution. On an error it returns dst as it was.
func (t *Table) AppendSolution(dst board.Moves, b board.Board) (board.Moves, error) {
	index, err := t.index(b)
	if err != nil {
		return dst, err
	}
	if hops := t.hops(); hops != nil {
		return t.follow(dst, hops[index], hops), nil
	}
	return t.walk(dst, index)
}

// walk follows best moves to the goal. It insists that the distance falls by one
// at each move, so a wrong table gives an error and never a loop or a false path.
//
// A multi-tile slide goes on until the distance falls. The boards that it passes are one
// move from its end, like its start, and so have the start's distance.
func (t *Table) walk(dst board.Moves, index uint64) (board.Moves, error) {
	distance, d, err := t.entries.At(index)
	if err != nil {
		return dst, err
	}
	layout, moves := t.frame.Layout(), slices.Grow(dst, distance)
	for at := index; distance > 0; {
		moves = append(moves, t.frame.Move(d))
		var legal bool
		if at, legal = layout.Step(at, d); !legal {
			return dst, t.wrong(index, "has a move that leaves the board")
		}
		switch after, best, err := t.entries.At(at); {
		case err != nil:
			return dst, err
		case after == distance-1:
			index, distance, d = at, after, best
		case after != distance || t.Metric() == board.SingleTile:
			return dst, t.wrong(index, "has distance %d, but its move leads to distance %d", distance, after)
		}
	}
	if index != layout.Goal() {
		return dst, t.wrong(index, "has distance 0, but is not the goal")
	}
	return moves, nil
}
