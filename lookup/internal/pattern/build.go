package pattern

import (
	"context"
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

// Build makes the tables of a layout on all cores. It takes twice their size in memory.
// Progress, if not nil, is told of the entries reached.
func Build(ctx context.Context, layout symmetry.Layout, tier Tier, progress func(done, total uint64)) (*Tables, error) {
	return build(ctx, layout, splitOf(layout, tier), progress)
}

func build(ctx context.Context, layout symmetry.Layout, split string, progress func(done, total uint64)) (*Tables, error) {
	t, err := newTables(layout, split)
	if err != nil {
		return nil, err
	}
	var done uint64
	var g *graph
	for i := range t.patterns {
		p := &t.patterns[i]
		if g == nil || p.tiles() != t.patterns[i-1].tiles() {
			g = t.newGraph(p)
		}
		b := newBuilder(g, p, t.goalRow(p))
		for found := 1; found > 0; found = b.level() {
			if done += uint64(found); progress != nil {
				progress(done, t.Entries())
			}
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
		}
	}
	return t, nil
}

// A graph is the moves between the rows of every pattern of one length.
type graph struct {
	edges    [][]edge    // by row
	byColour [2][]uint16 // the rows
	colours  []uint8     // by row
	shuffles [maxTiles * maxTiles]*shuffle
}

type edge struct {
	row     uint16
	shuffle uint8 // from*maxTiles+to, for the places of the tile that moves
}

func (t *Tables) newGraph(p *pattern) *graph {
	grid, g := gridOf(t.layout), &graph{edges: make([][]edge, len(p.rows)), colours: make([]uint8, len(p.rows))}
	all := make([]edge, 0, 6*len(p.rows))
	for n, r := range p.rows {
		first := len(all)
		for from, to := range grid.slides(r) {
			after := r.covered ^ 1<<from ^ 1<<to
			was, is := r.covered.before(from), after.before(to)
			e := edge{t.rowsOf[after].at(from), uint8(was*maxTiles + is)}
			if all = append(all, e); was != is && g.shuffles[e.shuffle] == nil {
				g.shuffles[e.shuffle] = new(newShuffle(p.tiles(), was, is))
			}
		}
		colour := grid.colour(r.covered)
		g.edges[n], g.colours[n], g.byColour[colour] = all[first:], uint8(colour), append(g.byColour[colour], uint16(n))
	}
	return g
}

// A builder searches breadth first, backwards from a pattern's goal. A level reads only the
// rows of one colour and writes only those of the other, so workers need no locks. Nor is
// there a frontier: whatever is next to an entry seen, and is not seen itself, is new.
type builder struct {
	*graph
	*pattern
	value, colour int // of the last level
	seen          []byte
	status        []rowStatus
}

type rowStatus struct {
	seen    uint16 // how many of its entries
	changed bool   // at the last level of its colour
}

func newBuilder(g *graph, p *pattern, goal int) *builder {
	p.entries = make([]byte, len(p.rows)*p.rowBytes)
	b := &builder{
		graph: g, pattern: p, colour: int(g.colours[goal]),
		seen: make([]byte, len(p.entries)+len(window{})), status: make([]rowStatus, len(p.rows)),
	}
	b.seen[goal*p.rowBytes], b.status[goal] = 1, rowStatus{1, true}
	return b
}

// level finds the entries of the next value, and returns how many there are.
func (b *builder) level() int {
	b.value, b.colour = b.value+1, b.colour^1
	var found atomic.Int64
	rows := b.byColour[b.colour]
	parallel.Each(len(rows), 256, func() func(i int) {
		var groups gathered
		var near window
		count, full := 0, orders(b.tiles())
		return func(i int) {
			status := &b.status[rows[i]]
			if count = 0; int(status.seen) < full && b.gather(int(rows[i]), &near, &groups) {
				count = b.advance(int(rows[i]), &near)
				found.Add(int64(count))
			}
			status.seen, status.changed = status.seen+uint16(count), count > 0
		}
	})
	return int(found.Load())
}

// gather sets near to the orders of a row that may have just come within one move of an
// entry seen. It reports false if none has.
func (b *builder) gather(row int, near *window, scratch *gathered) (touched bool) {
	var unshuffled [2 * maxCells]int
	plain, shuffled := unshuffled[:0], false
	for _, e := range b.edges[row] {
		switch at, s := int(e.row)*b.rowBytes, b.shuffles[e.shuffle]; {
		case !b.status[e.row].changed:
		case s == nil:
			plain = append(plain, at)
		default:
			s.gather(scratch, (*window)(b.seen[at:]), stirs())
			shuffled = true
		}
	}
	if !shuffled && len(plain) == 0 {
		return false
	}
	clear(near[:b.rowBytes])
	if groups := scratch[:b.rowBytes/groupBytes]; shuffled {
		for i, group := range groups {
			binary.LittleEndian.PutUint32(near[i*groupBytes%windowLen:], group&(1<<groupLen-1))
		}
		clear(groups)
	}
	for _, at := range plain {
		from := (*window)(b.seen[at:])
		for i := 0; i < b.rowBytes; i += 8 {
			near.setWord(i, near.word(i)|from.word(i))
		}
	}
	return true
}

// advance records the unseen ones among some orders of a row, and returns how many they are.
func (b *builder) advance(row int, near *window) (count int) {
	seen := (*window)(b.seen[row*b.rowBytes:])
	entries := b.entries[row*b.rowBytes:][:b.rowBytes]
	for i := 0; i+8 <= len(entries); i += 8 {
		fresh := near.word(i) &^ seen.word(i)
		seen.setWord(i, seen.word(i)|fresh)
		if count += bits.OnesCount64(fresh); b.value&2 != 0 {
			binary.LittleEndian.PutUint64(entries[i:], binary.LittleEndian.Uint64(entries[i:])|fresh)
		}
	}
	return count
}

func (w *window) word(at int) uint64 { return binary.LittleEndian.Uint64(w[at&(windowLen-8):][:8]) }

func (w *window) setWord(at int, word uint64) {
	binary.LittleEndian.PutUint64(w[at&(windowLen-8):][:8], word)
}
