package pattern

import "iter"

// A row is where a pattern's tiles and the blank are, but not which tile is which.
type row struct{ covered, region cellSet }

// numberRows lists the rows for so many tiles, and enters them in rowOf. They come in the
// order of covered as a number, and then of the region's first cell.
func (t *Tables) numberRows(tiles int) (rows []row) {
	g := t.layout.grid()
	for number := range t.rowOf {
		covered := cellSet(number)
		if covered.len() != tiles {
			continue
		}
		for free := g.all &^ covered; free != 0; {
			region := g.region(covered, free.first())
			for cells := region; cells != 0; cells &= cells - 1 {
				t.rowOf[covered][cells.first()] = uint16(len(rows))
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
