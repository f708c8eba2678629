package pattern

import "iter"

// A row is where a pattern's tiles and the blank are, but not which tile is which.
type row struct{ covered, region cellSet }

// A rowSet numbers the rows that cover the same cells. Its top 16 bits are the first one's number,
// and below that each cell has three for the place of its region among them. A plain array of
// numbers would not stay in the processor's cache.
type rowSet uint64

// at returns the number of the row whose region holds a cell.
func (s rowSet) at(cell int) uint16 { return uint16(s>>48) + uint16(s>>(3*cell&63)&7) }

// numberRows lists the rows for so many tiles, and enters them in rowsOf. They come in the
// order of covered as a number, and then of the region's first cell.
func (t *Tables) numberRows(tiles int) (rows []row) {
	g := gridOf(t.layout)
	for number := range int(g.all) + 1 {
		covered := cellSet(number)
		if covered.len() != tiles {
			continue
		}
		t.rowsOf[covered] = rowSet(len(rows)) << 48
		for free, place := g.all&^covered, rowSet(0); free != 0; place++ {
			region := g.region(covered, free.first())
			for cells := region; cells != 0; cells &= cells - 1 {
				t.rowsOf[covered] |= place << (3 * cells.first())
			}
			rows, free = append(rows, row{covered, region}), free&^region
		}
	}
	return rows
}

// slides yields each move of a pattern's tile that a row allows, as the cell that the tile
// leaves and the one that it goes to.
func (g grid) slides(r row) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for tiles := g.around(r.region) & r.covered; tiles != 0; tiles &= tiles - 1 {
			for holes := g.around(tiles&-tiles) & r.region; holes != 0; holes &= holes - 1 {
				if !yield(tiles.first(), holes.first()) {
					return
				}
			}
		}
	}
}
