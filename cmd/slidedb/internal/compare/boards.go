package compare

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// add puts boards into the sample of their distance.
func (c *Comparison) add(distance int, boards ...board.Board) {
	i, found := slices.BinarySearchFunc(c.samples, distance, func(s search.Sample, d int) int { return s.Distance - d })
	if !found {
		c.samples = slices.Insert(c.samples, i, search.Sample{Goal: c.solver.Goal(), Metric: c.solver.Metric(), Distance: distance})
	}
	c.samples[i].Boards = append(c.samples[i].Boards, boards...)
}

// The default distances go as far as the blind searches are quick. That is less far where
// boards have more successors, or where there are too many for a complete table.
var usualDistances, nearDistances = lookup.Range{Min: 2, Max: 24}, lookup.Range{Min: 2, Max: 12}

// Draw returns a comparison of random boards: count at each distance, or all where there are
// fewer. The distances may be nil for the default.
func Draw(ctx context.Context, solver *lookup.Solver, distances *lookup.Range, count int, seed uint64) (*Comparison, error) {
	switch {
	case distances != nil:
	case solver.Traits().Complete && solver.Metric() == board.SingleTile:
		distances = &usualDistances
	default:
		distances = &nearDistances
	}
	c := &Comparison{solver: solver}
	if solver.Traits().Complete {
		return c, c.drawFromTable(ctx, *distances, count, seed)
	}
	return c, c.drawBySearch(ctx, *distances, count, seed)
}

func only(distance int) *lookup.Range { return &lookup.Range{Min: distance, Max: distance} }

func (c *Comparison) drawFromTable(ctx context.Context, distances lookup.Range, count int, seed uint64) error {
	stats, err := record.NewStats(ctx, c.solver, nil)
	if err != nil {
		return err
	}
	if distances.Min > stats.Diameter {
		return fmt.Errorf("no board is at distance %v: the greatest is %d", distances, stats.Diameter)
	}
	for distance := distances.Min; distance <= min(distances.Max, stats.Diameter); distance++ {
		options := lookup.SampleOptions{Count: min(count, int(stats.Histogram[distance])), Distance: only(distance), Seed: seed}
		boards, err := c.solver.Sample(ctx, options)
		if err != nil {
			return err
		}
		c.add(distance, boards...)
	}
	return nil
}

func (c *Comparison) drawBySearch(ctx context.Context, distances lookup.Range, count int, seed uint64) error {
	if distances.Contains(math.MaxInt32) {
		return fmt.Errorf("the distances %v need an upper end on %v", distances, c.solver.Goal().Size())
	}
	// An end that is out of reach is refused before any other is drawn.
	if _, err := c.solver.Sample(ctx, lookup.SampleOptions{Count: 1, Distance: only(distances.Max), Seed: seed}); err != nil {
		return err
	}
	for distance := distances.Min; distance <= distances.Max; distance++ {
		boards, err := c.solver.Spread(ctx, count, only(distance), seed)
		if err != nil {
			return err
		}
		if len(boards) == 0 {
			return fmt.Errorf("found no board at distance %d", distance)
		}
		c.add(distance, boards...)
	}
	return nil
}

var errLeftOut = errors.New("this board cannot reach the goal, so it is left out")

// Read returns a comparison for each goal and metric of a feed, with those of its boards that
// are at the distances, or with all if that is nil. It reports each record that has no place
// in one. Bad counts them, but for the unsolvable boards.
func Read(ctx context.Context, feed input.Feed, distances *lookup.Range) (comparisons []*Comparison, bad int, err error) {
	type puzzle struct {
		goal   board.Board
		metric board.Metric
	}
	byPuzzle := map[puzzle]*Comparison{}
	err = feed.Each(ctx, nil, func(it *input.Item) error {
		distance, err := provedDistance(ctx, it)
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case errors.Is(err, lookup.ErrUnsolvable):
			feed.Report(input.Item{File: it.File, Line: it.Line, Err: errLeftOut})
		case err != nil && tables.EndsRun(err):
			return err
		case err != nil:
			feed.Report(input.Item{File: it.File, Line: it.Line, Err: err})
			bad++
		case distances == nil || distances.Contains(distance):
			key := puzzle{it.Solver.Goal(), it.Solver.Metric()}
			if byPuzzle[key] == nil {
				byPuzzle[key] = &Comparison{solver: it.Solver}
				comparisons = append(comparisons, byPuzzle[key])
			}
			byPuzzle[key].add(distance, it.Board)
		}
		return nil
	})
	switch {
	case err != nil || len(comparisons) > 0:
	case distances != nil:
		err = fmt.Errorf("none of the boards is at distance %v", distances)
	default:
		err = errors.New("no board is left to compare the searches on")
	}
	return comparisons, bad, err
}

func provedDistance(ctx context.Context, it *input.Item) (int, error) {
	if it.Err != nil {
		return 0, it.Err
	}
	distance, err := it.Solver.Distance(ctx, it.Board)
	if err == nil && distance.Min < distance.Max {
		err = fmt.Errorf("%w, but lies from %d to %d", lookup.ErrUnproved, distance.Min, distance.Max)
	}
	return distance.Min, err
}
