package search

import (
	"context"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/perm/board"
)

// A Cost is the mean effort of one method on boards at one distance.
type Cost struct {
	Method                                  Method
	Distance, Boards                        int
	MeanLength, MeanExpanded, MeanGenerated float64
}

// smallGraphCells is the most cells at which a graph search is sure to stay within megabytes.
const smallGraphCells = 9

// RunsAlone reports whether a search may need so much memory that no other should run beside it.
func (a Algorithm) RunsAlone(size board.Size) bool {
	return !a.Iterative() && size.Cells() > smallGraphCells
}

// A Sample is some boards that are all at one distance from a goal.
type Sample struct {
	Goal     board.Board
	Metric   board.Metric
	Distance int
	Boards   []board.Board
}

// Measure solves each board of a sample.
func Measure(ctx context.Context, sample Sample, method Method, limits Limits) (Cost, error) {
	workers := runtime.GOMAXPROCS(0)
	if method.Algorithm.RunsAlone(sample.Goal.Size()) {
		workers = 1
	}
	var length, expanded, generated atomic.Uint64
	group, ctx := errgroup.WithContext(ctx)
	for w := range workers {
		group.Go(func() error {
			s := New(sample.Goal, sample.Metric, method)
			s.Limits = limits
			for i := w; i < len(sample.Boards); i += workers {
				r, err := s.Search(ctx, sample.Boards[i])
				if err != nil {
					return err
				}
				length.Add(uint64(sample.Metric.Length(r.Moves)))
				expanded.Add(r.Expanded)
				generated.Add(r.Generated)
			}
			return nil
		})
	}
	err := group.Wait()
	mean := func(total *atomic.Uint64) float64 { return float64(total.Load()) / float64(len(sample.Boards)) }
	return Cost{method, sample.Distance, len(sample.Boards), mean(&length), mean(&expanded), mean(&generated)}, err
}

// BranchingFactor returns the b for which a uniform tree as deep as the distance has
// as many nodes below its root as were generated: b + b² + … + b^d. There is none at
// distance 0.
func (c Cost) BranchingFactor() (b float64, ok bool) {
	low, high := 0.0, c.MeanGenerated
	for range 100 {
		b = (low + high) / 2
		nodes := 0.0
		for range c.Distance {
			nodes = (nodes + 1) * b
		}
		if nodes < c.MeanGenerated {
			low = b
		} else {
			high = b
		}
	}
	return high, c.Distance > 0
}
