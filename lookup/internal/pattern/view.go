package pattern

import "github.com/slidedb/slidedb/perm/board"

// A view is one way to look a goal's boards up in the tables. Where the goal's blank is on
// an axis of symmetry there is a second, in the mirror, and the higher estimate holds.
type view struct {
	*Tables
	turn  turn
	tile  [MaxCells]uint8 // the layout's for each of the goal's
	goal  uint64          // as state.tiles
	steps [MaxCells * 4]step
}

// A state is a board as a view has it.
type state struct {
	tiles  uint64              // a code for each cell
	places [maxPatterns]uint32 // the cells covered, and below them the order
	// From the low end, a byte for each pattern with its value plus 1. The top byte is
	// how many more times a value may rise before the bound is broken.
	values uint32
}

const spareShift = 8 * maxPatterns

// A step is one move of the blank from one cell, with all that does not depend on the tiles.
type step struct {
	cells    uint64 // a 1 in each of the two cells of state.tiles
	covered  uint32 // those two cells, as in state.places
	passed   uint16 // a mask of as many cells as the tile passes
	to       uint8  // where the blank goes
	between  uint8  // the shift that brings the passed cells to the low end
	backward uint8  // 1 if the tile goes backwards in reading order
}

func (t *Tables) newView(goal board.Board, turn turn, exits *exits) view {
	v := view{Tables: t, turn: turn}
	for cell := range goal.Size().Cells() {
		v.tile[goal.At(cell)] = turn[cell]
		v.goal |= uint64(t.code(cell)) << (4 * cell)
	}
	for i, e := range exits {
		from, to := turn[i/4], turn[e.to]
		if !e.legal {
			continue
		}
		low, high := min(from, to), max(from, to)
		v.steps[i] = step{
			cells: 1<<(4*from) | 1<<(4*to), covered: (1<<from | 1<<to) << 16,
			passed: 1<<(4*(high-low-1)) - 1, to: to, between: 4 * (low + 1),
		}
		if to > from {
			v.steps[i].backward = 1
		}
	}
	return v
}

// start returns the state of a board and its estimate, or false if the tables are wrong.
func (v *view) start(b board.Board) (s state, estimate int, ok bool) {
	var tiles [MaxCells]uint8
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
		value, ok := v.walkHome(p, int(v.rowOf[covered][v.turn[b.Blank()]]), list)
		if !ok {
			return s, 0, false
		}
		s.values, estimate = s.values|uint32(value+1)<<(8*i), estimate+value
	}
	return s, estimate, true
}

// maxDistance is more than any board of 16 cells needs, and less than a byte holds.
const maxDistance = 200

// walkHome returns an entry's value. Its bit and its colour give that modulo 4, which is
// enough to find a neighbour that is one less, and so to count the steps to the goal.
func (t *Tables) walkHome(p *pattern, at int, list []uint8) (value int, ok bool) {
	g := t.layout.grid()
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
			at, order = int(t.rowOf[after][from]), orderOf(carry(list, was, is))
			if found = p.bit(at, order) == (known-value-1)>>1&1; found {
				break
			}
			carry(list, is, was)
		}
	}
	return 0, false
}

// A probe is the look-up that one try needs.
type probe struct {
	at      uint32 // the entry's byte
	bit     uint8  // its place in that byte, and then the byte shifted down by that
	pattern uint8
}

// advance makes the tries from the states before, into those after, and returns the tries
// that keep within the bound. It is the inner loop of the search.
//
// Nearly every entry is a cache miss. So it works out all their addresses first, and then
// loads them in a loop so short that the processor waits for dozens at once. None of
// the three loops has a branch to mispredict.
func (v *view) advance(side int, tries []try, before []state, after []state, probes []probe) []try {
	var entries [maxPatterns + 1][]byte
	var rowBytes [maxPatterns + 1]uint32
	for i := range v.patterns {
		entries[i], rowBytes[i] = v.patterns[i].entries, uint32(v.patterns[i].rowBytes)
	}
	after, probes, side = after[:len(tries)], probes[:len(tries)], side&1
	t := v.Tables
	for i := range tries {
		s, step := &after[i], &v.steps[int(tries[i].exit)%len(v.steps)]
		*s, tries[i].state[side] = before[tries[i].state[side]], uint16(i)
		tile := s.tiles >> (4 * step.to & 63) & 15
		passed := s.tiles >> (step.between & 63) & uint64(step.passed)
		s.tiles ^= tile * step.cells

		p, gain := t.patternOf[tile]&3, &t.passing[step.backward&1][tile]
		place := s.places[p] ^ step.covered + uint32(gain[passed&15]+gain[passed>>4&15]+gain[passed>>8&15])
		s.places[p] = place
		probes[i] = probe{uint32(t.rowOf[place>>16][step.to&15])*rowBytes[p] + place&0xFFFF/8, uint8(place % 8), p}
	}
	for i := range probes {
		p := &probes[i]
		p.bit = entries[p.pattern&3][p.at] >> (p.bit & 7)
	}
	kept := 0
	for i, p := range probes {
		// A value has risen just if its entry is now bit 1 of the old value plus 1.
		values, shift := after[i].values, 8*p.pattern&31
		fell := (values>>shift>>1 ^ uint32(p.bit)) & 1
		values += (1-2*fell)<<shift + (fell-1)<<spareShift
		after[i].values, tries[kept] = values, tries[i]
		kept += int(^values >> 31)
	}
	return tries[:kept]
}
