package fifteen

import (
	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/prefetch"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

// A view is one way to look a goal's boards up in the tables. Where the goal's blank is on
// an axis of symmetry there is a second, in the mirror, and the higher estimate holds.
type view struct {
	*index
	tables *pattern.Tables
	turn   symmetry.Turn
	goal   uint64 // as state.tiles

	// For the inner loop, where an array of four needs no bounds check:
	steps      [len(detour.Exits{})]step // as exits
	stateShift uint8                     // of this view's place in a try
	entries    prefetch.Tables           // by pattern
	rowBits    [4]uint32
	// What a state's values gain when each pattern's value rises, and when it falls.
	valueChanges [2 * 4]int32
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
	// The assembly reads these three as one word.
	toShift, between uint8
	rowShift         uint8 // for rowSet.at
}

func newView(t *pattern.Tables, side int, turn symmetry.Turn, exits *detour.Exits) view {
	v := view{index: indexOf(t), tables: t, turn: turn, stateShift: uint8(stateShift + side*placeBits)}
	for i, p := range t.Patterns {
		v.entries[i], v.rowBits[i] = p.Entries, uint32(8*p.RowBytes)
		one := int32(1) << (8 * i)
		v.valueChanges[2*i], v.valueChanges[2*i+1] = one-1<<spareShift, -one
	}
	for cell := range t.Layout.Size.Cells() {
		v.goal |= uint64(v.code(cell)) << (4 * cell)
	}
	for i, e := range exits {
		if !e.Legal {
			continue
		}
		from, to := turn[i/4], turn[e.To]
		low, high := min(from, to), max(from, to)
		v.steps[i] = step{
			cells: 1<<(4*from) | 1<<(4*to), passed: 1<<(4*(high-low-1)) - 1, passing: &v.passing[0],
			covered: (1<<from | 1<<to) << 16, toShift: 4 * to, between: 4 * (low + 1), rowShift: 3 * to,
		}
		if to > from {
			v.steps[i].passing = &v.passing[1]
		}
	}
	return v
}

// start returns the state of a board and its estimate. It fails if the tables are wrong.
func (v *view) start(b, goal board.Board) (s state, estimate int, err error) {
	tiles := pattern.Turn(b, goal, &v.turn)
	for cell, tile := range tiles[:b.Size().Cells()] {
		s.tiles |= uint64(v.code(int(tile))) << (4 * cell)
	}
	for i, p := range v.tables.Patterns {
		place, err := v.tables.Locate(p, &tiles)
		if err != nil {
			return s, 0, err
		}
		s.places[i] = uint32(place.Covered)<<16 | uint32(place.Order)
		s.places[valuesAt] |= uint32(place.Value+1) << (8 * i)
		estimate += place.Value
	}
	return s, estimate, nil
}

// maxDistance is more than any board of 16 cells needs, and less than a byte holds.
const maxDistance = 200
