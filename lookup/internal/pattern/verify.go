package pattern

import (
	"context"
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
)

// Verify proves every entry right, on all cores and in twice the largest table's memory.
//
// One bit cannot be checked against its neighbours alone, so the proof finds each value
// anew. It is a plain breadth-first search, an entry at a time, that trusts nothing of Build's:
// it lays the tiles out in their cells, slides one, and reads the order off afresh.
func (t *Tables) Verify(ctx context.Context, progress func(done, total uint64)) error {
	_, largest := t.megabytes()
	if err := memory.Check("proving "+t.Name(), 2*largest); err != nil {
		return err
	}
	var done uint64
	for i, pattern := range t.Patterns {
		p, goal := t.newProof(pattern), t.goalRow(pattern)
		p.frontier[goal*p.RowBytes], p.counts[goal] = 1, 1
		err := t.Guard(func() error { return p.settle(goal, p.row(p.frontier, goal)) })
		for reached := uint64(1); err == nil && reached < uint64(len(p.List)*Orders(p.Home.Len())); {
			var found uint64
			found, err = p.level()
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			if found == 0 && err == nil {
				err = t.Wrong("some entries of pattern %d stand for no board", i+1)
			}
			reached, done = reached+found, done+found
			if progress != nil {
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
	tables *Tables
	*Pattern
	value          int
	seen, frontier []byte
	counts         []int // by row, the size of its frontier at its last level
	ordersAfter    [MaxTiles * MaxTiles]atomic.Pointer[[]uint16]
}

func (t *Tables) newProof(p *Pattern) *proof {
	return &proof{tables: t, Pattern: p, seen: make([]byte, len(p.Entries)), frontier: make([]byte, len(p.Entries)), counts: make([]int, len(p.List))}
}

func (p *proof) row(all []byte, n int) []byte { return all[n*p.RowBytes:][:p.RowBytes] }

// level finds the entries of the next value, and holds the stored ones against it.
func (p *proof) level() (uint64, error) {
	p.value++
	g := gridOf(p.tables.Layout.Size)
	var found atomic.Uint64
	var failure atomic.Pointer[error]
	parallel.Each(len(p.List), 64, func() func(n int) {
		return func(n int) {
			if g.colour(p.List[n].Covered)^g.colour(p.Home) != p.value%2 { // those are this level's sources
				return
			}
			near := p.row(p.frontier, n)
			if p.counts[n] > 0 {
				clear(near)
			}
			p.counts[n] = 0
			if !p.findNear(n, near) {
				return
			}
			if err := p.tables.Guard(func() error { return p.settle(n, near) }); err != nil {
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
	r, columns := p.List[n], p.tables.Layout.Size.Columns()
	for blank := range p.tables.Layout.Size.Cells() {
		for _, cell := range [...]int{blank - columns, blank + columns, blank - 1, blank + 1} {
			inLine := cell%columns == blank%columns || cell/columns == blank/columns
			if !r.Region.Has(blank) || cell < 0 || !inLine || !r.Covered.Has(cell) {
				continue
			}
			// The tile in that cell has come from where the blank is.
			covered := r.Covered&^(1<<cell) | 1<<blank
			source := p.Row(covered, cell)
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
func (p *proof) slide(covered Cells, from, to int) []uint16 {
	key := covered.Before(from)*MaxTiles + (covered &^ (1 << from)).Before(to)
	if after := p.ordersAfter[key].Load(); after != nil {
		return *after
	}
	after, list := make([]uint16, Orders(p.Home.Len())), make([]uint8, p.Home.Len())
	for order := range after {
		var cells [MaxCells]uint8 // each tile plus 1
		listOf(list, order)
		for i, rest := 0, covered; rest != 0; i, rest = i+1, rest&(rest-1) {
			cells[rest.First()] = list[i] + 1
		}
		cells[from], cells[to], list = 0, cells[from], list[:0]
		for _, tile := range cells {
			if tile > 0 {
				list = append(list, tile-1)
			}
		}
		after[order] = uint16(orderOf(list))
	}
	p.ordersAfter[key].Store(&after)
	return after
}

// settle keeps the unseen orders among near as a row's frontier, and checks their entries.
func (p *proof) settle(n int, near []byte) error {
	seen, entries, want := p.row(p.seen, n), p.row(p.Entries, n), -uint64(p.value>>1&1)
	count := 0
	for at := 0; at+8 <= len(near); at += 8 {
		before := binary.LittleEndian.Uint64(seen[at:])
		fresh := binary.LittleEndian.Uint64(near[at:]) &^ before
		if wrong := fresh & (binary.LittleEndian.Uint64(entries[at:]) ^ want); wrong != 0 {
			return p.tables.Wrong("the entry of row %d, order %d, for the tiles at home in cells %b, is not that of its value, %d",
				n, 8*at+bits.TrailingZeros64(wrong), p.Home, p.value)
		}
		binary.LittleEndian.PutUint64(near[at:], fresh)
		binary.LittleEndian.PutUint64(seen[at:], before|fresh)
		count += bits.OnesCount64(fresh)
	}
	p.counts[n] = count
	return nil
}
