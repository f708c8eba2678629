package lookup

import (
	"context"

	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
)

// MaxSample is the most boards that one Sample can have.
const MaxSample = sample.Max

// SampleOptions says which boards to draw.
type SampleOptions struct {
	Count      int
	Distance   *Range // nil for any
	Unsolvable bool   // draw from the boards that cannot reach the goal
	// Even spreads the boards over the distances as evenly as their numbers allow, nearest first.
	// With no Distance it goes from the goal to the hardest, or to the solver's EasyDistance.
	Even      bool
	BlankHome bool          // only boards with the blank in the same cell as the goal
	Exclude   []board.Board // boards to leave out
	Seed      uint64
	Progress  Progress
}

// Sample draws distinct boards, in random order unless they are Even. A seed gives the same
// boards on every platform and in every release. Asking for more than exist is an error that
// says how many do.
//
// The draw is uniform over the boards that fit, and a larger Count only adds to it, except by
// distance where there is no complete table. There each board is proved to be at such a distance
// but some are likelier than others, and a range is covered evenly; a distance out of reach is an
// error that says which can be had.
func (s *Solver) Sample(ctx context.Context, options SampleOptions) ([]board.Board, error) {
	return s.sample(ctx, options, false)
}

// Spread is an Even Sample, to test a solver on. If there are fewer than count boards it
// returns them all.
func (s *Solver) Spread(ctx context.Context, count int, distance *Range, seed uint64) ([]board.Board, error) {
	return s.sample(ctx, SampleOptions{Count: count, Distance: distance, Even: true, Seed: seed}, true)
}

func (s *Solver) sample(ctx context.Context, o SampleOptions, orFewer bool) ([]board.Board, error) {
	options := sample.Options{
		Count: o.Count, Unsolvable: o.Unsolvable, Even: o.Even, BlankHome: o.BlankHome,
		Exclude: make(map[board.Board]bool, len(o.Exclude)), Seed: o.Seed, Progress: o.Progress, OrFewer: orFewer,
	}
	if o.Distance != nil {
		options.Distance = new(o.Distance.span())
	}
	for _, b := range o.Exclude {
		options.Exclude[b] = true
	}
	if err := options.Check(); err != nil {
		return nil, err
	}
	return s.method.Sample(ctx, options)
}
