package complete

import (
	"math/bits"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// A walk waits for memory at every move. Once a small table has solved enough
// boards to repay the trouble, it works out for every board the rest of its solution, or
// the next 16 moves and where they lead, so that a 3x3 solution takes one load. That costs
// 8 bytes a board: 1.5 MB for 3x3.
type shortcuts struct {
	walks atomic.Uint64
	hops  atomic.Pointer[[]hop]
}

// A hop holds, from the low end: up to 16 directions in two bits each, the index
// that they lead to in 24 bits, and their number. It never ends within a slide.
//
// The last hop of a solution needs no index, and so holds up to 31 directions. Above
// them is a single 1, and its top bit is set too.
type hop uint64

const (
	hopTiles, lastHopTiles = 16, 31
	maxHopIndex            = 1 << 24
	lastHop                = hop(1) << 63
)

func newHop(directions uint32, to uint64, tiles int) hop {
	return hop(directions) | hop(to)<<32 | hop(tiles)<<56
}

func (h hop) directions() uint32 { return uint32(h) }
func (h hop) to() uint64         { return uint64(h>>32) % maxHopIndex }
func (h hop) tiles() int         { return int(h >> 56) }

// hopsPerWalk is about how many hops can be made in the time of one walk.
const hopsPerWalk = 32

// hops returns nil if the caller should walk.
func (t *Table) hops() []hop {
	if hops := t.shortcuts.hops.Load(); hops != nil {
		return *hops
	}
	if n := t.frame.Layout().Len(); n > maxHopIndex || t.shortcuts.walks.Add(1) != n/hopsPerWalk+1 {
		return nil
	}
	hops := t.makeHops()
	if hops != nil {
		t.shortcuts.hops.Store(&hops)
	}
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
	for index, h := range hops {
		if next := hops[h.to()]; next.to() == layout.Goal() && h.tiles()+next.tiles() <= lastHopTiles {
			h = lastHop | (1<<(2*next.tiles())|hop(next.directions()))<<(2*h.tiles()) | hop(h.directions())
		}
		longer[index] = h
	}
	return longer
}

// follow appends the solution that begins with a hop. It is the one that walk finds.
func (t *Table) follow(dst board.Moves, h hop, hops []hop) board.Moves {
	// Whole hops are unpacked and the padding then cut off, which spares a branch a move.
	var moves [2 * hopTiles]board.Move
	low, high := (*[hopTiles]board.Move)(moves[:]), (*[hopTiles]board.Move)(moves[hopTiles:])
	for ; h < lastHop; h = hops[h.to()] {
		t.frame.Moves(low, h.directions())
		dst = append(dst, moves[:h.tiles()]...)
	}
	t.frame.Moves(low, uint32(h))
	t.frame.Moves(high, uint32(h>>32))
	return append(dst, moves[:bits.Len64(uint64(h-lastHop))/2]...)
}

// groupLen is about as many loads as a processor can wait for at once.
const groupLen = 32

// solveGroup solves the first few boards and returns how many, which is 0 if the table has no
// shortcuts. It loads their hops in a loop so short that the waits overlap.
func (t *Table) solveGroup(answers []method.Answer, errs []error, boards []board.Board) int {
	made := t.shortcuts.hops.Load()
	if made == nil {
		return 0
	}
	hops := *made
	boards = boards[:min(len(boards), groupLen)]
	var indexes [groupLen]uint64
	var firsts [groupLen]hop
	for i, b := range boards {
		indexes[i], errs[i] = t.index(b)
	}
	for i, index := range indexes {
		firsts[i] = hops[index]
	}
	for i := range boards {
		moves := answers[i].Moves[:0]
		if errs[i] == nil {
			moves = t.follow(moves, firsts[i], hops)
		}
		answers[i] = method.Proved(moves, t.Metric())
	}
	return len(boards)
}
