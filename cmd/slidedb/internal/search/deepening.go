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
	h := r.Estimate(start)
	for bound := h; ; {
		this := round{run: r, bound: bound, nextBound: math.MaxInt}
		if this.descend(start, -1, 0, h) {
			slices.Reverse(r.Moves)
			return
		}
		bound = this.nextBound
	}
}

// descend searches below a board whose blank has just come from a cell. It reports
// whether the search is over. If so it has added its move, making the solution backwards.
func (r *round) descend(b board.Board, from, g, h int) bool {
	r.MaxFrontier = max(r.MaxFrontier, g+1)
	if h == 0 {
		if b == r.Goal() {
			return true
		}
		if g == r.bound { // a blind search's depth limit
			r.nextBound = g + 1
			return false
		}
	}
	if !r.expand(b, g, h, r.bound) {
		return true
	}
	blank := b.Blank()
	for _, e := range r.exits[blank] {
		if e.to == from {
			continue
		}
		r.Generated++
		nextH := r.heuristic.after(b, h, e.to)
		if f := g + 1 + nextH; f > r.bound {
			r.nextBound = min(r.nextBound, f)
		} else if r.descend(b.Swap(blank, e.to), blank, g+1, nextH) {
			r.Moves = append(r.Moves, e.move)
			return true
		}
	}
	return false
}
