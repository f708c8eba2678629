package slides

// This is the inner loop of the search. Nearly every entry that it needs is a cache miss. So
// it works out the addresses for a whole batch of slides first, and then loads them in a loop
// so short that the processor waits for dozens at once. No loop has a branch to mispredict.

// A node is a slide from its parent, and the line that this leads to.
type node struct {
	// In each view, the list, and above it the spare: how many more times the value may rise
	// before the bound is broken. Below 0, that sets the top bit.
	lists  [2]list
	parent uint32
	slide  uint8
}

const spareShift = listBits

// advance makes the slides of some nodes in one view, and returns those nodes that keep within
// the bound. Allowed is the highest value that the bound allows them.
func (v *view) advance(nodes, parents []node, side, allowed int, probes []uint64) []node {
	probes = probes[:len(nodes)]
	v.move(nodes, parents, side&1, probes)
	v.load(probes)
	return sift(nodes, side&1, allowed, probes)
}

// move sets each node's list, and its probe to the number of its entry.
func (v *view) move(nodes, parents []node, side int, probes []uint64) {
	probes = probes[:len(nodes)]
	for i := range nodes {
		n := &nodes[i]
		step := &v.steps[n.slide]
		l := step.apply(parents[n.parent].lists[side&1])
		n.lists[side&1], probes[i] = l, step.lineStart+v.index(l)
	}
}

// load puts each entry in the lowest bit of its probe.
func (v *view) load(probes []uint64) {
	entries := v.entries
	for i, at := range probes {
		probes[i] = uint64(entries[at/8]) >> (at % 8)
	}
}

func sift(nodes []node, side, allowed int, probes []uint64) []node {
	probes = probes[:len(nodes)]
	kept := 0
	for i := range nodes {
		// A value that has fallen is allowed less twice the spare. Bit 1 of that is expected.
		l := nodes[i].lists[side&1]
		rose := (list(allowed>>1) ^ l>>spareShift ^ list(probes[i])) & 1
		l -= rose << spareShift
		to := &nodes[kept]
		*to = nodes[i]
		to.lists[side&1] = l
		kept += int(^l >> 63)
	}
	return nodes[:kept]
}
