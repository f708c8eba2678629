package lookup

import (
	"sync/atomic"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// A walk waits for memory at every move. Once a small table has solved enough
// boards to repay the trouble, it works out for every board the moves of the next 16
// tiles and where they lead, so that a 3x3 solution takes two or three loads. That costs
// 8 bytes a board: 1.5 MB for 3x3.
type shortcuts struct {
	walks atomic.Uint64
	hops  atomic.Pointer[[]hop]
}

// A hop holds, from the low end: up to 16 directions in two bits each, the index
// that they lead to in 24 bits, and their number in 8. It never ends within a slide.
type hop uint64

const (
	hopTiles    = 16
	maxHopIndex = 1 << 24
)

func newHop(directions uint32, to uint64, tiles int) hop {
	return hop(directions) | hop(to)<<32 | hop(tiles)<<56
}

func (h hop) directions() uint32 { return uint32(h) }
func (h hop) to() uint64         { return uint64(h>>32) % maxHopIndex }
func (h hop) tiles() int         { return int(h >> 56) }

// hops returns nil if the caller should walk.
func (t *Table) hops() []hop {
	if hops := t.shortcuts.hops.Load(); hops != nil {
		return *hops
	}
	if n := t.frame.Layout().Len(); n > maxHopIndex || t.shortcuts.walks.Add(1) != n/32+1 {
		return nil
	}
	hops := t.makeHops()
	t.shortcuts.hops.Store(&hops)
	return hops
}

// makeHops returns nil for a table on which any walk would fail, so that the walk
// gets to say why.
func (t *Table) makeHops() []hop {
	layout := t.frame.Layout()
	hops, longer := make([]hop, layout.Len()), make([]hop, layout.Len())
	distances, slides := make([]uint8, layout.Len()), t.Metric() == board.MultiTile
	for index := range layout.Len() {
		distance, d, err := t.entries.At(index)
		if err != nil || (distance == 0) != (index == layout.Goal()) {
			return nil
		}
		hops[index], distances[index] = hop(d), uint8(distance)
	}
	for index, distance := range distances {
		d, to, tiles := dense.Direction(hops[index]), uint64(index), 0
		for ; distance > 0 && distances[to] != distance-1; tiles++ {
			if tiles > 0 && (!slides || distances[to] != distance) {
				return nil
			}
			var legal bool
			if to, legal = layout.Step(to, d); !legal {
				return nil
			}
		}
		hops[index] = newHop(0x55555555*uint32(d)&(1<<(2*tiles)-1), to, tiles) // d, so many times
	}
	// Two hops make one, if it has room. The goal's is empty and leads to itself.
	for moves := 1; moves < hopTiles; moves *= 2 {
		for index, h := range hops {
			if next := hops[h.to()]; h.tiles()+next.tiles() <= hopTiles {
				h = newHop(h.directions()|next.directions()<<(2*h.tiles()), next.to(), h.tiles()+next.tiles())
			}
			longer[index] = h
		}
		hops, longer = longer, hops
	}
	return hops
}

// hop appends the same solution as walk does.
func (t *Table) hop(dst board.Moves, index uint64, hops []hop) board.Moves {
	// Whole hops are unpacked and the padding then cut off, which spares a branch a move.
	// An entry allows at most 63 slides, and 2x5 at most 4 tiles in each.
	var moves [63*4 + hopTiles]board.Move
	tiles := 0
	for goal := t.frame.Layout().Goal(); index != goal; {
		h := hops[index]
		t.frame.Moves((*[hopTiles]board.Move)(moves[tiles:]), h.directions())
		index, tiles = h.to(), tiles+h.tiles()
	}
	return append(dst, moves[:tiles]...)
}
