// Package pattern solves boards of 12 to 16 cells optimally, by IDA* on additive
// pattern tables (Korf and Felner, 2002).
//
// The tiles are split into two or three patterns. A pattern's table says how many moves
// of its own tiles take them home, if the others move for nothing. No move counts for two
// patterns, so their values add up to a lower bound.
//
// An entry is a row and an order. The row is the set of cells that the pattern covers, with
// the region of the other cells that holds the blank (rows.go). The order is that of its
// tiles in those cells (orders.go). Each move of a pattern's tile changes its value by
// exactly 1, so bit 1 of the value tells up from down, and an entry is just that bit
// (Clausecker and Reinefeld, 2019).
package pattern

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/store/blockfile"
)

// maxCells is as many as fit in a word, at four bits each.
const maxCells = 16

const (
	maxPatterns = 3
	maxTiles    = 8 // in a pattern, so that an order fits 16 bits
)

// Tables are the pattern tables of one layout. They are safe for concurrent use.
//
// In here a tile goes by its home cell, so the goal has tile i in cell i.
type Tables struct {
	layout   symmetry.Layout
	split    string // by home cell, the letter of the tile's pattern, and "." for the blank
	patterns []pattern
	file     *blockfile.File // that the entries are mapped from, or nil

	rowsOf    *[1 << maxCells]rowSet // by the cells covered
	patternOf [maxCells]uint8        // by a tile's code
	// What the order gains when a tile passes another, forwards [0] or backwards [1] in
	// reading order, by their codes. It is 0 unless they are of one pattern.
	passing [2][maxCells][maxCells]int16
}

type pattern struct {
	home     cellSet // its tiles, and so the cells that they cover in the goal
	rows     []row
	rowBytes int
	entries  []byte // row by row, a bit for each order from the low end
}

func (p *pattern) tiles() int { return p.home.len() }

// A cellSet has a bit for each cell.
type cellSet uint16

func (s cellSet) has(cell int) bool   { return s>>cell&1 != 0 }
func (s cellSet) len() int            { return bits.OnesCount16(uint16(s)) }
func (s cellSet) first() int          { return bits.TrailingZeros16(uint16(s)) }
func (s cellSet) before(cell int) int { return (s & (1<<cell - 1)).len() }

// newTables returns tables that lack only their entries, or an error if the split is none.
func newTables(layout symmetry.Layout, split string) (*Tables, error) {
	t := &Tables{layout: layout, split: split}
	cells, covered := layout.Size.Cells(), 0
	for letter := 'a'; letter < 'a'+maxPatterns && len(split) == cells; letter++ {
		var p pattern
		for tile := range cells {
			if rune(split[tile]) == letter && tile != layout.Home {
				p.home, t.patternOf[t.code(tile)] = p.home|1<<tile, uint8(len(t.patterns))
			}
		}
		if p.home != 0 && p.tiles() <= min(maxTiles, cells-3) { // two other tiles make every order reachable
			t.patterns, covered = append(t.patterns, p), covered+p.tiles()
		}
	}
	if covered != cells-1 || strings.IndexByte(split, '.') != layout.Home {
		return nil, fmt.Errorf("%.40q does not split the tiles of %v into patterns", split, layout)
	}
	t.rowsOf = new([1 << maxCells]rowSet)
	for i := range t.patterns {
		p := &t.patterns[i]
		p.rowBytes = rowBytes(p.tiles())
		if i > 0 && p.tiles() == t.patterns[i-1].tiles() {
			p.rows = t.patterns[i-1].rows
		} else {
			p.rows = t.numberRows(p.tiles())
		}
		t.weigh(p.home)
	}
	return t, nil
}

// Entries returns the number of entries in all the tables.
func (t *Tables) Entries() (entries uint64) {
	for _, p := range t.patterns {
		entries += uint64(len(p.rows) * orders(p.tiles()))
	}
	return entries
}

// code returns the four bits that stand for a tile in a word. The blank's are 0.
func (t *Tables) code(tile int) int { return tile ^ t.layout.Home }

// goalRow returns the row in which order 0 is a pattern's goal.
func (t *Tables) goalRow(p *pattern) int { return int(t.rowsOf[p.home].at(t.layout.Home)) }

// bit returns an entry.
func (p *pattern) bit(row, order int) int {
	return int(p.entries[row*p.rowBytes+order/8] >> (order % 8) & 1)
}
