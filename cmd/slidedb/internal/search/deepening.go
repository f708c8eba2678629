package search

import (
	"math"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A round is one depth-first search of the boards whose f = g + h is within a bound.
type round struct {
	*run
	goal      board.Board
	bound     int
	nextBound int // the least f that was beyond it
}

// iterativeDeepening repeats rounds, each with the least bound that reaches further.
func (r *run) iterativeDeepening(start board.Board) {
	h := r.Estimate(start)
	r.MaxFrontier = 1
	for bound := max(h, 1); start != r.Goal(); {
		this := round{run: r, goal: r.Goal(), bound: bound, nextBound: math.MaxInt}
		if this.descend(start, -1, 0, h) {
			slices.Reverse(r.Moves)
			return
		}
		bound = this.nextBound
	}
}

// descend expands a board whose blank has just come from a cell. It reports whether the
// search is over. If so it has added its move, making the solution backwards.
func (r *round) descend(b board.Board, from, g, h int) bool {
	if r.expand() && !r.check(Expansion{b, g, h, r.bound}) {
		return true
	}
	r.MaxFrontier = max(r.MaxFrontier, g+2)
	blank := b.Blank()
	for _, e := range r.exits[blank] {
		if e.to == from {
			continue
		}
		r.Generated++
		next, nextH := b.Swap(blank, e.to), h+r.heuristic.change(b, e.to)
		if !r.heuristic.isSum {
			nextH = r.Estimate(next)
		}
		// Any board but the goal is a move or more from it, whatever h says. That is what
		// stops a blind search at its depth limit.
		if f := g + 1 + max(nextH, 1); f > r.bound && next != r.goal {
			r.nextBound = min(r.nextBound, f)
		} else if next == r.goal || r.descend(next, blank, g+1, nextH) {
			r.Moves = append(r.Moves, e.move)
			return true
		}
	}
	return false
}
