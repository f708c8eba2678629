package lookup

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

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
	if hops := t.hops(); hops != nil {
		return t.hop(dst, index, hops), nil
	}
	return t.walk(dst, index)
}

// walk follows best moves to the goal. It insists that the distance falls by one
// at each move, so a wrong table gives an error and never a loop or a false path.
func (t *Table) walk(dst board.Moves, index uint64) (board.Moves, error) {
	at, err := t.entryAt(index)
	if err != nil {
		return dst, err
	}
	moves := slices.Grow(dst, at.distance)
	for at.distance > 0 {
		s := slide{move: t.frame.Move(at.best)}
		if at, s.tiles, err = t.follow(at); err != nil {
			return dst, err
		}
		moves = s.appendTo(moves)
	}
	if at.index != t.frame.Layout().Goal() {
		return dst, t.wrong(at.index, "has distance 0, but is not the goal")
	}
	return moves, nil
}

// An indexed is an entry in the layout's terms.
type indexed struct {
	index    uint64
	distance int
	best     dense.Direction
}

func (t *Table) entryAt(index uint64) (indexed, error) {
	distance, best, err := t.entries.At(index)
	return indexed{index, distance, best}, err
}

// follow makes an entry's move, and returns the entry that is one closer and how many
// tiles slid. The boards of a line are one multi-tile move from each other, so those on
// the way have the distance of the first.
func (t *Table) follow(from indexed) (to indexed, tiles int, err error) {
	for to = from; tiles == 0 || to.distance == from.distance && t.Metric() == board.MultiTile; tiles++ {
		next, ok := t.frame.Layout().Step(to.index, from.best)
		if !ok {
			return to, 0, t.wrong(from.index, "has a move that leaves the board")
		}
		if to, err = t.entryAt(next); err != nil {
			return to, 0, err
		}
	}
	if to.distance != from.distance-1 {
		return to, 0, t.wrong(from.index, "has distance %d, but its move leads to distance %d", from.distance, to.distance)
	}
	return to, tiles, nil
}
