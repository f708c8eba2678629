package pattern

import (
	"iter"
	"math/bits"

	"github.com/slidedb/slidedb/perm/board"
)

// Cells has a bit for each cell of a set.
type Cells uint32

// Has reports whether a cell is in the set.
func (s Cells) Has(cell int) bool { return s>>cell&1 != 0 }

// Len returns the number of cells.
func (s Cells) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the lowest cell.
func (s Cells) First() int { return bits.TrailingZeros32(uint32(s)) }

// Before returns how many of the cells come before one.
func (s Cells) Before(cell int) int { return (s & (1<<cell - 1)).Len() }

// next returns the next greater number with as many bits.
func (s Cells) next() Cells {
	carried := s + s&-s
	return carried | (s^carried)>>(s.First()+2)
}

// A grid finds the neighbours of whole sets of cells at once.
type grid struct {
	columns                 int
	all, notLeftmost, black Cells
}

func gridOf(size board.Size) grid {
	g := grid{columns: size.Columns()}
	for cell := range size.Cells() {
		row, column := cell/g.columns, cell%g.columns
		g.all |= 1 << cell
		if column > 0 {
			g.notLeftmost |= 1 << cell
		}
		if (row+column)%2 == 1 {
			g.black |= 1 << cell
		}
	}
	return g
}

// around returns the cells that are next to one of these.
func (g grid) around(cells Cells) Cells {
	return (cells<<g.columns | cells>>g.columns | cells<<1&g.notLeftmost | cells&g.notLeftmost>>1) & g.all
}

// region returns the cells that the blank can reach without moving a covered one.
func (g grid) region(covered Cells, blank int) Cells {
	for region := Cells(1) << blank; ; {
		grown := region | g.around(region)&^covered
		if grown == region {
			return region
		}
		region = grown
	}
}

// colour returns the parity of the cells that are black on a checkerboard. Each move of a
// pattern's tile changes it.
func (g grid) colour(cells Cells) int { return (cells & g.black).Len() % 2 }

// slides yields each move of a pattern's tile that a row allows, as the cell that the tile
// leaves and the one that it goes to.
func (g grid) slides(r Row) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for tiles := g.around(r.Region) & r.Covered; tiles != 0; tiles &= tiles - 1 {
			for holes := g.around(tiles&-tiles) & r.Region; holes != 0; holes &= holes - 1 {
				if !yield(tiles.First(), holes.First()) {
					return
				}
			}
		}
	}
}
