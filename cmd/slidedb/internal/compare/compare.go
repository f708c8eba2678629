// Package compare runs several textbook searches on the same boards, at each of some distances.
package compare

import (
	"context"
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/lookup"
)

// Options say what to compare.
type Options struct {
	Algorithms  []search.Algorithm
	Heuristics  []search.Heuristic
	Conventions search.Conventions
	Limits      search.Limits
}

// methods returns every algorithm with every heuristic that it has a use for.
func (o Options) methods() (methods []search.Method) {
	for _, algorithm := range o.Algorithms {
		for _, heuristic := range o.Heuristics {
			methods = append(methods, search.NewMethod(algorithm, heuristic, o.Conventions))
		}
	}
	return slices.Compact(methods)
}

// A Comparison is of boards that share a goal and a metric.
type Comparison struct {
	solver  *lookup.Solver
	samples []search.Sample // by distance
	costs   []search.Cost   // by distance, and within that by method
}

// Run measures every method on the boards of each comparison.
func Run(ctx context.Context, comparisons []*Comparison, o Options, progress lookup.Progress) error {
	methods := o.methods()
	var done, total uint64
	for _, c := range comparisons {
		total += uint64(len(c.samples) * len(methods))
	}
	for _, c := range comparisons {
		for _, sample := range c.samples {
			for _, method := range methods {
				cost, err := search.Measure(ctx, sample, method, o.Limits)
				if err != nil {
					return fmt.Errorf("at distance %d: %w", sample.Distance, err)
				}
				c.costs = append(c.costs, cost)
				done++
				progress(done, total)
			}
		}
	}
	return nil
}
