package complete

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// OptimalMoves returns every move that begins an optimal solution, in the order U, D, L, R, and
// a shorter slide before a longer. There is none at the goal.
func (t *Table) OptimalMoves(b board.Board) (slides []board.Moves, err error) {
	distance, err := t.Distance(b)
	if err != nil {
		return nil, err
	}
	err = t.closer(b, distance, func(s slide, _ board.Board) error {
		slides = append(slides, s.appendTo(nil))
		return nil
	})
	return slides, err
}

// A slide is what a metric counts as one move.
type slide struct {
	move  board.Move
	tiles int
}

func (s slide) appendTo(moves board.Moves) board.Moves {
	for range s.tiles {
		moves = append(moves, s.move)
	}
	return moves
}

// closer visits the neighbours of b, whose distance is given, that are nearer the goal.
func (t *Table) closer(b board.Board, distance int, visit func(slide, board.Board) error) error {
	found := false
	for m, next := range b.Neighbours() {
		for tiles, legal := 1, true; legal; tiles++ {
			after, err := t.Distance(next)
			if err == nil && after == distance-1 {
				found, err = true, visit(slide{m, tiles}, next)
			}
			if err != nil {
				return err
			}
			if t.Metric() == board.SingleTile {
				break
			}
			next, legal = next.Move(m)
		}
	}
	if !found && b != t.Goal() {
		index, _ := t.frame.Index(b)
		return t.wrong(index, "has distance %d, but no move leads closer", distance)
	}
	return nil
}

// Solutions returns every optimal solution, ordered by their moves as U, D, L, R, and
// a shorter slide before a longer. The goal has one, which is empty; a 3x3 board has at
// most 64 in single-tile moves.
func (t *Table) Solutions(b board.Board) ([]board.Moves, error) {
	distance, err := t.Distance(b)
	if err != nil {
		return nil, err
	}
	var solutions []board.Moves
	var extend func(b board.Board, distance int, moves board.Moves) error
	extend = func(b board.Board, distance int, moves board.Moves) error {
		if b == t.Goal() {
			solutions = append(solutions, slices.Clone(moves))
			return nil
		}
		return t.closer(b, distance, func(s slide, next board.Board) error {
			return extend(next, distance-1, s.appendTo(moves))
		})
	}
	if err := extend(b, distance, make(board.Moves, 0, distance)); err != nil {
		return nil, err
	}
	return solutions, nil
}

// SolutionCount returns the number of optimal solutions without listing them. It
// takes time in proportion to the boards that lie on them.
func (t *Table) SolutionCount(b board.Board) (uint64, error) {
	distance, err := t.Distance(b)
	if err != nil {
		return 0, err
	}
	type reached struct {
		board board.Board
		ways  uint64
	}
	// A level is seldom more than a few boards, so a list beats a map.
	level, below := append(make([]reached, 0, 16), reached{b, 1}), make([]reached, 0, 16)
	for ; distance > 0; distance-- {
		for _, from := range level {
			err := t.closer(from.board, distance, func(_ slide, next board.Board) error {
				if i := slices.IndexFunc(below, func(r reached) bool { return r.board == next }); i >= 0 {
					below[i].ways += from.ways
				} else {
					below = append(below, reached{next, from.ways})
				}
				return nil
			})
			if err != nil {
				return 0, err
			}
		}
		level, below = below, level[:0]
	}
	var count uint64
	for _, end := range level {
		count += end.ways
	}
	return count, nil
}
