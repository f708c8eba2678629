package twentyfour

import (
	"errors"
	"math"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
)

// A forecast is about how large a round will be.
type forecast struct {
	nodes float64
	work  float64 // its nodes and its lookups, which cost about the same
}

// predict forecasts a round from a sample of its tree, after Knuth (1975) and Chen (1992). It goes
// breadth first, keeps about width tries of each level, and lets each stand for those it dropped.
// Its arithmetic rounds each product, so that it is the same on every processor.
func (p *problem) predict(e *estimate, bound int, margin float64, width int) (f forecast, err error) {
	if bound < e.value() {
		return f, nil
	}
	r := &round{problem: p, estimate: e, automaton: detour.Avoiding(p.exits, shortDetour), bound: bound, margin: margin}
	w := r.newWalker()
	tries := w.begin()
	weights := slices.Repeat([]float64{1}, len(tries))
	err = p.tables.Guard(func() (err error) {
		for depth := 0; len(tries) > 0; depth++ {
			for _, weight := range weights {
				f.nodes += weight
			}
			if tries, err = w.expand(depth, tries); err != nil {
				return err
			}
			tries, weights = thin(tries, weights, w.levels[depth+1].nodes, width)
		}
		return nil
	})
	f.work = f.nodes * (1 + float64(w.unreportedLookups)/float64(w.unreportedNodes))
	return f, w.finish(err)
}

// slackGrowth is about how many times larger a node's subtree is for each unit of slack.
const slackGrowth = 5

// thin keeps about width of the tries from some nodes, and returns their weights. It takes them at
// even steps, and the more of them the larger their subtrees.
func thin(tries []try, nodeWeights []float64, nodes []node, width int) (kept []try, weights []float64) {
	sizes, total := make([]float64, len(tries)), 0.0
	for i, t := range tries {
		sizes[i] = nodeWeights[t.parent]
		for range nodes[t.parent].leastSlack() {
			sizes[i] *= slackGrowth
		}
		total += sizes[i]
	}
	kept, weights = tries[:0], make([]float64, 0, min(len(tries), width+1))
	step := total / float64(width)
	passed := step / 2
	for i, t := range tries {
		weight := nodeWeights[t.parent]
		if sizes[i] < step && len(tries) > width {
			passed += sizes[i]
			if passed < step {
				continue
			}
			passed -= step
			weight *= step / sizes[i]
		}
		kept, weights = append(kept, t), append(weights, weight)
	}
	return kept, weights
}

// leastSlack returns that of the view with the greatest value.
func (n *node) leastSlack() int {
	least := maxSlack
	for view := range maxViews {
		least = min(least, int(uint8(n.slack>>(8*view)))-noSlack)
	}
	return least
}

// firstEstimate returns the first split in two turns, which is as good a start as any.
func (p *problem) firstEstimate() *estimate {
	turns := len(p.views) / len(p.tables.Splits)
	if e := newEstimate(p.views[:min(turns, 2)]...); e != nil {
		return e
	}
	return newEstimate(p.views[0])
}

// chooseEstimate returns the views that promise a round the least work, since they differ greatly
// from board to board. It adds the view that saves most, until one plainly does not pay for its lookups.
func (p *problem) chooseEstimate(bound, width int) (*estimate, error) {
	const doubt = 1.4 // the factor by which forecasts often err
	best, leastWork := new(estimate), math.MaxFloat64
	for others := slices.Clone(p.views); len(others) > 0; {
		estimates, works, errs := make([]*estimate, len(others)), make([]float64, len(others)), make([]error, len(others))
		parallel.Each(len(others), 1, func() func(int) {
			return func(i int) {
				f := forecast{work: math.MaxFloat64}
				estimates[i] = newEstimate(append(slices.Clone(best.views), others[i])...)
				if estimates[i] != nil {
					f, errs[i] = p.predict(estimates[i], bound, 0, width)
				}
				works[i] = f.work
			}
		})
		if err := errors.Join(errs...); err != nil {
			return nil, err
		}
		i := slices.Index(works, slices.Min(works))
		if estimates[i] == nil || works[i]/doubt > leastWork {
			break
		}
		best, leastWork = estimates[i], works[i]
		others = slices.Delete(others, i, i+1)
	}
	return best, nil
}
