package fifteen

import (
	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/prefetch"
)

// This is the inner loop of the search. Nearly every entry that it needs is a cache miss. So
// it works out the entries for a whole batch of moves first, prefetching them as it goes, and only
// then reads them. No loop has a branch to mispredict. On amd64 it has a twin in assembly.

// A try is a move from a node. Once made, it is the node that it leads to. From the low end
// it has an arc, and then three places in a level: of its state in each view, and of its parent.
type try uint64

const (
	arcBits     = 28
	placeBits   = 12
	placeMask   = 1<<placeBits - 1
	stateShift  = arcBits
	parentShift = stateShift + 2*placeBits
)

func (t try) arc() detour.Arc    { return detour.Arc(t) & (1<<arcBits - 1) }
func (t try) state(side int) int { return int(t>>(stateShift+side*placeBits)) & placeMask }
func (t try) parent() int        { return int(t >> parentShift) }

// advanceInGo makes the tries from the states before, into those after, and returns the ones that
// keep within the bound.
func (v *view) advanceInGo(tries []try, before, after []state, probes []prefetch.Entry) []try {
	after, probes = after[:len(tries)], probes[:len(tries)]
	for from := 0; from < len(tries); from += prefetch.Chunk {
		to := min(from+prefetch.Chunk, len(tries))
		v.move(tries[from:to], before, after[from:to], probes[from:to])
		prefetch.Start(&v.entries, probes[from:to])
	}
	return v.sift(tries, after, probes)
}

func (v *view) move(tries []try, before, after []state, probes []prefetch.Entry) {
	after, probes = after[:len(tries)], probes[:len(tries)]
	for i, t := range tries {
		from, to, step := &before[t>>(v.stateShift&63)&placeMask], &after[i], &v.steps[t.arc().Exit()]
		tile, passed := from.tiles>>(step.toShift&63)&15, from.tiles>>(step.between&63)&step.passed
		p, gain := v.patternOf[tile]&3, &step.passing[tile]
		place := from.places[p] ^ step.covered + uint32(gain[passed&15]+gain[passed>>4&15]+gain[passed>>8&15])
		to.places, to.tiles = from.places, from.tiles^tile*step.cells
		to.places[p] = place
		row := v.rowSet(p, uint16(place>>16)).at(step.rowShift)
		probes[i] = prefetch.Entry{Bit: row*v.rowBits[p] + place&0xFFFF, Table: uint32(p)}
	}
}

func (v *view) sift(tries []try, after []state, probes []prefetch.Entry) []try {
	after, probes = after[:len(tries)], probes[:len(tries)]
	kept, one := 0, try(1)<<(v.stateShift&63)
	for i, t := range tries {
		// A value has risen just if its entry is now bit 1 of the old value plus 1.
		p, values := probes[i], &after[i].places[valuesAt]
		fell := (*values>>((8*p.Table+1)&31) ^ v.entries.Load(p)) & 1
		*values += uint32(v.valueChanges[(2*p.Table+fell)&7])
		tries[kept] = t&^(placeMask*one) | try(i)*one
		kept += int(^*values >> 31)
	}
	return tries[:kept]
}
