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

// cachedBlocks bounds the decoded blocks of one file, at about 20 MB.
const cachedBlocks = 1024

// A Table has an entry for each index of a layout, and so is for up to 12 cells. It
// is safe for concurrent use.
//
// One that comes from a file decodes its blocks as they are needed, and keeps the
// latest 20 MB. Once At has had to decode as many again that it had decoded before,
// the work is plainly not local, and the table keeps them all.
type Table struct {
	goal     board.Board
	metric   board.Metric
	layout   *dense.Layout
	blockLen uint32
	blocks   []atomic.Pointer[Block] // nil where not decoded
	file     *blockfile.File         // nil if built in memory

	mu      sync.Mutex
	cached  []int  // the decoded blocks, oldest first
	missed  []bool // by block, whether At has had to decode it
	repeats int    // how often At has had to do so again
	keepAll bool
	keepFew bool // overrules keepAll
}

func newTable(goal board.Board, metric board.Metric) *Table {
	l := dense.NewFrame(goal).Layout()
	blocks := l.Len() / uint64(BlockLen(l))
	return &Table{
		goal: goal, metric: metric, layout: l, blockLen: uint32(BlockLen(l)),
		blocks: make([]atomic.Pointer[Block], blocks), missed: make([]bool, blocks),
	}
}

// Metric returns how the table's distances are counted.
func (t *Table) Metric() board.Metric { return t.metric }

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

// At returns the distance and best direction at an index, as [Block.At] does.
func (t *Table) At(index uint64) (distance int, best dense.Direction, err error) {
	n, i := uint32(index)/t.blockLen, uint32(index)%t.blockLen
	if block := t.blocks[n].Load(); block != nil {
		distance, best = block.At(int(i))
		return distance, best, nil
	}
	return t.miss(int(n), int(i))
}

// miss is At for entry i of a block that is not decoded.
func (t *Table) miss(n, i int) (distance int, best dense.Direction, err error) {
	t.mu.Lock()
	if t.missed[n] {
		t.repeats++
	}
	t.missed[n] = true
	t.keepAll = t.keepAll || t.repeats >= cachedBlocks
	t.mu.Unlock()
	block, err := t.Block(n)
	if err != nil {
		return 0, 0, err
	}
	distance, best = block.At(i)
	return distance, best, nil
}

// Block returns block n. It never lifts the bound on decoded blocks, so a scan takes
// little memory. The error wraps ErrCorrupt, or fs.ErrClosed after Close.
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
	if t.blocks[n].CompareAndSwap(nil, block) && (!t.keepAll || t.keepFew) {
		t.cached = append(t.cached, n)
		if len(t.cached) > cachedBlocks {
			t.blocks[t.cached[0]].Store(nil)
			t.cached = t.cached[1:]
		}
	}
	return block, nil
}

func (t *Table) newBlock(n int, entries []byte) *Block {
	cell := uint64(n) * uint64(t.blockLen) / t.layout.PerCell()
	dropped := encodings[t.metric].dropped
	return &Block{entries: entries, dropped: dropped, low: uint8(t.layout.Colour(int(cell))) & dropped}
}

// KeepAll lifts the bound on decoded blocks at once, so that memory grows to a byte
// an entry and no block is decoded twice.
func (t *Table) KeepAll() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.keepAll = true
}

// KeepFew holds the table to its bound on decoded blocks for good, where memory is short.
func (t *Table) KeepFew() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.keepFew = true
}

// Close releases the table's file, if it still holds one.
func (t *Table) Close() error {
	if t.file == nil {
		return nil
	}
	return t.file.Close()
}
