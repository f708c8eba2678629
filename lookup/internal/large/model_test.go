package large

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// eachTerm calls add with the terms of g's board, and how often each counts.
// It is the plain twin of the scorer.
func eachTerm(g *grid, tasks []task, add func(term, times int)) {
	pending := false
	for i, t := range tasks {
		tile, cell := t.tile, int(g.cellOf[t.tile])
		way, remote := g.offset(cell, tile), g.apart(tile, g.blankHome)
		add(stepTerm, way.steps())
		add(squareTerm, way.down*way.down+way.right*way.right)
		add(crossTerm, abs(way.down*way.right))
		add(remoteStepTerm, remote*way.steps())
		add(remoteTerm, remote*min(way.steps(), 1))
		add(tileTerm(way, g.edges(tile)), 1)
		add(blankTerm(g.offset(g.blank, cell), way), 1)
		for _, other := range tasks[:i] {
			if apart := g.offset(cell, int(g.cellOf[other.tile])); paired(apart) {
				for _, term := range pairTerms(way, apart, g.offset(tile, other.tile)) {
					add(term, 1)
				}
			}
		}
		if !pending && cell != tile {
			pending = true
			add(fetchTerm, g.apart(g.blank, cell))
			add(carryTerm, way.steps())
			if t.endsLine() {
				add(taskTerm, 1)
			}
		}
		if pending {
			add(taskTerm, 1)
			if t.endsLine() {
				add(lineTerm, 1)
			}
		}
	}
}

// boardOf returns a new grid with the board of one of a beam's children.
func boardOf(b *beam, c child) *grid {
	var way branch
	b.remember(c, &way)
	g := b.clone()
	back := slices.Clone(b.trail[way.fork-1 : len(b.trail)-1])
	slices.Reverse(back)
	for _, cell := range append(back, way.cells...) {
		g.slide(move(slices.Index(g.step[:], int(cell)-g.blank)))
	}
	return g
}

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
