package large

import (
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

const (
	gameWidth     = 100 // of the beam whose positions are learned from
	firstDepth    = 8   // from which they are
	depthsPerLook = 5
	lookWidth     = 16 // of the look-ahead that values each of them
	lookDepth     = 24 // in single-tile moves
	groupSize     = 4  // the number of positions of one depth that are compared
	// The weights of an equation for a whole solution's length, and of one for a comparison.
	lengthShare, comparisonShare = 0.07, 1.5
	// roundInertia is added to the inertia each round. Smaller steps average out the noise.
	roundInertia = 2000
)

// A Fit trains a model from nothing, by value iteration. Each round solves random
// boards, looks ahead from positions that the beam had to choose between, and
// moves the weights by least squares towards what it saw there.
type Fit struct {
	Narrow    bool // whether the model is for boards of up to narrowSide lines
	Metric    board.Metric
	Rounds    int
	Equations int // in each round
	// Played is told of each round's solutions: their length, as a multiple of the
	// Manhattan distance.
	Played func(round int, length float64)
}

// Run returns the model as its file holds it.
func (fit Fit) Run() ([]byte, error) {
	sizes := []string{"5x5", "6x6", "7x7", "6x6", "8x8", "5x5", "4x7"}
	if fit.Narrow {
		sizes = []string{"2x12", "3x9", "2x18", "3x14"}
	}
	f := newFitter(fit.Metric)
	for round := range fit.Rounds {
		tables, length, manhattan := newTables(f.model()), 0, 0
		f.equations = nil
		for game := 0; len(f.equations) < fit.Equations; game++ {
			size, err := board.ParseSize(sizes[game%len(sizes)])
			if err != nil {
				return nil, fmt.Errorf("a size to learn from: %w", err)
			}
			g := newGrid(board.NewPuzzle(size.Standard()).Shuffle(f.rng), size.Standard()).in(fit.Metric)
			// One goal in four has its blank anywhere.
			if game%4 == 3 {
				g = g.backward()
			}
			manhattan += g.manhattan()
			length += f.play(g, tables)
		}
		fit.Played(round, float64(length)/float64(manhattan))
		f.solve(roundInertia * float64(1+round))
	}
	return binary.Append(nil, binary.LittleEndian, f.model())
}

// newFitter starts from plain weights: a tile's way home, the order of the plan, and
// linear conflicts.
func newFitter(metric board.Metric) *fitter {
	f := &fitter{rng: rand.New(rand.NewPCG(1, 1)), twin: twins(), lookDepth: lookDepth}
	f.weights[stepTerm], f.weights[squareTerm], f.weights[fetchTerm], f.weights[taskTerm] = 0.6, 0.25, 0.2, 0.2
	f.weights[f.twin[conflictTerm(offset{}, offset{0, -1}, offset{0, 1})]] = 2
	if metric == board.MultiTile {
		// A slide does about as much as two moves.
		f.lookDepth /= 2
		for term := range f.weights {
			f.weights[term] /= 2
		}
	}
	return f
}

type vector [terms]float64

type fitter struct {
	rng       *rand.Rand
	twin      []int  // for each term, the first that symmetry makes equal to it
	weights   vector // in moves; only first twins count
	equations []equation
	lookDepth int
}

// An equation asks that a sum of weights change by so much.
type equation struct {
	terms  []int32
	times  []float32
	change float64
}

func (f *fitter) model() *model {
	var m model
	for term := range m {
		m[term] = int16(math.Round(f.weights[f.twin[term]] * unit))
	}
	return &m
}

// count adds the terms of a board to v, so many times.
func (f *fitter) count(v *vector, g *grid, tasks []task, share float64) {
	eachTerm(g, tasks, func(term, times int) { v[f.twin[term]] += share * float64(times) })
}

// equation asks that the weights of a less those of b be so many moves.
func (f *fitter) equation(a, b *vector, moves, share float64) equation {
	e := equation{change: moves * share}
	for term := noTerm + 1; term < terms; term++ {
		if times := (a[term] - b[term]) * share; times != 0 {
			e.terms, e.times = append(e.terms, int32(term)), append(e.times, float32(times))
			e.change -= times * f.weights[term]
		}
	}
	return e
}

// play solves a board, makes equations on the way, and returns the depth reached.
func (f *fitter) play(g *grid, t *tables) int {
	b, look := newBeam(g, modelStyle(t, gameWidth)), newBeam(g.clone(), modelStyle(t, lookWidth))
	tasks, limit := b.builder.tasks, 3*g.manhattan()
	b.target, look.target = len(tasks), len(tasks)
	var lengths []equation
	var solved vector
	goal := g.clone()
	goal.blank = goal.blankHome
	for _, t := range tasks {
		goal.put(t.tile, t.tile)
	}
	f.count(&solved, goal, tasks, 1)

	b.restart(position{next: b.scorer.misplaced(0)})
	for ; b.arrived < 0 && len(b.children) > 0 && len(b.trail) < limit; b.advance() {
		if len(b.trail) > firstDepth && f.rng.IntN(depthsPerLook) == 0 {
			lengths = append(lengths, f.equation(f.compare(b, look), &solved, -float64(len(b.trail)), lengthShare))
		}
	}
	for _, e := range lengths {
		e.change += lengthShare * float64(len(b.trail))
		if b.arrived >= 0 {
			f.equations = append(f.equations, e)
		}
	}
	return len(b.trail)
}

// compare makes equations for how some of a beam's children differ from their
// mean, and returns the terms of that mean.
func (f *fitter) compare(b, look *beam) *vector {
	var counts [groupSize]vector
	var values [groupSize]float64
	mean, meanValue := new(vector), 0.0
	for i := range groupSize {
		pick := f.rng.IntN(len(b.keys))
		if other := f.rng.IntN(len(b.keys)); b.keys[other] < b.keys[pick] {
			pick = other
		}
		g := boardOf(b, b.children[pick])
		f.count(&counts[i], g, b.builder.tasks, 1)
		copy(look.tileAt, g.tileAt)
		copy(look.cellOf, g.cellOf)
		look.blank = g.blank
		for look.restart(b.children[pick].position); len(look.keys) > 0; look.advance() {
			values[i] = float64(len(look.trail)) + float64(look.keys[look.best()]>>tieBits)/unit
			if look.arrived >= 0 || len(look.trail) == f.lookDepth {
				break
			}
		}
		meanValue += values[i] / groupSize
		for term, times := range &counts[i] {
			mean[term] += times / groupSize
		}
	}
	for i := range groupSize {
		f.equations = append(f.equations, f.equation(&counts[i], mean, values[i]-meanValue, comparisonShare))
	}
	return mean
}

// boardOf returns a new grid with the board of one of a beam's children.
func boardOf(b *beam, c child) *grid {
	var way branch
	b.remember(c, &way)
	g := b.clone()
	back := slices.Clone(b.trail[way.fork-1 : len(b.trail)-1])
	slices.Reverse(back)
	for _, cell := range append(back, way.cells...) {
		g.slideTo(int(cell))
	}
	return g
}
