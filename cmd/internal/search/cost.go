package search

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/perm/board"
)

// A Cost is the mean effort of one method on boards at one distance.
type Cost struct {
	Method                                  Method
	Distance, Boards                        int
	MeanLength, MeanExpanded, MeanGenerated float64
}

// Workers returns how many searches to run at once so that memory stays bounded.
func Workers(a Algorithm, size board.Size) int {
	if a.KeepsBoards() && size.Cells() > 9 {
		return 1
	}
	return runtime.GOMAXPROCS(0)
}

// Measure solves boards that are all at one distance from the goal.
func Measure(ctx context.Context, goal board.Board, metric board.Metric, method Method, maxNodes uint64, boards []board.Board, distance int) (Cost, error) {
	workers := Workers(method.Algorithm, goal.Size())
	sums := make([][3]uint64, workers)
	group, ctx := errgroup.WithContext(ctx)
	for w := range workers {
		group.Go(func() error {
			s := New(goal, metric, method)
			s.MaxNodes = maxNodes
			for i := w; i < len(boards); i += workers {
				r, err := s.Search(ctx, boards[i])
				if err != nil {
					return err
				}
				sums[w] = [3]uint64{sums[w][0] + uint64(metric.Length(r.Moves)), sums[w][1] + r.Expanded, sums[w][2] + r.Generated}
			}
			return nil
		})
	}
	err := group.Wait()
	mean := func(i int) float64 {
		var total uint64
		for _, sum := range sums {
			total += sum[i]
		}
		return float64(total) / float64(len(boards))
	}
	return Cost{method, distance, len(boards), mean(0), mean(1), mean(2)}, err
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
