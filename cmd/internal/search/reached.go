package search

// A reached finds the latest node of each board: a hash table with linear probing. Unlike a
// map, it holds no second copy of a key, and finds a board or room for it in one look. A map
// takes over half as long again, in the step that BFS and DFS repeat most.
type reached[K comparable] struct {
	slots []slot // a power of two of them, at most three quarters in use
	used  int
}

type slot struct {
	hash  uint32
	place int32 // in the list of nodes, counted from 1 so that 0 is a free slot
}

// find returns a board's slot. If that is free, the caller must give it a place.
func (t *reached[K]) find(key K, hash uint32, nodes []node[K]) *slot {
	if 4*t.used >= 3*len(t.slots) {
		t.grow()
	}
	for i, mask := hash, uint32(len(t.slots)-1); ; i++ {
		switch s := &t.slots[i&mask]; {
		case s.place == 0:
			s.hash = hash
			t.used++
			return s
		case s.hash == hash && nodes[s.place-1].key == key:
			return s
		}
	}
}

func (t *reached[K]) grow() {
	old := t.slots
	t.slots = make([]slot, max(2*len(old), 64))
	mask := uint32(len(t.slots) - 1)
	for _, s := range old {
		if s.place == 0 {
			continue
		}
		i := s.hash
		for t.slots[i&mask].place != 0 {
			i++
		}
		t.slots[i&mask] = s
	}
}

func (t *reached[K]) clear() {
	clear(t.slots)
	t.used = 0
}
