package search

import (
	"math"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A round is one depth-first search of the boards whose f = g + h is within a bound.
type round struct {
	*run
	bound     int
	nextBound int // the least f that was beyond it
}

// iterativeDeepening repeats rounds, each with the least bound that reaches further.
func (r *run) iterativeDeepening(start board.Board) {
	root, away := successor{blank: start.Blank(), value: r.value(start)}, r.puzzle.Manhattan(start)
	r.MaxFrontier = 1
	for bound, over := max(r.h(root.value), 1), away == 0; !over; {
		this := round{run: r, bound: bound, nextBound: math.MaxInt}
		if r.metric == board.SingleTile && !r.plain {
			over = this.descendQuickly(root.blank, r.exitsBut(root.blank, -1), 0, root.value, away)
		} else {
			over = this.descend(root, 0)
		}
		bound = this.nextBound
	}
	slices.Reverse(r.Moves)
}

// descend expands the position. It reports whether the search is over. If so it has added
// its move, making the solution backwards.
func (r *round) descend(from successor, g int) bool {
	if r.expand() && !r.check(g, r.h(from.value), r.bound) {
		return true
	}
	r.MaxFrontier = max(r.MaxFrontier, g+2)
	return r.successors(from, func(next successor) bool {
		r.Generated++
		// Any board but the goal is a move or more from it, whatever h says. That is what
		// stops a blind search at its depth limit.
		if f := g + 1 + max(r.h(next.value), 1); !slices.Equal(r.tiles, r.goalTiles) {
			if f > r.bound {
				r.nextBound = min(r.nextBound, f)
				return false
			} else if !r.descend(next, g+1) {
				return false
			}
		}
		r.Moves = append(r.Moves, slices.Repeat(board.Moves{next.move}, next.tiles)...)
		return true
	})
}

// descendQuickly is descend for single-tile moves, by these exits of the blank. It slides no
// tile for a successor that it cuts off, and it knows the goal by the Manhattan distance, away.
func (r *round) descendQuickly(blank int, exits []*exit, g, h, away int) bool {
	if r.expand() && !r.check(g, h, r.bound) {
		return true
	}
	r.MaxFrontier = max(r.MaxFrontier, g+2)
	tiles := r.tiles
	for _, e := range exits {
		r.Generated++
		tile := tiles[e.to]
		nextAway, nextH := away+e.gain(tile), 0
		switch r.measure {
		case manhattan:
			nextH = nextAway
		case misplaced:
			nextH = h + r.displacement(tile, e.to, blank)
		case linearConflict:
			nextH = r.valueAfter(h, blank, e)
		}
		if f := g + 1 + max(nextH, 1); f > r.bound && nextAway != 0 {
			r.nextBound = min(r.nextBound, f)
			continue
		}
		if tiles[blank], tiles[e.to] = tile, 0; nextAway == 0 || r.descendQuickly(e.to, e.then, g+1, nextH, nextAway) {
			r.Moves = append(r.Moves, e.move)
			return true
		}
		tiles[blank], tiles[e.to] = 0, tile
	}
	return false
}
