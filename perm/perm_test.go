package perm_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/perm"
)

// lehmer is the definition, in O(n²).
func lehmer(p []uint8) (rank, inversions uint64) {
	for i := range p {
		for _, later := range p[i:] {
			if later < p[i] {
				rank += perm.Count(len(p) - 1 - i)
				inversions++
			}
		}
	}
	return rank, inversions
}

func TestRanksFollowLexicographicOrder(t *testing.T) {
	var previous []uint8
	for rank := range perm.Count(7) {
		p := make([]uint8, 7)
		perm.Unrank(p, rank)
		if slices.Compare(previous, p) >= 0 || perm.Rank(p) != rank {
			t.Fatalf("rank %d is %v (ranked %d), after %v", rank, p, perm.Rank(p), previous)
		}
		previous = p
	}
	if want := []uint8{6, 5, 4, 3, 2, 1, 0}; !slices.Equal(previous, want) {
		t.Errorf("the last permutation is %v, want %v", previous, want)
	}
}

func TestRandomPermutationsMatchTheDefinition(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		var p []uint8
		for _, element := range random.Perm(random.IntN(17)) {
			p = append(p, uint8(element))
		}
		rank, inversions := lehmer(p)
		back := make([]uint8, len(p))
		perm.Unrank(back, rank)
		if perm.Rank(p) != rank || !slices.Equal(back, p) || perm.Parity(rank) != inversions%2 {
			t.Fatalf("%v: rank %d (want %d), back %v, parity %d of %d inversions",
				p, perm.Rank(p), rank, back, perm.Parity(rank), inversions)
		}
	}
}
