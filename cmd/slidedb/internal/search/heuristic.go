package search

import "github.com/slidedb/slidedb/perm/board"

// A Heuristic is a way to estimate a board's distance.
type Heuristic string

// The heuristics, weakest first.
const (
	Misplaced      Heuristic = "misplaced"
	Manhattan      Heuristic = "manhattan"
	LinearConflict Heuristic = "linear-conflict"
)

// Heuristics lists them all.
func Heuristics() []Heuristic { return []Heuristic{Misplaced, Manhattan, LinearConflict} }

// A heuristic works out a successor's estimate. Most are a sum over the tiles, so that
// only the term of the tile that moved has to change.
type heuristic struct {
	of    func(board.Board) int
	isSum bool
	term  [16][16]int8 // by tile and cell
}

func newHeuristic(name Heuristic, p board.Puzzle) heuristic {
	h := heuristic{of: func(board.Board) int { return 0 }, isSum: true}
	switch name {
	case Misplaced:
		h.of = p.Misplaced
	case Manhattan:
		h.of = p.Manhattan
	case LinearConflict:
		return heuristic{of: p.LinearConflict}
	}
	// A tile's term is the estimate for the goal with just that tile moved there. The
	// tile that it changes places with is as far from home, unless it is the blank.
	goal := p.Goal()
	for home := range goal.Size().Cells() {
		for cell := range goal.Size().Cells() {
			term := h.of(goal.Swap(home, cell))
			if goal.At(cell) != 0 {
				term /= 2
			}
			h.term[goal.At(home)][cell] = int8(term)
		}
	}
	return h
}

// change returns what a sum gains when the blank of b moves to a cell.
func (h *heuristic) change(b board.Board, to int) int {
	terms := &h.term[b.At(to)]
	return int(terms[b.Blank()] - terms[to&15])
}
