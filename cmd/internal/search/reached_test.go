package search

import (
	"math/rand/v2"
	"testing"
)

// A map is the naive twin. Keys are few, so that many come again, and so are hashes, so that many collide.
func TestReachedIsAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var table reached[uint64]
	for range 3 {
		twin, nodes := map[uint64]int32{}, []node[uint64]{}
		for place := int32(1); place < 5000; place++ {
			key := random.Uint64N(2000)
			s := table.find(key, -uint32(key%97), nodes)
			if s.place != twin[key] {
				t.Fatalf("%d has the place %d, want %d", key, s.place, twin[key])
			}
			s.place, twin[key], nodes = place, place, append(nodes, node[uint64]{key: key})
		}
		table.clear()
	}
}

// BenchmarkReached meets as many boards as 3x3 has, each twice on average.
func BenchmarkReached(b *testing.B) {
	keys, random := make([]uint64, 2*181440), rand.New(rand.NewPCG(1, 2))
	for i := range keys {
		keys[i] = random.Uint64N(181440) * 378_401
	}
	b.Run("table", func(b *testing.B) {
		var table reached[uint64]
		var nodes []node[uint64]
		for hash := (inWord{}).hash; b.Loop(); table.clear() {
			nodes = nodes[:0]
			for _, key := range keys {
				if s := table.find(key, hash(key), nodes); s.place == 0 {
					nodes = append(nodes, node[uint64]{key: key})
					s.place = int32(len(nodes))
				}
			}
		}
	})
	b.Run("map", func(b *testing.B) {
		var nodes []node[uint64]
		for twin := map[uint64]int32{}; b.Loop(); clear(twin) {
			nodes = nodes[:0]
			for _, key := range keys {
				if _, ok := twin[key]; !ok {
					nodes = append(nodes, node[uint64]{key: key})
					twin[key] = int32(len(nodes))
				}
			}
		}
	})
}
