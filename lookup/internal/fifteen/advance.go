package fifteen

import "github.com/slidedb/slidedb/lookup/internal/detour"

// This is the inner loop of the search. Nearly every entry that it needs is a cache miss. So
// it works out the addresses for a whole batch of moves first, and then loads them in a loop
// so short that the processor waits for dozens at once. No loop has a branch to mispredict.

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

// A probe is the look-up that one try needs.
type probe struct {
	entry   uint32 // its number in its table, and then its value in the lowest bit
	pattern uint32
}

// advance makes the tries from the states before, into those after, and returns the ones that
// keep within the bound.
func (v *view) advance(tries []try, before, after []state, probes []probe) []try {
	v.move(tries, before, after, probes)
	v.load(probes[:len(tries)])
	return v.sift(tries, after, probes)
}

func (v *view) move(tries []try, before, after []state, probes []probe) {
	after, probes = after[:len(tries)], probes[:len(tries)]
	for i, t := range tries {
		from, to, step := &before[t>>(v.stateShift&63)&placeMask], &after[i], &v.steps[t.arc().Exit()]
		tile, passed := from.tiles>>(step.toShift&63)&15, from.tiles>>(step.between&63)&step.passed
		p, gain := v.patternOf[tile]&3, &step.passing[tile]
		place := from.places[p] ^ step.covered + uint32(gain[passed&15]+gain[passed>>4&15]+gain[passed>>8&15])
		to.places, to.tiles = from.places, from.tiles^tile*step.cells
		to.places[p] = place
		probes[i] = probe{uint32(v.rowsOf[place>>16].at(int(step.toShift/4)))*v.rowBits[p] + place&0xFFFF, uint32(p)}
	}
}

func (v *view) load(probes []probe) {
	for i, p := range probes {
		probes[i].entry = uint32(v.entries[p.pattern&3][p.entry/8]) >> (p.entry % 8)
	}
}

func (v *view) sift(tries []try, after []state, probes []probe) []try {
	after, probes = after[:len(tries)], probes[:len(tries)]
	kept, one := 0, try(1)<<(v.stateShift&63)
	for i, t := range tries {
		// A value has risen just if its entry is now bit 1 of the old value plus 1.
		p, values := probes[i], &after[i].places[valuesAt]
		fell := (*values>>(8*p.pattern&31+1) ^ p.entry) & 1
		*values += uint32(valueChanges[(2*p.pattern+fell)&7])
		tries[kept] = t&^(placeMask*one) | try(i)*one
		kept += int(^*values >> 31)
	}
	return tries[:kept]
}

// valueChanges has what a state's values gain when each pattern's rises, and when it falls.
var valueChanges = [8]int32{1 - 1<<spareShift, -1, 1<<8 - 1<<spareShift, -1 << 8, 1<<16 - 1<<spareShift, -1 << 16}
