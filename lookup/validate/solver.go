package validate

import (
	"context"
	"fmt"
	"iter"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// CaseOptions says which boards Cases draws.
type CaseOptions struct {
	Count        int
	Seed         uint64
	SolvableOnly bool
}

// Cases draws distinct boards to test a solver on: as evenly over the distances as
// their numbers allow, from the goal itself to the hardest, and then one in twenty
// that are unsolvable. If there are fewer than Count boards it returns them all.
func Cases(ctx context.Context, table *lookup.Table, options CaseOptions) ([]board.Board, error) {
	if options.Count < 1 || options.Count > lookup.MaxSample {
		return nil, fmt.Errorf("the count is %d, but must be from 1 to %d", options.Count, lookup.MaxSample)
	}
	stats, err := table.Stats(ctx, nil)
	if err != nil {
		return nil, err
	}
	half, unsolvable := int(stats.Positions), 0
	if !options.SolvableOnly && options.Count > 2 {
		unsolvable = min(max(1, options.Count/20, options.Count-half), half)
	}
	samples := make([]lookup.SampleOptions, 0, len(stats.Histogram)+1)
	for distance, count := range spread(min(options.Count-unsolvable, half), stats.Histogram) {
		samples = append(samples, lookup.SampleOptions{Count: count, Distance: &lookup.Range{Min: distance, Max: distance}})
	}
	var cases []board.Board
	for _, sample := range append(samples, lookup.SampleOptions{Count: unsolvable, Unsolvable: true}) {
		sample.Seed = options.Seed
		boards, err := table.Sample(ctx, sample)
		if err != nil {
			return nil, err
		}
		cases = append(cases, boards...)
	}
	return cases, nil
}

// spread deals count boards, which must exist, over the distances in rounds. The last
// round goes to distances that are evenly spaced.
func spread(count int, histogram []uint64) []int {
	dealt := make([]int, len(histogram))
	var open []int
	for count > 0 {
		open = open[:0]
		for distance, exist := range histogram {
			if uint64(dealt[distance]) < exist {
				open = append(open, distance)
			}
		}
		round := min(count, len(open))
		for i := range round {
			dealt[open[i*(len(open)-1)/max(round-1, 1)]]++
		}
		count -= round
	}
	return dealt
}

// AllBoards yields every board of a size, solvable or not, in order of rank.
func AllBoards(size board.Size) iter.Seq[board.Board] {
	return func(yield func(board.Board) bool) {
		for _, b := range size.Boards(0) {
			if !yield(b) {
				return
			}
		}
	}
}

// Solver grades a Go function on some boards: slices.Values of what Cases returns,
// say, or AllBoards. A panic in the function is a Crash.
func (g Grader) Solver(ctx context.Context, table *lookup.Table, boards iter.Seq[board.Board], solve func(board.Board) string) (*Summary, error) {
	grade := func(b board.Board) (r Result, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				r, err = g.Fail(table, b, "", Crash, fmt.Sprint("it panicked: ", cause))
			}
		}()
		return g.Grade(table, b, solve(b))
	}
	summary := new(Summary)
	for b := range boards {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		result, err := grade(b)
		if err != nil {
			return nil, err
		}
		summary.Add(result)
	}
	return summary, nil
}
