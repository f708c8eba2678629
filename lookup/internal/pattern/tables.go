// Package pattern builds, stores and proves additive pattern tables (Korf and Felner, 2002), for
// boards of up to 25 cells. Packages fifteen and twentyfour search on them.
//
// A split parts the tiles into patterns. A pattern's table says how many moves of its own tiles
// take them home, if the others move for nothing. No move counts for two patterns of a split, so
// their values add up to a lower bound.
//
// An entry is a row and an order. The row is the set of cells that the pattern covers, with
// the region of the other cells that holds the blank (rows.go). The order is that of its
// tiles in those cells (orders.go). Each move of a pattern's tile changes its value by
// exactly 1, so bit 1 of the value tells up from down, and an entry is just that bit
// (Clausecker and Reinefeld, 2019).
package pattern

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/store/blockfile"
)

const (
	// MaxCells is the most cells that a board may have.
	MaxCells = 25
	// MaxTiles is the most tiles in a pattern, so that an order fits 16 bits.
	MaxTiles = 8
	// maxEntries is the most entries of a pattern, so that their numbers fit 32 bits.
	maxEntries = 1 << 32
)

// Tables are those of one or more splits of a layout. They are safe for concurrent use.
//
// In here a tile goes by its home cell, so the goal has tile i in cell i.
type Tables struct {
	Layout   symmetry.Layout
	Patterns []*Pattern   // each once, though it may be in several splits
	Splits   [][]*Pattern // by split, and then by letter

	splits string          // as newTables takes them
	file   *blockfile.File // that the entries are mapped from, or nil
}

// A Pattern is some tiles and their table.
type Pattern struct {
	Home Cells // its tiles, and so the cells that they cover in the goal
	*Rows
	RowBytes int
	Entries  []byte // row by row, a bit for each order from the low end
}

// newTables returns tables that lack only their entries, or an error if the splits are none.
// Spaces part the splits. Each has, by home cell, the letter of the tile's pattern, and "." for the blank.
func newTables(layout symmetry.Layout, splits string) (*Tables, error) {
	t := &Tables{Layout: layout, splits: splits}
	for split := range strings.SplitSeq(splits, " ") {
		homes, ok := homesOf(layout, split)
		if !ok {
			return nil, fmt.Errorf("%.40q does not split the tiles of %v into patterns", split, layout)
		}
		var patterns []*Pattern
		for _, home := range homes {
			i := slices.IndexFunc(t.Patterns, func(p *Pattern) bool { return p.Home == home })
			if i < 0 {
				i = len(t.Patterns)
				t.Patterns = append(t.Patterns, &Pattern{Home: home, Rows: rowsOf(layout.Size, home.Len()), RowBytes: rowBytes(home.Len())})
			}
			if t.Patterns[i].Bytes() > maxEntries/8 {
				return nil, fmt.Errorf("%.40q has a pattern that is too large", split)
			}
			patterns = append(patterns, t.Patterns[i])
		}
		t.Splits = append(t.Splits, patterns)
	}
	return t, nil
}

// homesOf returns the tiles of each pattern of a split, or false if it is none.
func homesOf(layout symmetry.Layout, split string) (homes []Cells, ok bool) {
	cells, covered := layout.Size.Cells(), 0
	if len(split) != cells || split[layout.Home] != '.' {
		return nil, false
	}
	for letter := byte('a'); letter <= 'h'; letter++ {
		var home Cells
		for tile := range cells {
			if split[tile] == letter {
				home |= 1 << tile
			}
		}
		if home != 0 && home.Len() <= min(MaxTiles, cells-3) { // two other tiles make every order reachable
			homes, covered = append(homes, home), covered+home.Len()
		}
	}
	return homes, covered == cells-1
}

// Bytes returns the size of the pattern's table.
func (p *Pattern) Bytes() int { return len(p.List) * p.RowBytes }

// Entries returns the number of entries in all the tables.
func (t *Tables) Entries() (entries uint64) {
	for _, p := range t.Patterns {
		entries += uint64(len(p.List)) * uint64(Orders(p.Home.Len()))
	}
	return entries
}

// megabytes returns the size of all the tables, and of the largest.
func (t *Tables) megabytes() (all, largest int) {
	for _, p := range t.Patterns {
		all, largest = all+p.Bytes(), max(largest, p.Bytes())
	}
	return all / 1e6, largest / 1e6
}

// Megabytes returns the size of the tables of some splits, which must be valid.
func Megabytes(layout symmetry.Layout, splits string) int {
	t, _ := newTables(layout, splits)
	all, _ := t.megabytes()
	return all
}

// goalRow returns the row in which order 0 is a pattern's goal.
func (t *Tables) goalRow(p *Pattern) int { return p.Row(p.Home, t.Layout.Home) }

// bit returns an entry.
func (p *Pattern) bit(row, order int) int {
	return int(p.Entries[row*p.RowBytes+order/8] >> (order % 8) & 1)
}
