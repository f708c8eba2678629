package twentyfour

import (
	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/prefetch"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
)

// This is the inner loop of the search. Nearly every entry that it needs is a cache miss, and so is
// the number of its row. So it takes a batch of moves through one short loop after another, and
// prefetches the entries, so that the waits overlap. A move changes one lookup of each view. They are made
// one after another, each only for the moves that those before have let through.

// A node is a board on a path.
type node struct {
	places [maxLookups]place
	// slack has a byte for each view: noSlack, plus how many more times its value may rise
	// before the bound is broken.
	slack uint64
	tiles [symmetry.MaxCells]uint8
	try   // that led to it
}

const (
	noSlack, maxSlack = 0x80, 0x7F
	eachView          = 0x0101010101010101
)

// A try is a move from a node of the level above.
type try struct {
	arc    detour.Arc
	parent uint32
}

// A place is a pattern.Place. From the low end it has the cells covered, then the order, and in the
// top two bits the value plus 1, modulo 4.
type place uint64

const orderShift, valueShift = 32, 62

func newPlace(p pattern.Place) place {
	return place(p.Covered) | place(p.Order)<<orderShift | place(p.Value+1)<<valueShift
}

// A probe follows one move through its lookups.
type probe struct {
	node uint32 // in the level
	use  uint32 // in the estimate
}

// A spot is a place as far as it is known without a table of rows.
type spot struct {
	set          uint32 // the rank of the cells covered
	order, blank uint16
}

// scratch is room for one batch.
type scratch struct {
	probes  []probe
	spots   []spot
	entries []prefetch.Entry
}

// advance makes the tries from some parents into as many nodes, and returns the number of lookups.
// A node's slack is exact unless some view has less than least.
func (e *estimate) advance(tries []try, parents, nodes []node, s *scratch, exits *detour.Exits, least uint64) (lookups int) {
	if len(s.probes) < len(tries) {
		*s = scratch{make([]probe, 2*len(tries)), make([]spot, 2*len(tries)), make([]prefetch.Entry, 2*len(tries))}
	}
	probes := s.probes[:len(tries)]
	for i, t := range tries {
		n, parent, exit := &nodes[i], &parents[t.parent], t.arc.Exit()
		tile := parent.tiles[exits[exit].To%symmetry.MaxCells]
		*n = *parent
		n.tiles[exit/4], n.try = tile, t
		probes[i] = probe{uint32(i), uint32(tile) * maxViews}
	}
	for len(probes) > 0 {
		lookups += len(probes)
		for from := 0; from < len(probes); from += prefetch.Chunk {
			to := min(from+prefetch.Chunk, len(probes))
			e.move(probes[from:to], nodes, s.spots)
			e.findEntries(probes[from:to], s.spots, s.entries[from:to])
			prefetch.Start(&e.entries, s.entries[from:to])
		}
		probes = e.sift(probes, nodes, s.entries, least)
	}
	return lookups
}

// move changes the place of each probe's lookup.
func (e *estimate) move(probes []probe, nodes []node, spots []spot) {
	const cells = symmetry.MaxCells
	spots = spots[:len(probes)]
	for i, p := range probes {
		n, u := &nodes[p.node], &e.uses[uint8(p.use)]
		step := &u.steps[n.arc.Exit()]
		gain := int32(u.passing[n.tiles[step.passed[0]%cells]%cells]) + int32(u.passing[n.tiles[step.passed[1]%cells]%cells]) +
			int32(u.passing[n.tiles[step.passed[2]%cells]%cells]) + int32(u.passing[n.tiles[step.passed[3]%cells]%cells])
		at := n.places[u.lookup%maxLookups] ^ place(step.both) + place(gain*step.sign)<<orderShift
		n.places[u.lookup%maxLookups] = at
		spots[i] = spot{u.rows.Set(pattern.Cells(at)), uint16(at >> orderShift), uint16(step.blank)}
	}
}

func (e *estimate) findEntries(probes []probe, spots []spot, entries []prefetch.Entry) {
	spots, entries = spots[:len(probes)], entries[:len(probes)]
	for i, p := range probes {
		u, s := &e.uses[uint8(p.use)], &spots[i]
		entries[i] = prefetch.Entry{Bit: u.rows.RowOfSet(s.set, uint8(s.blank))*u.rowBits + uint32(s.order), Table: uint32(u.lookup)}
	}
}

// sift takes the entries into the nodes, and returns the probes that need another lookup.
func (e *estimate) sift(probes []probe, nodes []node, entries []prefetch.Entry, least uint64) []probe {
	entries = entries[:len(probes)]
	kept := 0
	for i, p := range probes {
		// A value has risen just if its entry is now bit 1 of the old value plus 1.
		n, u := &nodes[p.node], &e.uses[uint8(p.use)]
		at := &n.places[u.lookup%maxLookups]
		fell := (uint64(*at>>63) ^ uint64(e.entries.Load(entries[i]))) & 1
		*at += place(1+2*fell) << valueShift
		n.slack -= u.views & (fell - 1)
		probes[kept] = probe{p.node, p.use + 1}
		kept += oneIf(n.fits(least)) & int(u.more)
	}
	return probes[:kept]
}

// fits reports whether every view has at least some slack, which is given in each byte.
func (n *node) fits(least uint64) bool { return (n.slack-least)&(noSlack*eachView) == noSlack*eachView }

// oneIf compiles to no branch, which would be mispredicted half the time.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
