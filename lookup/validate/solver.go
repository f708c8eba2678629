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
	Distance     *lookup.Range // only boards at these distances, and so none unsolvable; nil for any
}

// Cases draws distinct boards to test a solver on: as evenly over the distances as
// their numbers allow, from the goal itself to the hardest, and then one in twenty
// that are unsolvable. If there are fewer than Count boards it returns them all.
func Cases(ctx context.Context, truth lookup.Source, options CaseOptions) ([]board.Board, error) {
	solver := truth.Solver()
	if options.Count < 1 || options.Count > lookup.MaxSample {
		return nil, fmt.Errorf("the count is %d, but must be from 1 to %d", options.Count, lookup.MaxSample)
	}
	half, unsolvable := int(min(solver.Goal().Size().Count()/2, lookup.MaxSample)), 0
	if !options.SolvableOnly && options.Distance == nil && options.Count > 2 {
		unsolvable = min(max(1, options.Count/20, options.Count-half), half)
	}
	cases, err := solver.Spread(ctx, min(options.Count-unsolvable, half), options.Distance, options.Seed)
	if err != nil || unsolvable == 0 {
		return cases, err
	}
	others, err := solver.Sample(ctx, lookup.SampleOptions{Count: unsolvable, Unsolvable: true, Seed: options.Seed})
	if err != nil {
		return nil, err
	}
	return append(cases, others...), nil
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
func (g Grader) Solver(ctx context.Context, truth lookup.Source, boards iter.Seq[board.Board], solve func(board.Board) string) (*Summary, error) {
	truth = truth.Solver()
	grade := func(b board.Board) (r Result, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				r, err = g.Fail(ctx, truth, b, "", Crash, fmt.Sprint("it panicked: ", cause))
			}
		}()
		return g.Grade(ctx, truth, b, solve(b))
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
