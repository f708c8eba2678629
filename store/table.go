// Package store holds a table of distances and best moves, and gives a meaning to
// the header and blocks of its file, as docs/file-format.md describes. Programs that
// only want answers need package lookup instead.
package store

import (
	"sync"
	"sync/atomic"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store/blockfile"
)

var (
	// ErrCorrupt is wrapped by errors about a file that could be read but is not
	// a sound table.
	ErrCorrupt = blockfile.ErrCorrupt
	// ErrNewer is wrapped by errors about a table of a format, metric or encoding
	// that this release does not know.
	ErrNewer = blockfile.ErrNewer
)

const (
	// maxBlockLen is 8!/2, so that a block holds the orders of the last eight tiles.
	// It decodes in about 20 µs, and smaller blocks would waste bbolt pages.
	maxBlockLen = 20160
	// cachedBlocks bounds the decoded blocks of one file, at about 20 MB.
	cachedBlocks = 1024
)

// BlockLen returns the number of entries in each block of a layout's table. All
// the boards of a block have the blank in the same cell.
func BlockLen(l *dense.Layout) int { return int(min(l.PerCell(), maxBlockLen)) }

// A Block is a run of consecutive entries. It never changes.
type Block struct {
	// An entry is distance/2 in six bits, then the direction in two. The blank's
	// cell gives the distance's last bit, which is the colour.
	entries []byte
	colour  int
}

// At returns the distance and best direction of the block's entry i. The goal's
// direction means nothing.
func (b *Block) At(i int) (distance int, best dense.Direction) {
	entry := b.entries[i]
	return int(entry>>2)<<1 | b.colour, dense.Direction(entry & 3)
}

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
		h[entry>>2<<1|b.colour] += tallies[0][entry] + tallies[1][entry]
	}
	return h
}

// A Table has an entry for each index of a layout. One that comes from a file
// decodes its blocks as they are needed. It is safe for concurrent use.
type Table struct {
	goal     board.Board
	layout   *dense.Layout
	blockLen uint32
	blocks   []atomic.Pointer[Block] // nil where not decoded
	file     *blockfile.File         // nil if built in memory

	mu      sync.Mutex
	cached  []int // the decoded blocks, oldest first
	keepAll bool
}

func newTable(goal board.Board) *Table {
	l := dense.NewFrame(goal).Layout()
	return &Table{
		goal: goal, layout: l, blockLen: uint32(BlockLen(l)),
		blocks: make([]atomic.Pointer[Block], l.Len()/uint64(BlockLen(l))),
	}
}

// Goal returns the goal that the table was made for.
func (t *Table) Goal() board.Board { return t.goal }

// Layout returns the layout that the table's indexes belong to.
func (t *Table) Layout() *dense.Layout { return t.layout }

// Name returns what to call the table in a message: its file, if it has one.
func (t *Table) Name() string {
	if t.file == nil {
		return "the " + t.goal.Size().String() + " table"
	}
	return t.file.Name()
}

// Blocks returns the number of blocks.
func (t *Table) Blocks() int { return len(t.blocks) }

// At returns the distance and best direction at an index.
func (t *Table) At(index uint64) (distance int, best dense.Direction, err error) {
	n, i := uint32(index)/t.blockLen, uint32(index)%t.blockLen
	block := t.blocks[n].Load()
	if block == nil {
		if block, err = t.Block(int(n)); err != nil {
			return 0, 0, err
		}
	}
	distance, best = block.At(int(i))
	return distance, best, nil
}

// Block returns block n. The error wraps ErrCorrupt, or fs.ErrClosed after Close.
func (t *Table) Block(n int) (*Block, error) {
	if block := t.blocks[n].Load(); block != nil {
		return block, nil
	}
	entries, err := t.file.Decode(n, int(t.blockLen))
	if err != nil {
		return nil, err
	}
	block := t.newBlock(n, entries)

	// A dropped block is left to the garbage collector, so readers need no lock.
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.blocks[n].CompareAndSwap(nil, block) && !t.keepAll {
		if t.cached = append(t.cached, n); len(t.cached) > cachedBlocks {
			t.blocks[t.cached[0]].Store(nil)
			t.cached = t.cached[1:]
		}
	}
	return block, nil
}

func (t *Table) newBlock(n int, entries []byte) *Block {
	cell := uint64(n) * uint64(t.blockLen) / t.layout.PerCell()
	return &Block{entries: entries, colour: t.layout.Colour(int(cell))}
}

// KeepAll lifts the bound on decoded blocks, so that memory grows to a byte an
// entry and no block is decoded twice.
func (t *Table) KeepAll() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.keepAll = true
}

// Close releases the table's file, if it still holds one.
func (t *Table) Close() error {
	if t.file == nil {
		return nil
	}
	return t.file.Close()
}
