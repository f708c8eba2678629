package pattern

import (
	"context"
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

// Build makes the tables of some splits on all cores. Beside them it takes as much memory as the
// largest. Progress, if not nil, is told of the entries reached.
func Build(ctx context.Context, layout symmetry.Layout, splits string, progress func(done, total uint64)) (*Tables, error) {
	t, err := newTables(layout, splits)
	if err != nil {
		return nil, err
	}
	var done uint64
	graphs := map[*Rows]*graph{}
	_, largest := t.megabytes()
	seen := memory.Huge((largest+1)*1e6 + len(window{}))
	for _, p := range t.Patterns {
		if graphs[p.Rows] == nil {
			graphs[p.Rows] = t.newGraph(p)
		}
		b := newBuilder(graphs[p.Rows], p, t.goalRow(p), seen)
		for found := 1; found > 0; found = b.level() {
			done += uint64(found)
			if progress != nil {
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
	edges     []edge
	firstEdge []uint32    // by row, and one more
	byColour  [2][]uint32 // the rows
	colours   []uint8     // by row
	shuffles  [MaxTiles * MaxTiles]*shuffle
}

// An edge is the row that a move leads to, and below it from*MaxTiles+to for the places of the
// tile that moves.
type edge uint32

func (e edge) row() int     { return int(e / (MaxTiles * MaxTiles)) }
func (e edge) shuffle() int { return int(e % (MaxTiles * MaxTiles)) }

func (t *Tables) newGraph(p *Pattern) *graph {
	const usualEdges = 6 // of a row
	grid := gridOf(t.Layout.Size)
	g := &graph{edges: make([]edge, 0, usualEdges*len(p.List)), firstEdge: make([]uint32, len(p.List)+1), colours: make([]uint8, len(p.List))}
	for n, r := range p.List {
		for from, to := range grid.slides(r) {
			after := r.Covered ^ 1<<from ^ 1<<to
			was, is := r.Covered.Before(from), after.Before(to)
			e := edge((p.Row(after, from)*MaxTiles+was)*MaxTiles + is)
			g.edges = append(g.edges, e)
			if was != is && g.shuffles[e.shuffle()] == nil {
				g.shuffles[e.shuffle()] = new(newShuffle(p.Home.Len(), was, is))
			}
		}
		colour := grid.colour(r.Covered)
		g.firstEdge[n+1], g.colours[n] = uint32(len(g.edges)), uint8(colour)
		g.byColour[colour] = append(g.byColour[colour], uint32(n))
	}
	return g
}

// A builder searches breadth first, backwards from a pattern's goal. A level reads only the
// rows of one colour and writes only those of the other, so workers need no locks. Nor is
// there a frontier: whatever is next to an entry seen, and is not seen itself, is new.
type builder struct {
	*graph
	*Pattern
	value, colour int // of the last level
	seen          []byte
	status        []rowStatus
}

type rowStatus struct {
	seen    uint16 // how many of its entries
	changed bool   // at the last level of its colour
}

// newBuilder takes room for the entries seen, which is a window longer than the table.
func newBuilder(g *graph, p *Pattern, goal int, seen []byte) *builder {
	p.Entries = memory.Huge(p.Bytes())
	clear(seen[:p.Bytes()])
	b := &builder{graph: g, Pattern: p, colour: int(g.colours[goal]), seen: seen, status: make([]rowStatus, len(p.List))}
	b.seen[goal*p.RowBytes], b.status[goal] = 1, rowStatus{1, true}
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
		full := Orders(b.Home.Len())
		return func(i int) {
			status, count := &b.status[rows[i]], 0
			if int(status.seen) < full && b.gather(int(rows[i]), &near, &groups) {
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
	var unshuffled [4 * MaxTiles]int
	plain, shuffled := unshuffled[:0], false
	for _, e := range b.edges[b.firstEdge[row]:b.firstEdge[row+1]] {
		switch at, s := e.row()*b.RowBytes, b.shuffles[e.shuffle()]; {
		case !b.status[e.row()].changed:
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
	clear(near[:b.RowBytes])
	if groups := scratch[:b.RowBytes/groupBytes]; shuffled {
		for i, group := range groups {
			binary.LittleEndian.PutUint32(near[i*groupBytes%windowLen:], group&(1<<groupLen-1))
		}
		clear(groups)
	}
	for _, at := range plain {
		from := (*window)(b.seen[at:])
		for i := 0; i < b.RowBytes; i += 8 {
			near.setWord(i, near.word(i)|from.word(i))
		}
	}
	return true
}

// advance records the unseen ones among some orders of a row, and returns how many they are.
func (b *builder) advance(row int, near *window) (count int) {
	seen := (*window)(b.seen[row*b.RowBytes:])
	entries := b.Entries[row*b.RowBytes:][:b.RowBytes]
	for i := 0; i+8 <= len(entries); i += 8 {
		fresh := near.word(i) &^ seen.word(i)
		seen.setWord(i, seen.word(i)|fresh)
		count += bits.OnesCount64(fresh)
		if b.value&2 != 0 {
			binary.LittleEndian.PutUint64(entries[i:], binary.LittleEndian.Uint64(entries[i:])|fresh)
		}
	}
	return count
}

func (w *window) word(at int) uint64 { return binary.LittleEndian.Uint64(w[at&(windowLen-8):][:8]) }

func (w *window) setWord(at int, word uint64) {
	binary.LittleEndian.PutUint64(w[at&(windowLen-8):][:8], word)
}
