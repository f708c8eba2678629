package pattern

import (
	"context"
	"encoding/binary"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/parallel"
)

// Verify proves every entry right, on all cores and in twice the tables' size of memory.
//
// One bit cannot be checked against its neighbours alone, so the proof finds each value
// anew. It is a plain breadth-first search, an entry at a time, that trusts nothing of Build's:
// it lays the tiles out in their cells, slides one, and reads the order off afresh.
func (t *Tables) Verify(ctx context.Context, progress func(done, total uint64)) error {
	var done uint64
	for i := range t.patterns {
		p, goal := t.newProof(&t.patterns[i]), t.goalRow(&t.patterns[i])
		p.frontier[goal*p.rowBytes], p.counts[goal] = 1, 1
		err := t.guard(func() error { return p.settle(goal, p.row(p.frontier, goal)) })
		for reached := uint64(1); err == nil && reached < uint64(len(p.rows)*orders(p.tiles())); {
			var found uint64
			if found, err = p.level(); ctx.Err() != nil {
				return context.Cause(ctx)
			} else if found == 0 && err == nil {
				err = t.wrong("some entries of pattern %d stand for no board", i+1)
			}
			if reached, done = reached+found, done+found; progress != nil {
				progress(done, t.Entries())
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type proof struct {
	*Tables
	*pattern
	value          int
	seen, frontier []byte
	counts         []int // by row, the size of its frontier at its last level
	ordersAfter    sync.Map
}

func (t *Tables) newProof(p *pattern) *proof {
	return &proof{Tables: t, pattern: p, seen: make([]byte, len(p.entries)), frontier: make([]byte, len(p.entries)), counts: make([]int, len(p.rows))}
}

func (p *proof) row(all []byte, n int) []byte { return all[n*p.rowBytes:][:p.rowBytes] }

// level finds the entries of the next value, and holds the stored ones against it.
func (p *proof) level() (uint64, error) {
	p.value++
	g := gridOf(p.layout)
	var found atomic.Uint64
	var failure atomic.Pointer[error]
	parallel.Each(len(p.rows), 64, func() func(n int) {
		return func(n int) {
			if g.colour(p.rows[n].covered)^g.colour(p.home) != p.value%2 { // those are this level's sources
				return
			}
			near := p.row(p.frontier, n)
			if p.counts[n] > 0 {
				clear(near)
			}
			if p.counts[n] = 0; !p.findNear(n, near) {
				return
			}
			if err := p.guard(func() error { return p.settle(n, near) }); err != nil {
				failure.Store(&err)
			}
			found.Add(uint64(p.counts[n]))
		}
	})
	if err := failure.Load(); err != nil {
		return 0, *err
	}
	return found.Load(), nil
}

// findNear marks the orders of a row that one move reaches from the frontier, and reports
// whether there are any.
func (p *proof) findNear(n int, near []byte) (touched bool) {
	r, columns := p.rows[n], p.layout.Size.Columns()
	for blank := range p.layout.Size.Cells() {
		for _, cell := range [...]int{blank - columns, blank + columns, blank - 1, blank + 1} {
			inLine := cell%columns == blank%columns || cell/columns == blank/columns
			if !r.region.has(blank) || cell < 0 || !inLine || !r.covered.has(cell) {
				continue
			}
			// The tile in that cell has come from where the blank is.
			covered := r.covered&^(1<<cell) | 1<<blank
			source := int(p.rowsOf[covered].at(cell))
			if p.counts[source] == 0 {
				continue
			}
			after, frontier := p.slide(covered, blank, cell), p.row(p.frontier, source)
			for at := 0; at+8 <= len(frontier); at += 8 {
				for word := binary.LittleEndian.Uint64(frontier[at:]); word != 0; word &= word - 1 {
					order := after[8*at+bits.TrailingZeros64(word)]
					near[order/8] |= 1 << (order % 8)
				}
			}
			touched = true
		}
	}
	return touched
}

// slide returns what each order becomes when the tile in one covered cell goes to another
// cell. That depends only on how many tiles come before each of the two.
func (p *proof) slide(covered cellSet, from, to int) []uint16 {
	key := covered.before(from)<<4 | (covered &^ (1 << from)).before(to)
	if after, ok := p.ordersAfter.Load(key); ok {
		return after.([]uint16)
	}
	after, list := make([]uint16, orders(p.tiles())), make([]uint8, p.tiles())
	for order := range after {
		var cells [maxCells]uint8 // each tile plus 1
		listOf(list, order)
		for i, rest := 0, covered; rest != 0; i, rest = i+1, rest&(rest-1) {
			cells[rest.first()] = list[i] + 1
		}
		cells[from], cells[to], list = 0, cells[from], list[:0]
		for _, tile := range cells {
			if tile > 0 {
				list = append(list, tile-1)
			}
		}
		after[order] = uint16(orderOf(list))
	}
	p.ordersAfter.Store(key, after)
	return after
}

// settle keeps the unseen orders among near as a row's frontier, and checks their entries.
func (p *proof) settle(n int, near []byte) error {
	seen, entries, want := p.row(p.seen, n), p.row(p.entries, n), -uint64(p.value>>1&1)
	count := 0
	for at := 0; at+8 <= len(near); at += 8 {
		before := binary.LittleEndian.Uint64(seen[at:])
		fresh := binary.LittleEndian.Uint64(near[at:]) &^ before
		if wrong := fresh & (binary.LittleEndian.Uint64(entries[at:]) ^ want); wrong != 0 {
			return p.wrong("the entry of row %d, order %d, for the tiles at home in cells %016b, is not that of its value, %d",
				n, 8*at+bits.TrailingZeros64(wrong), p.home, p.value)
		}
		binary.LittleEndian.PutUint64(near[at:], fresh)
		binary.LittleEndian.PutUint64(seen[at:], before|fresh)
		count += bits.OnesCount64(fresh)
	}
	p.counts[n] = count
	return nil
}
