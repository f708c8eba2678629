//go:build large

package large

import (
	"encoding/binary"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"
)

var (
	fitName   = flag.String("fit", "", "the model to fit and write: square or narrow")
	fitRounds = flag.Int("rounds", 20, "the number of rounds of -fit, each of some seconds")
	fitAfresh = flag.Bool("afresh", false, "start -fit from plain weights, as a change of the terms needs")
)

const (
	gameWidth      = 100 // of the beam whose positions are learned from
	lookWidth      = 16  // of the look-ahead that values each of them
	lookDepth      = 24
	groupSize      = 4 // the number of positions of one depth that are compared
	roundEquations = 30_000
	lengthShare    = 0.07 // of an equation for a whole solution's length, against one for a comparison
)

// TestLargeFit improves a model by value iteration. Each round solves random
// boards, looks ahead from positions that the beam had to choose between, and
// moves the weights by least squares towards what it saw there.
//
//	go test -tags large -run LargeFit -v ./lookup/internal/large -fit square
func TestLargeFit(t *testing.T) {
	stored, sizes := &squareModel, []string{"5x5", "6x6", "7x7", "6x6", "8x8", "5x5", "4x7"}
	switch *fitName {
	case "narrow":
		stored, sizes = &narrowModel, []string{"2x12", "3x9", "2x18", "3x14"}
	case "square":
	default:
		t.Skip("needs -fit square or -fit narrow")
	}
	f := fitter{rng: rand.New(rand.NewPCG(1, uint64(*fitRounds))), twin: twins()}
	if *fitAfresh {
		f.weights[stepTerm], f.weights[squareTerm], f.weights[fetchTerm], f.weights[taskTerm] = 0.6, 0.25, 0.2, 0.2
		f.weights[f.twin[conflictTerm(offset{}, offset{0, -1}, offset{0, 1})]] = 2
	} else {
		for term, weight := range stored.tables().model {
			f.weights[term] = float64(weight) / unit
		}
	}
	for round := range *fitRounds {
		tables, length, manhattan := newTables(f.model()), 0, 0
		f.equations = nil
		for game := 0; len(f.equations) < roundEquations; game++ {
			goal := standard(sizes[game%len(sizes)])
			g := newGrid(shuffled(f.rng, goal), goal)
			if game%4 == 3 {
				g = g.backward()
			}
			manhattan += g.manhattan()
			length += f.play(g, tables)
		}
		t.Logf("round %d: %.3f times the Manhattan distance", round, float64(length)/float64(manhattan))
		// Later rounds take smaller steps, which averages out their noise.
		f.solve(2000 * float64(1+round))
		if err := os.WriteFile("models/"+*fitName+".bin", must(binary.Append(nil, binary.LittleEndian, f.model())), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

type vector [terms]float64

type fitter struct {
	rng       *rand.Rand
	twin      []int  // for each term, the first that symmetry makes equal to it
	weights   vector // in moves; only first twins count
	equations []equation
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

	for b.restart(position{next: b.scorer.misplaced(0)}); b.arrived < 0 && len(b.children) > 0 && len(b.trail) < limit; b.advance() {
		if len(b.trail) > 8 && f.rng.IntN(5) == 0 {
			lengths = append(lengths, f.equation(f.compare(b, look), &solved, -float64(len(b.trail)), lengthShare))
		}
	}
	for _, e := range lengths {
		if e.change += lengthShare * float64(len(b.trail)); b.arrived >= 0 {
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
			if look.arrived >= 0 || len(look.trail) == lookDepth {
				break
			}
		}
		meanValue += values[i] / groupSize
		for term, times := range &counts[i] {
			mean[term] += times / groupSize
		}
	}
	for i := range groupSize {
		f.equations = append(f.equations, f.equation(&counts[i], mean, values[i]-meanValue, 1.5))
	}
	return mean
}

// solve changes the weights to fit the equations, by preconditioned conjugate
// gradients. The inertia holds each weight where it is.
func (f *fitter) solve(inertia float64) {
	const decay = 100 // draws the weights of rare terms towards 0
	var hold, diagonal, residual, direction, product vector
	for term := range terms {
		if hold[term] = inertia; term >= tileTerms {
			hold[term], residual[term] = inertia+decay, -decay*f.weights[term]
		}
	}
	diagonal = hold
	for _, e := range f.equations {
		for i, term := range e.terms {
			diagonal[term] += float64(e.times[i] * e.times[i])
			residual[term] += float64(e.times[i]) * e.change
		}
	}
	before := 1.0
	for range 40 {
		size, curvature := 0.0, 0.0
		for term, r := range &residual {
			size += r * r / diagonal[term]
		}
		for term := range terms {
			direction[term] = residual[term]/diagonal[term] + size/before*direction[term]
			product[term] = hold[term] * direction[term]
		}
		for _, e := range f.equations {
			sum := 0.0
			for i, term := range e.terms {
				sum += float64(e.times[i]) * direction[term]
			}
			for i, term := range e.terms {
				product[term] += float64(e.times[i]) * sum
			}
		}
		for term := range terms {
			curvature += direction[term] * product[term]
		}
		for term := range terms {
			f.weights[term] += size / curvature * direction[term]
			residual[term] -= size / curvature * product[term]
		}
		before = size
	}
}

// twins returns for each term the first one that must have the same weight, since
// it is the same but for a reflection, or seen from the other tile of the pair.
func twins() []int {
	twin := make([]int, terms)
	for term := range twin {
		twin[term] = term
	}
	first := func(term int) int {
		for twin[term] != term {
			term = twin[term]
		}
		return term
	}
	tie := func(a, b int) {
		a, b = first(a), first(b)
		twin[max(a, b)] = min(a, b)
	}
	flipped := func(o offset) offset { return offset{-o.down, o.right} }
	for _, way := range offsets(reach) {
		for edges := range 4 {
			tie(tileTerm(way, edges), tileTerm(way.transposed(), edges>>1|edges&1<<1))
		}
		for _, cell := range offsets(reach + 1) {
			tie(blankTerm(cell, way), blankTerm(flipped(cell), flipped(way)))
			tie(blankTerm(cell, way), blankTerm(cell.transposed(), way.transposed()))
			for _, home := range offsets(reach) {
				transposed := pairTerms(way.transposed(), cell.transposed(), home.transposed())
				transposed[0], transposed[1] = transposed[1], transposed[0]
				mirrored := pairTerms(flipped(way), flipped(cell), flipped(home))
				exchanged := pairTerms(way.plus(home).minus(cell), offset{}.minus(cell), offset{}.minus(home))
				for i, term := range pairTerms(way, cell, home) {
					tie(term, transposed[i])
					tie(term, mirrored[i])
					tie(term, exchanged[i])
				}
			}
		}
	}
	for term := range twin {
		twin[term] = first(term)
	}
	return twin
}
