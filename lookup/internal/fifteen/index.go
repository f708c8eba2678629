package fifteen

import (
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

const (
	maxCells    = 16 // as many as fit in a word, at four bits each
	maxPatterns = 3
)

// An index is what the inner loop needs to follow a board's entries from move to move. In a word
// a tile goes by a code, and the blank's is 0.
type index struct {
	home      int                    // the goal's blank
	rowsOf    *[1 << maxCells]rowSet // by the cells covered
	patternOf [maxCells]uint8        // by a tile's code
	// What the order gains when a tile passes another, forwards [0] or backwards [1] in
	// reading order, by their codes. It is 0 unless they are of one pattern.
	passing [2][maxCells][maxCells]int16
}

// code returns the four bits that stand for the tile with a home.
func (x *index) code(tile int) int { return tile ^ x.home }

// A rowSet numbers the rows that cover the same cells. Its top 16 bits are the first one's number,
// and below that each cell has three for the place of its region among them.
type rowSet uint64

// at returns the number of the row whose region holds a cell.
func (s rowSet) at(cell int) uint16 { return uint16(s>>48) + uint16(s>>(3*cell&63)&7) }

var indexes sync.Map // indexKey to func() *index

type indexKey struct {
	layout symmetry.Layout
	homes  [maxPatterns]pattern.Cells
}

// indexOf returns the index of some tables, which all with the same split share.
func indexOf(t *pattern.Tables) *index {
	key := indexKey{layout: t.Layout}
	for i, p := range t.Patterns {
		key.homes[i] = p.Home
	}
	get, _ := indexes.LoadOrStore(key, sync.OnceValue(func() *index { return newIndex(t) }))
	return get.(func() *index)()
}

func newIndex(t *pattern.Tables) *index {
	x := &index{home: t.Layout.Home, rowsOf: new([1 << maxCells]rowSet)}
	for i, p := range t.Patterns {
		x.addRows(p.List)
		for tile := range maxCells {
			if p.Home.Has(tile) {
				x.patternOf[x.code(tile)] = uint8(i)
				x.addPassing(tile, p.Home)
			}
		}
	}
	return x
}

func (x *index) addRows(rows []pattern.Row) {
	first := 0
	for n, row := range rows {
		if row.Covered != rows[first].Covered {
			first = n
		}
		x.rowsOf[row.Covered] |= rowSet(first) << 48
		for cells := row.Region; cells != 0; cells &= cells - 1 {
			x.rowsOf[row.Covered] |= rowSet(n-first) << (3 * cells.First())
		}
	}
}

// addPassing fills in passing for a tile and the smaller ones of its pattern.
func (x *index) addPassing(tile int, tiles pattern.Cells) {
	weight := int16(pattern.Orders(tiles.Before(tile)))
	for smaller := range tile {
		if tiles.Has(smaller) {
			low, high := x.code(smaller), x.code(tile)
			x.passing[0][low][high], x.passing[0][high][low] = weight, -weight
			x.passing[1][low][high], x.passing[1][high][low] = -weight, weight
		}
	}
}
