package pattern

import (
	"sync"

	"github.com/slidedb/slidedb/perm/board"
)

// A Row is where a pattern's tiles and the blank are, but not which tile is which.
type Row struct{ Covered, Region Cells }

// Rows number the rows for so many tiles on one size. They come in the order of Covered as a
// number, and then of the region's first cell.
//
// A plain array by Covered and cell would not stay in the processor's cache. So a set of cells is
// ranked in two halves, and sets whose smaller regions are the same share their offsets.
type Rows struct {
	List []Row

	setsBefore [1 << (MaxCells - lowCells)]uint32 // by the high cells of a set
	lowRank    [1 << lowCells]uint16              // by the low cells: how many as many come before
	sets       []rowSet
	offsets    [][32]int8 // by the blank's cell, from the row of the largest region
}

const lowCells = 13

type rowSet struct{ largest, offsets uint32 }

// Set returns the rank of a set of cells, for RowOfSet.
func (r *Rows) Set(covered Cells) uint32 {
	return r.setsBefore[covered>>lowCells%Cells(len(r.setsBefore))] + uint32(r.lowRank[covered%(1<<lowCells)])
}

// RowOfSet returns the number of the row whose region holds a cell.
func (r *Rows) RowOfSet(set uint32, blank uint8) uint32 {
	s := r.sets[set]
	return s.largest + uint32(r.offsets[s.offsets][blank%32])
}

// Row is Set and RowOfSet together.
func (r *Rows) Row(covered Cells, blank int) int {
	return int(r.RowOfSet(r.Set(covered), uint8(blank)))
}

var allRows sync.Map // rowsKey to func() *Rows

type rowsKey struct {
	size  board.Size
	tiles int
}

func rowsOf(size board.Size, tiles int) *Rows {
	get, _ := allRows.LoadOrStore(rowsKey{size, tiles}, sync.OnceValue(func() *Rows { return newRows(gridOf(size), tiles) }))
	return get.(func() *Rows)()
}

func newRows(g grid, tiles int) *Rows {
	r := &Rows{offsets: make([][32]int8, 1)}
	var seen [lowCells + 1]uint16
	for low := range Cells(1 << lowCells) {
		r.lowRank[low] = seen[low.Len()]
		seen[low.Len()]++
	}
	known := map[[32]int8]uint32{{}: 0}
	for covered := Cells(1)<<tiles - 1; covered <= g.all; covered = covered.next() {
		if r.lowRank[covered%(1<<lowCells)] == 0 {
			r.setsBefore[covered>>lowCells] = uint32(len(r.sets))
		}
		first := len(r.List)
		set := rowSet{largest: uint32(first)}
		for free := g.all &^ covered; free != 0; {
			region := g.region(covered, free.First())
			r.List, free = append(r.List, Row{covered, region}), free&^region
			if region.Len() > r.List[set.largest].Region.Len() {
				set.largest = uint32(len(r.List) - 1)
			}
		}
		if len(r.List) > first+1 {
			set.offsets = r.shareOffsets(first, int(set.largest), known)
		}
		r.sets = append(r.sets, set)
	}
	return r
}

// shareOffsets returns the number of the offsets for the rows from first on, adding them if they are new.
func (r *Rows) shareOffsets(first, largest int, known map[[32]int8]uint32) uint32 {
	var offsets [32]int8
	for row := first; row < len(r.List); row++ {
		for cells := r.List[row].Region; cells != 0 && row != largest; cells &= cells - 1 {
			offsets[cells.First()] = int8(row - largest)
		}
	}
	number, ok := known[offsets]
	if !ok {
		number = uint32(len(r.offsets))
		known[offsets], r.offsets = number, append(r.offsets, offsets)
	}
	return number
}
