// Package slides solves 4x4 boards optimally in multi-tile moves, by IDA* on tables
// of coloured boards.
//
// A slide moves tiles of any pattern, so the values of patterns do not add. Instead the
// tiles are painted in a few colours, and tiles of one colour count as the same. That
// smaller puzzle is solved completely, and its distances are lower bounds.
//
// An entry stands for a line: the boards that differ only by a slide along the blank's
// row, or along its column. A board is on one row line and one column line, and a
// solution goes from each kind to the other. A line's value is the number of such steps to
// the goal's row line. Each step changes it by exactly 1, so bit 1 of the value tells up
// from down, and an entry is just that bit.
//
// A table thus bounds the solutions whose last slide is horizontal. The transposed board
// gives the others. The goal's row line does not say in which column the blank is, so every
// board can be looked up in the mirror too (view.go).
package slides

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
)

// A list holds the colours of a board's tiles in reading order, the first in the lowest
// bits. Colours count from 1. A row line has one list, and a column line goes by the list
// that it has when the blank is in the middle row.
type list uint64

const (
	colourBits = 3
	colourMask = 1<<colourBits - 1
	maxTiles   = 15
	listBits   = maxTiles * colourBits
)

func (l list) at(place int) int { return int(l >> (colourBits * place) & colourMask) }

func listWith(colour, place int) list { return list(colour) << (colourBits * place) }

// A table has the entries of one colouring.
//
// The colours are in two groups, major and minor. An entry's number comes from its line's
// row or column, the places of the minor tiles in its list, the order of the major tiles,
// and the order of the minor ones. The first two make a block. A move takes a block to a
// block, and the minor orders fit a word, which is what makes the build fast.
type table struct {
	// colouring spells the goal's row line, as "aabb/aabb/CCDD/CDD". The blank is in the
	// short row, and the minor colours are the capitals.
	colouring string
	shape
	goal         list
	major, minor group

	placings    []uint16               // the sets of places that the minor tiles can have
	placingRank *[1 << maxTiles]uint16 // the inverse
	chunks      *[1 << chunkBits]chunk
	blockBits   int
	entries     []byte
}

// A shape is the board that a table is for.
type shape struct{ rows, columns, goalRow int }

func (s shape) tiles() int { return s.rows*s.columns - 1 }

// The lines of a list are numbered rows first, and then columns.
func (s shape) lines() int                { return s.rows + s.columns }
func (s shape) columnLine(column int) int { return s.rows + column }
func (s shape) middleRow() int            { return s.rows / 2 }

// The limits of a colouring.
const (
	maxMinorColours = 3       // so that a chunk's code fits a byte
	maxMinorOrders  = 35      // so that a stir takes five look-ups
	maxCodes        = 1 << 20 // of a group
	maxOrders       = 1 << 16 // of a group
	maxEntries      = 1 << 33 // so that a table fits one value of bbolt
)

// newTable returns a table that lacks only its entries.
func newTable(colouring string) (*table, error) {
	t := &table{colouring: colouring}
	if !t.readShape() || !t.readColours() {
		return nil, fmt.Errorf("%.40q is no colouring", colouring)
	}
	t.placingRank = new([1 << maxTiles]uint16)
	for placing := range uint16(1) << t.tiles() {
		if bits.OnesCount16(placing) == t.minor.tiles {
			t.placingRank[placing] = uint16(len(t.placings))
			t.placings = append(t.placings, placing)
		}
	}
	// A spare word lets the build read and write eight bytes at any entry of a block.
	t.blockBits = (t.blockEntries()+63)&^63 + 64
	if t.count() > maxEntries {
		return nil, fmt.Errorf("the colouring %s has too many entries", colouring)
	}
	t.chunks = t.newChunks()
	return t, nil
}

// readShape reports whether the colouring is a rectangle with one cell missing.
func (t *table) readShape() bool {
	rows := strings.Split(t.colouring, "/")
	t.rows = len(rows)
	for _, row := range rows {
		t.columns = max(t.columns, len(row))
	}
	t.goalRow = slices.IndexFunc(rows, func(row string) bool { return len(row) < t.columns })
	return min(t.rows, t.columns) >= 2 && len(strings.Join(rows, "")) == t.tiles() && t.tiles() <= maxTiles
}

// readColours reports whether the colours keep the limits.
func (t *table) readColours() bool {
	letters := strings.ReplaceAll(t.colouring, "/", "")
	t.major = newGroup(letters, 'a', 1)
	t.minor = newGroup(letters, 'A', 1+len(t.major.counts))
	colours := len(t.major.counts) + len(t.minor.counts)
	// Unless two tiles are alike, half of the lists cannot reach the goal.
	if t.major.tiles+t.minor.tiles != t.tiles() || colours > colourMask || colours == t.tiles() {
		return false
	}
	for place, letter := range []byte(letters) {
		if letter >= 'a' {
			t.goal |= listWith(t.major.first+int(letter-'a'), place)
		} else {
			t.goal |= listWith(t.minor.first+int(letter-'A'), place)
		}
	}
	if len(t.minor.counts) > maxMinorColours || !t.major.numberOrders() || !t.minor.numberOrders() {
		return false
	}
	return len(t.minor.orders) <= maxMinorOrders
}

func (t *table) blocks() int       { return t.lines() * len(t.placings) }
func (t *table) blockEntries() int { return len(t.major.orders) * len(t.minor.orders) }
func (t *table) bytes() uint64     { return uint64(t.blocks()) * uint64(t.blockBits) / 8 }

// count returns the number of entries.
func (t *table) count() uint64 { return uint64(t.blocks()) * uint64(t.blockEntries()) }

// lineStart returns the number of the first bit of a row or column.
func (t *table) lineStart(line int) uint64 {
	return uint64(line) * uint64(len(t.placings)) * uint64(t.blockBits)
}

// bit returns an entry.
func (t *table) bit(line int, l list) int {
	at := t.lineStart(line) + t.index(l)
	return int(t.entries[at/8] >> (at % 8) & 1)
}
