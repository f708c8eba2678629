package pattern

import (
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

// A view is one way to look a goal's boards up in the tables. Where the goal's blank is on
// an axis of symmetry there is a second, in the mirror, and the higher estimate holds.
type view struct {
	*Tables
	turn symmetry.Turn
	tile [maxCells]uint8 // the layout's for each of the goal's
	goal uint64          // as state.tiles

	// For the inner loop, where an array of four needs no bounds check:
	steps      [maxCells * 4]step // as exits
	stateShift uint8              // of this view's place in a try
	entries    [4][]byte          // by pattern
	rowBits    [4]uint32
}

// A state is a board as a view has it.
type state struct {
	tiles uint64 // a code for each cell
	// For each pattern, the cells covered and below them the order. Then the values: from the
	// low end, a byte for each pattern with its value plus 1, and in the top byte how many
	// more times one may rise before the bound is broken.
	places [maxPatterns + 1]uint32
}

const valuesAt, spareShift = maxPatterns, 8 * maxPatterns

// A step is one move of the blank from one cell, with all that does not depend on the tiles.
type step struct {
	cells   uint64 // a 1 in each of the two cells of state.tiles
	passed  uint64 // a mask of as many cells as the tile passes
	passing *[maxCells][maxCells]int16
	covered uint32 // those two cells, as in state.places
	// The shifts that bring the moving tile, and the cells that it passes, to the low end.
	toShift, between uint8
}

func (t *Tables) newView(side int, goal board.Board, turn symmetry.Turn, exits *exits) view {
	v := view{Tables: t, turn: turn, stateShift: uint8(stateShift + side*placeBits)}
	for i, p := range t.patterns {
		v.entries[i], v.rowBits[i] = p.entries, uint32(8*p.rowBytes)
	}
	for cell := range goal.Size().Cells() {
		v.tile[goal.At(cell)] = turn[cell]
		v.goal |= uint64(t.code(cell)) << (4 * cell)
	}
	for i, e := range exits {
		if !e.legal {
			continue
		}
		from, to := turn[i/4], turn[e.to]
		low, high := min(from, to), max(from, to)
		v.steps[i] = step{
			cells: 1<<(4*from) | 1<<(4*to), passed: 1<<(4*(high-low-1)) - 1, passing: &t.passing[0],
			covered: (1<<from | 1<<to) << 16, toShift: 4 * to, between: 4 * (low + 1),
		}
		if to > from {
			v.steps[i].passing = &t.passing[1]
		}
	}
	return v
}

// start returns the state of a board and its estimate, or false if the tables are wrong.
func (v *view) start(b board.Board) (s state, estimate int, ok bool) {
	var tiles [maxCells]uint8
	for cell := range b.Size().Cells() {
		tiles[v.turn[cell]] = v.tile[b.At(cell)]
		s.tiles |= uint64(v.code(int(v.tile[b.At(cell)]))) << (4 * v.turn[cell])
	}
	for i := range v.patterns {
		p, covered, list := &v.patterns[i], cellSet(0), make([]uint8, 0, maxTiles)
		for cell, tile := range tiles[:b.Size().Cells()] {
			if p.home.has(int(tile)) {
				covered, list = covered|1<<cell, append(list, uint8(p.home.before(int(tile))))
			}
		}
		s.places[i] = uint32(covered)<<16 | uint32(orderOf(list))
		value, ok := v.walkHome(p, int(v.rowsOf[covered].at(int(v.turn[b.Blank()]))), list)
		if !ok {
			return s, 0, false
		}
		s.places[valuesAt], estimate = s.places[valuesAt]|uint32(value+1)<<(8*i), estimate+value
	}
	return s, estimate, true
}

// maxDistance is more than any board of 16 cells needs, and less than a byte holds.
const maxDistance = 200

// walkHome returns an entry's value. Its bit and its colour give that modulo 4, which is
// enough to find a neighbour that is one less, and so to count the steps to the goal.
func (t *Tables) walkHome(p *pattern, at int, list []uint8) (value int, ok bool) {
	g := gridOf(t.layout)
	order := orderOf(list)
	known := 2*p.bit(at, order) + (g.colour(p.rows[at].covered) ^ g.colour(p.home))
	for found := true; found && value < maxDistance; value++ {
		if at == t.goalRow(p) && order == 0 {
			return value, value%4 == known
		}
		r := p.rows[at]
		found = false
		for from, to := range g.slides(r) {
			after := r.covered ^ 1<<from ^ 1<<to
			was, is := r.covered.before(from), after.before(to)
			at, order = int(t.rowsOf[after].at(from)), orderOf(carry(list, was, is))
			if found = p.bit(at, order) == (known-value-1)>>1&1; found {
				break
			}
			carry(list, is, was)
		}
	}
	return 0, false
}
