package sample

import (
	"context"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// homeTries is how many boards find looks at for one with the blank at home.
const homeTries = 50

// find returns a board at a distance, or the zero Board if it has no luck.
func (s Search) find(ctx context.Context, dice dice, distance int, blankHome bool) (board.Board, error) {
	switch {
	case !blankHome && s.Reach.Optimal:
		return s.findInwards(ctx, dice, distance)
	case !blankHome:
		return s.findOutwards(ctx, dice, distance)
	}
	for range homeTries {
		b, err := s.findAtHome(ctx, dice, distance)
		if err != nil || !b.IsZero() {
			return b, err
		}
	}
	return board.Board{}, nil
}

// findAtHome tries once for a board whose blank is at home.
func (s Search) findAtHome(ctx context.Context, dice dice, distance int) (board.Board, error) {
	if s.Reach.Optimal {
		b, err := s.findInwards(ctx, dice, distance)
		if err != nil || b.IsZero() || b.Blank() != s.Goal.Blank() {
			return board.Board{}, err
		}
		return b, nil
	}
	// On a large board few walks end at home, and walking is far cheaper than proving.
	const maxWalks = 10_000
	for range maxWalks {
		b := s.walk(dice, s.Goal, distance)
		if b.Blank() != s.Goal.Blank() {
			continue
		}
		moves, err := s.Prove(ctx, b)
		if err != nil || s.Metric.Length(moves) != distance {
			return board.Board{}, err
		}
		return b, nil
	}
	return board.Board{}, nil
}

// findOutwards walks away from the goal. A harder board could be out of reach, so no walk is
// long enough to overshoot.
func (s Search) findOutwards(ctx context.Context, dice dice, distance int) (board.Board, error) {
	b := s.Goal
	for reached := 0; reached < distance; {
		b = s.walk(dice, b, distance-reached)
		moves, err := s.Prove(ctx, b)
		if err != nil {
			return board.Board{}, err
		}
		reached = s.Metric.Length(moves)
	}
	return b, nil
}

// findInwards solves a harder board, which has one at this distance on its way home. After a
// walk from the goal come ever shorter ones from the goal turned half round, which is among the hardest.
func (s Search) findInwards(ctx context.Context, dice dice, distance int) (board.Board, error) {
	const longestWalk, shortestWalk = 300, 5
	tiles := s.Goal.Tiles()
	slices.Reverse(tiles)
	far, _ := board.New(s.Goal.Size(), tiles...) // the same tiles
	if !board.NewPuzzle(s.Goal).Solvable(far) {
		far = twin(far)
	}
	b := s.walk(dice, s.Goal, 3*distance+int(dice.below(2)))
	for steps := longestWalk; steps >= shortestWalk; steps -= steps/6 + 1 {
		moves, err := s.Prove(ctx, b)
		if err != nil {
			return board.Board{}, err
		}
		if beyond := s.Metric.Length(moves) - distance; beyond >= 0 {
			for range beyond {
				var first board.Moves
				first, moves = s.Metric.Cut(moves)
				b, _ = first.Play(b)
			}
			return b, nil
		}
		b = s.walk(dice, far, steps)
	}
	return board.Board{}, nil
}

var udlr = [4]board.Move{board.Up, board.Down, board.Left, board.Right}

// walk makes random moves, none of which undoes the one before or, in multi-tile moves, is on its line.
func (s Search) walk(dice dice, b board.Board, steps int) board.Board {
	c := b.Cursor()
	var last board.Move
	for steps > 0 {
		m := udlr[dice.below(4)]
		if m == last.Opposite() || s.Metric == board.MultiTile && m == last || !c.Move(m) {
			continue
		}
		for s.Metric == board.MultiTile && dice.below(2) == 0 && c.Move(m) {
			continue // the slide takes another tile
		}
		last = m
		steps--
	}
	return c.Board()
}

// neighbours returns the boards that are one move away, in the order U, D, L, R.
func (s Search) neighbours(b board.Board) (all []board.Board) {
	for m, next := range b.Neighbours() {
		for legal := true; legal; next, legal = next.Move(m) {
			all = append(all, next)
			if s.Metric == board.SingleTile {
				break
			}
		}
	}
	return all
}
