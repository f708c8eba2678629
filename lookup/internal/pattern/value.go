package pattern

import (
	"math/bits"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

// A Turned is a board in a layout's terms: by cell, the home of its tile.
type Turned [symmetry.MaxCells]uint8

// Turn returns a board as it is after a turn that takes its goal to the layout.
func Turn(b, goal board.Board, turn *symmetry.Turn) (tiles Turned) {
	var homes [symmetry.MaxCells]uint8
	for cell := range goal.Size().Cells() {
		homes[goal.At(cell)] = turn[cell]
	}
	for cell := range b.Size().Cells() {
		tiles[turn[cell]] = homes[b.At(cell)]
	}
	return tiles
}

// A Place is where a board has a pattern's tiles, and the pattern's value there.
type Place struct {
	Covered      Cells
	Order, Value int
}

// Locate returns a pattern's place on a board. It fails with ErrCorrupt if the entries do not
// lead to the goal. Call it inside Guard.
func (t *Tables) Locate(p *Pattern, tiles *Turned) (Place, error) {
	var place Place
	var blank int
	list := make([]uint8, 0, MaxTiles)
	for cell, tile := range tiles[:t.Layout.Size.Cells()] {
		if p.Home.Has(int(tile)) {
			place.Covered |= 1 << cell
			list = append(list, uint8(p.Home.Before(int(tile))))
		} else if int(tile) == t.Layout.Home {
			blank = cell
		}
	}
	place.Order = orderOf(list)
	var ok bool
	if place.Value, ok = t.walkHome(p, p.Row(place.Covered, blank), list); !ok {
		return place, t.Wrong("its entries for the tiles at home in cells %b do not lead to the goal", p.Home)
	}
	return place, nil
}

// maxValue is more than any pattern's value, and less than a byte holds.
const maxValue = 250

// walkHome returns an entry's value. Its bit and its colour give that modulo 4, which is
// enough to find a neighbour that is one less, and so to count the steps to the goal.
func (t *Tables) walkHome(p *Pattern, row int, list []uint8) (value int, ok bool) {
	g, goal := gridOf(t.Layout.Size), t.goalRow(p)
	order, covered := orderOf(list), p.List[row].Covered
	known := 2*p.bit(row, order) + (g.colour(covered) ^ g.colour(p.Home))
	type neighbour struct{ row, order, was, is int }
	neighbours := make([]neighbour, 0, 4*MaxTiles)
	for ; value < maxValue; value++ {
		if row == goal && order == 0 {
			return value, value%4 == known
		}
		r := p.List[row]
		neighbours = neighbours[:0]
		for from, to := range g.slides(r) {
			after := r.Covered ^ 1<<from ^ 1<<to
			was, is := r.Covered.Before(from), after.Before(to)
			neighbours = append(neighbours, neighbour{p.Row(after, from), order + gain(list, was, is), was, is})
		}
		var lower uint32 // a bit for each, all read before any is looked at so that the waits overlap
		for i, n := range neighbours {
			lower |= uint32(^(p.bit(n.row, n.order)^(known-value-1)>>1)&1) << i
		}
		if lower == 0 {
			break
		}
		n := neighbours[bits.TrailingZeros32(lower)]
		row, order = n.row, n.order
		carry(list, n.was, n.is)
	}
	return 0, false
}
