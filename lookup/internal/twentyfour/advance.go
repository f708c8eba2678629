package twentyfour

import (
	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
)

// This is the inner loop of the search. Nearly every entry that it needs is a cache miss, and so is
// the number of its row. So it takes a batch of moves through one short loop after another, and the
// processor waits for dozens of loads at once. A move changes one lookup of each view. They are made
// one after another, each only for the moves that those before have let through.

// A node is a board on a path.
type node struct {
	places [maxLookups]place
	// slack has a byte for each view: noSlack, plus how many more times its value may rise
	// before the bound is broken.
	slack uint64
	tiles [32]uint8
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
	node  *node
	use   *use
	entry uint32 // the rank of the cells covered, then the entry's number, and then its bit
	order uint16
	tile  uint8
	blank uint8
}

// advance makes the tries from some parents into as many nodes, and returns the number of lookups.
// A node's slack is exact unless some view has less than least.
func (e *estimate) advance(tries []try, parents, nodes []node, probes []probe, exits *detour.Exits, least uint64) (lookups int) {
	probes = probes[:len(tries)]
	for i, t := range tries {
		n, exit := &nodes[i], t.arc.Exit()
		*n = parents[t.parent]
		tile := n.tiles[exits[exit].To%32]
		n.tiles[exit/4], n.try = tile, t
		probes[i].node, probes[i].tile = n, tile
	}
	for stage := 0; len(probes) > 0; stage++ {
		lookups += len(probes)
		e.move(probes, stage)
		findEntries(probes)
		load(probes)
		probes = e.sift(probes, stage, least)
	}
	return lookups
}

// move changes the place of each probe's lookup.
func (e *estimate) move(probes []probe, stage int) {
	for i := range probes {
		p := &probes[i]
		u := &e.uses[p.tile%32][stage%maxViews]
		step, at := &u.steps[p.node.arc.Exit()], &p.node.places[uint(u.place)%maxLookups]
		before := pattern.Cells(*at)
		after := before ^ step.both
		carry := uint32((before&step.beforeFrom).Len()*pattern.MaxTiles + (after & step.beforeTo).Len())
		order := u.carries[carry*u.orders+uint32(uint16(*at>>orderShift))]
		*at = *at>>valueShift<<valueShift | place(order)<<orderShift | place(after)
		p.use, p.entry, p.order, p.blank = u, u.Set(after), order, step.blank
	}
}

func findEntries(probes []probe) {
	for i := range probes {
		p := &probes[i]
		p.entry = p.use.RowOfSet(p.entry, p.blank)*p.use.rowBits + uint32(p.order)
	}
}

func load(probes []probe) {
	for i := range probes {
		p := &probes[i]
		p.entry = uint32(p.use.Entries[p.entry/8]) >> (p.entry % 8)
	}
}

// sift takes the entries into the nodes, and returns the probes that need another lookup.
func (e *estimate) sift(probes []probe, stage int, least uint64) []probe {
	kept := 0
	for _, p := range probes {
		// A value has risen just if its entry is now bit 1 of the old value plus 1.
		at := &p.node.places[uint(p.use.place)%maxLookups]
		fell := (uint64(*at>>63) ^ uint64(p.entry)) & 1
		*at += place(1+2*fell) << valueShift
		p.node.slack -= p.use.views & (fell - 1)
		probes[kept] = p
		kept += oneIf(p.node.fits(least)) & oneIf(e.uses[p.tile%32][stage%maxViews+1].views != 0)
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
