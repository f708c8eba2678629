package lookup

import (
	"sync/atomic"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store"
)

// A walk waits for memory at every move. Once a small table has solved enough
// boards to repay the trouble, it works out for every board the next 16 moves and
// where they lead, so that a 3x3 solution takes two loads. That costs 8 bytes a
// board: 1.5 MB for 3x3.
type shortcuts struct {
	walks atomic.Uint64
	hops  atomic.Pointer[[]hop]
}

// A hop holds, from the low end: up to 16 directions in two bits each, the index
// that they lead to in 24 bits, and the whole distance in 8.
type hop uint64

const (
	hopMoves    = 16
	maxHopIndex = 1 << 24
)

func newHop(directions uint32, to uint64, distance int) hop {
	return hop(directions) | hop(to)<<32 | hop(distance)<<56
}

func (h hop) directions() uint32 { return uint32(h) }
func (h hop) to() uint64         { return uint64(h>>32) % maxHopIndex }
func (h hop) distance() int      { return int(h >> 56) }

// get returns the hops, or nil if the caller should walk.
func (s *shortcuts) get(entries *store.Table) []hop {
	if hops := s.hops.Load(); hops != nil {
		return *hops
	}
	if n := entries.Layout().Len(); n > maxHopIndex || s.walks.Add(1) != n/32+1 {
		return nil
	}
	hops := makeHops(entries)
	s.hops.Store(&hops)
	return hops
}

// makeHops returns nil for a table on which any walk would fail, so that the walk
// gets to say why.
func makeHops(entries *store.Table) []hop {
	layout := entries.Layout()
	hops, longer := make([]hop, layout.Len()), make([]hop, layout.Len())
	for index := range layout.Len() {
		distance, d, err := entries.At(index)
		next, legal := layout.Step(index, d)
		if index == layout.Goal() {
			next, legal = index, distance == 0
		}
		if err != nil || !legal {
			return nil
		}
		hops[index] = newHop(uint32(d), next, distance)
	}
	for index, h := range hops {
		if uint64(index) != layout.Goal() && hops[h.to()].distance() != h.distance()-1 {
			return nil
		}
	}
	// Two hops make one twice as long. The goal leads to itself, which pads the rest.
	for moves := 1; moves < hopMoves; moves *= 2 {
		for index, h := range hops {
			next := hops[h.to()]
			longer[index] = newHop(h.directions()|next.directions()<<(2*moves), next.to(), h.distance())
		}
		hops, longer = longer, hops
	}
	return hops
}

// hop appends the same solution as walk does.
func (t *Table) hop(dst board.Moves, index uint64, hops []hop) board.Moves {
	// Whole hops are unpacked and the padding then cut off, which spares a branch a move.
	var moves [128]board.Move
	h := hops[index]
	distance := h.distance()
	for at := 0; ; at, h = at+hopMoves, hops[h.to()] {
		t.frame.Moves((*[hopMoves]board.Move)(moves[at:]), h.directions())
		if at+hopMoves >= distance {
			return append(dst, moves[:distance]...)
		}
	}
}
