package slides

import (
	"context"
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
)

// build makes the entries on all cores, by breadth-first search from the goal. It takes
// twice their size in memory, and tells found of each level's number of entries.
func (t *table) build(ctx context.Context, found func(entries uint64)) error {
	t.entries = memory.Huge(int(t.bytes()))
	b := &builder{table: t, edges: t.newEdges(), seen: memory.Huge(len(t.entries)), status: make([]blockStatus, t.blocks())}
	goal := t.lineStart(t.goalRow) + t.index(t.goal)
	b.seen[goal/8], b.status[goal/uint64(t.blockBits)] = 1<<(goal%8), blockStatus{1, true}
	for count := uint64(1); count > 0; count = b.level(ctx) {
		found(count)
	}
	return context.Cause(ctx)
}

// A builder's level reads only the rows and writes only the columns, or the reverse, so
// workers need no locks. There is no frontier: whatever is next to an entry seen, and is
// not seen itself, is new.
type builder struct {
	*table
	edges  [][]edge // by block
	value  int      // of the last level
	seen   []byte
	status []blockStatus
}

type blockStatus struct {
	seen    int  // how many of its entries
	changed bool // at the last level of its kind of line
}

// blocksAtOnce is the number of blocks that a worker takes at a time.
const blocksAtOnce = 32

// level finds the entries of the next value, and returns how many there are.
func (b *builder) level(ctx context.Context) uint64 {
	b.value++
	first, end := b.linesOfValue(b.value)
	var found atomic.Uint64
	parallel.Each((end-first)*len(b.placings), blocksAtOnce, func() func(i int) {
		near := make([]uint64, len(b.major.orders))
		return func(i int) {
			block := first*len(b.placings) + i
			status, count := &b.status[block], 0
			if status.seen < b.blockEntries() && ctx.Err() == nil && b.gather(block, near) {
				count = b.advance(block, near)
				found.Add(uint64(count))
			}
			status.seen, status.changed = status.seen+count, count > 0
		}
	})
	return found.Load()
}

func (t *table) block(all []byte, n int) []byte { return all[n*(t.blockBits/8):][:t.blockBits/8] }

// gather adds to near, which has a word for each major order, the entries of a block that
// may have just come next to one that is seen. It reports false if none has.
func (b *builder) gather(block int, near []uint64) (touched bool) {
	for _, e := range b.edges[block] {
		if b.status[e.block].changed {
			e.gather(near, b.block(b.seen, e.block), 1<<len(b.minor.orders)-1)
			touched = true
		}
	}
	return touched
}

// advance records the unseen entries among near, clears it, and returns their number.
func (b *builder) advance(block int, near []uint64) (count int) {
	seen, entries := b.block(b.seen, block), b.block(b.entries, block)
	// The words of near are packed, and recorded 64 bits at a time.
	record := func(at int, packed uint64) {
		before := binary.LittleEndian.Uint64(seen[at:])
		fresh := packed &^ before
		binary.LittleEndian.PutUint64(seen[at:], before|fresh)
		count += bits.OnesCount64(fresh)
		if b.value&2 != 0 {
			binary.LittleEndian.PutUint64(entries[at:], binary.LittleEndian.Uint64(entries[at:])|fresh)
		}
	}
	width, at, filled, packed := len(b.minor.orders), 0, 0, uint64(0)
	for _, word := range near {
		packed |= word << (filled & 63)
		filled += width
		if filled >= 64 {
			record(at, packed)
			at, filled = at+8, filled-64
			packed = word >> ((width - filled) & 63)
		}
	}
	record(at, packed)
	clear(near)
	return count
}
