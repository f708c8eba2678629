package fifteen

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/prefetch"
	"github.com/slidedb/slidedb/perm/board"
)

// Where advance is assembly, the other tests never run its twin.
func TestAdvanceAgreesWithItsTwinInGo(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for _, size := range []string{"4x4", "3x5", "7x2"} {
		goal := must(board.ParseSize(size)).Standard()
		s, b := smallSearcher(goal), board.NewPuzzle(goal).Shuffle(random)
		root, estimates, err := s.start(b)
		if err != nil {
			t.Fatal(err)
		}
		search := &method.Deepening{Board: b, LowerBound: slices.Max(estimates[:]) + 8}
		w := (&round{searcher: s, Deepening: search, automaton: s.avoidingDetours()}).newWalker()
		tries, compared := w.begin(root, estimates), 0
		for depth := 0; len(tries) > 0; depth++ {
			tries = tries[:min(len(tries), batchLen)]
			for side := range s.views {
				v, before, n := &s.views[side], w.levels[depth].states[side], len(tries)
				gotStates, wantStates, probes := make([]state, n), make([]state, n), make([]prefetch.Entry, n)
				got := v.advance(slices.Clone(tries), before, gotStates, probes)
				want := v.advanceInGo(slices.Clone(tries), before, wantStates, probes)
				if !slices.Equal(got, want) || !slices.Equal(gotStates, wantStates) {
					t.Fatalf("%v: they differ at depth %d in view %d", b, depth, side)
				}
				compared += n
			}
			tries = w.expand(depth, tries)
		}
		w.release()
		if compared < 1000 {
			t.Errorf("%v: only %d moves were compared", b, compared)
		}
	}
}
