package store

import (
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// maxBlockLen is 8!/2, so that a block holds the orders of the last eight tiles.
// It decodes in about 20 µs, and smaller blocks would waste bbolt pages.
const maxBlockLen = 20160

// BlockLen returns the number of entries in each block of a layout's table. All
// the boards of a block have the blank in the same cell.
func BlockLen(l *dense.Layout) int { return int(min(l.PerCell(), maxBlockLen)) }

// An encoding says what the byte of an entry holds: a distance in six bits, and then
// a direction in two.
type encoding struct {
	name string // in a file's header
	// dropped is the number of the distance's low bits that are left out. Single-tile
	// distances go up to 80, but their last bit is the colour of the blank's cell.
	dropped uint8
}

var encodings = [...]encoding{
	board.SingleTile: {"half-distance-and-direction", 1},
	board.MultiTile:  {"distance-and-direction", 0},
}

// A Block is a run of consecutive entries. It never changes.
type Block struct {
	entries      []byte
	dropped, low uint8 // how many bits every distance lacks, and what they are
}

// At returns the distance and best direction of the block's entry i. The goal's
// direction means nothing. In multi-tile moves, the best slide goes on in that
// direction until the distance falls.
func (b *Block) At(i int) (distance int, best dense.Direction) {
	entry := b.entries[i]
	return b.distance(entry), dense.Direction(entry & 3)
}

func (b *Block) distance(entry byte) int { return int(entry>>2<<(b.dropped&1) | b.low) }

// A Histogram counts entries by distance.
type Histogram [128]uint16

// Histogram returns the histogram of the block.
func (b *Block) Histogram() (h Histogram) {
	// Neighbouring entries are often equal. Taking turns between two tallies keeps
	// one increment from waiting for the one before.
	var tallies [2][256]uint16
	for i, entry := range b.entries {
		tallies[i&1][entry]++
	}
	for entry := range 256 {
		h[b.distance(byte(entry))] += tallies[0][entry] + tallies[1][entry]
	}
	return h
}
