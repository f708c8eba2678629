package large

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestScoresAreThoseOfTheModel(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, size := range [][2]int{{2, 2}, {3, 3}, {2, 11}, {9, 3}, {5, 5}, {9, 10}} {
		goal := anyBoard(rng, size[0], size[1])
		g := newGrid(shuffled(rng, goal), goal)
		st := modelStyle(squareModel.tables(), 5)
		b := newBeam(g, st)
		b.target = math.MaxInt
		b.restart(position{next: b.scorer.misplaced(0)})
		differences := map[int64]bool{}
		for depth := 0; depth < 80 && len(b.children) > 0; depth++ {
			for i, c := range b.children {
				difference := b.keys[i] >> tieBits
				eachTerm(boardOf(b, c), b.builder.tasks, func(term, times int) { difference -= int64(st.tables.model[term]) * int64(times) })
				differences[difference] = true
			}
			b.advance()
		}
		if len(differences) != 1 {
			t.Errorf("%v: scores differ from the sums of their weights by %d amounts, want one constant", size, len(differences))
		}
	}
}

func TestNthAgreesWithSorting(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for range 500 {
		keys := make([]int64, 1+rng.IntN(60))
		spread := 1 + rng.Int64N(100)
		for i := range keys {
			keys[i] = rng.Int64N(spread) - spread/2
		}
		sorted, n := slices.Sorted(slices.Values(keys)), rng.IntN(len(keys))
		if got := nth(keys, n); got != sorted[n] {
			t.Fatalf("key %d of %v is %d", n, sorted, got)
		}
	}
}
