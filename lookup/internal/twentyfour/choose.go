package twentyfour

import (
	"errors"
	"math"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
)

// firstEstimate returns the first split in two turns, which is as good a start as any.
func (p *problem) firstEstimate() *estimate {
	turns := len(p.views) / len(p.tables.Splits)
	if e := newEstimate(p.views[:min(turns, 2)]...); e != nil {
		return e
	}
	return newEstimate(p.views[0])
}

// chooseEstimate returns the views that do best in a small round, since they differ greatly from
// board to board. It adds the view that saves most, for as long as one pays for its lookups.
func (p *problem) chooseEstimate(bound int) (*estimate, error) {
	var best *estimate
	var chosen []view
	leastWork := uint64(math.MaxUint64)
	for others := slices.Clone(p.views); len(others) > 0; {
		estimates, works, errs := make([]*estimate, len(others)), make([]uint64, len(others)), make([]error, len(others))
		parallel.Each(len(others), 1, func() func(int) {
			return func(i int) {
				estimates[i] = newEstimate(append(slices.Clone(chosen), others[i])...)
				works[i], errs[i] = p.trial(estimates[i], bound)
			}
		})
		if err := errors.Join(errs...); err != nil {
			return nil, err
		}
		i := slices.Index(works, slices.Min(works))
		if works[i] >= leastWork {
			break
		}
		best, leastWork, chosen = estimates[i], works[i], estimates[i].views
		others = slices.Delete(others, i, i+1)
	}
	return best, nil
}

// trial returns the work of a round that has no solution, with an estimate that may be nil.
func (p *problem) trial(e *estimate, bound int) (work uint64, err error) {
	if e == nil {
		return math.MaxUint64, nil
	}
	r := &round{problem: p, estimate: e, automaton: detour.Avoiding(p.exits, shortDetour), bound: bound}
	_, err = r.run()
	return r.nodes.Load() + r.lookups.Load(), err // a node costs about as much as a lookup
}
