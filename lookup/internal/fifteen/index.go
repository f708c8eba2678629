package fifteen

import (
	"slices"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

const (
	maxCells    = 16 // as many as fit in a word, at four bits each
	maxPatterns = 3
	maxRowSets  = 1 << 15 // more than any three patterns can cover
)

// An index is what the inner loop needs to follow a board's entries from move to move. In a word
// a tile goes by a code, and the blank's is 0.
type index struct {
	home      int             // the goal's blank
	patternOf [maxCells]uint8 // by a tile's code
	// What the order gains when a tile passes another, forwards [0] or backwards [1] in
	// reading order, by their codes. It is 0 unless they are of one pattern.
	passing [2][maxCells][maxCells]int16

	// The rows go by the rank of the cells covered, which is the sum of one number for the high
	// eight and one for the low. Going by the cells themselves would not stay in the processor's cache.
	highRank [4][256]uint16 // by pattern
	lowRank  [256]uint16
	rowSets  [maxRowSets]rowSet
}

// rowSet returns the rows in which pattern i covers some cells.
func (x *index) rowSet(i uint8, covered uint16) rowSet {
	return x.rowSets[(x.highRank[i%4][covered>>8]+x.lowRank[uint8(covered)])%maxRowSets]
}

// code returns the four bits that stand for the tile with a home.
func (x *index) code(tile int) int { return tile ^ x.home }

// A rowSet numbers the rows that cover the same cells. Its top 16 bits are the first one's number,
// and below that each cell has three for the place of its region among them.
type rowSet uint64

// at returns the number of the row whose region holds a cell.
func (s rowSet) at(cellTimes3 uint8) uint32 { return uint32(s>>48) + uint32(s>>(cellTimes3&63)&7) }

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
	x := &index{home: t.Layout.Home}
	var seen [9]uint16 // by the number of cells
	for low := range pattern.Cells(len(x.lowRank)) {
		x.lowRank[low] = seen[low.Len()]
		seen[low.Len()]++
	}
	sets := 0
	for i, p := range t.Patterns {
		if same := slices.IndexFunc(t.Patterns, func(q *pattern.Pattern) bool { return q.Rows == p.Rows }); same < i {
			x.highRank[i] = x.highRank[same]
		} else {
			sets = x.addRows(i, p.List, sets)
		}
		for tiles := p.Home; tiles != 0; tiles &= tiles - 1 {
			code := x.code(tiles.First())
			x.patternOf[code] = uint8(i)
			for passed := range maxCells {
				gain := int16(p.Passing(tiles.First(), passed))
				x.passing[0][code][x.code(passed)], x.passing[1][code][x.code(passed)] = gain, -gain
			}
		}
	}
	return x
}

// addRows enters the rows of pattern i after so many sets, and returns how many there then are.
func (x *index) addRows(i int, rows []pattern.Row, sets int) int {
	first := 0
	for n, row := range rows {
		if n == 0 || row.Covered != rows[first].Covered {
			first = n
			x.highRank[i][row.Covered>>8] = uint16(sets) - x.lowRank[uint8(row.Covered)]
			x.rowSets[sets] = rowSet(first) << 48
			sets++
		}
		for cells := row.Region; cells != 0; cells &= cells - 1 {
			x.rowSets[sets-1] |= rowSet(n-first) << (3 * cells.First())
		}
	}
	return sets
}
