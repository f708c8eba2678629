// Package large solves boards of any size, for which no table can be made.
//
// An answer is worked at from both sides. Solutions come from construction
// (construct.go), which always ends, and from beam search (search.go, beam.go)
// under a fitted estimate of the distance (model.go, score.go). Lower bounds come
// from counting (bound.go) and from IDA* (exact.go), and in multi-tile moves from
// their twins (slides_bound.go, slides_exact.go). effort.go shares out the
// work. All of it is counted in nodes and computed in integers, so an answer is
// the same on every machine.
package large

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
)

// Optimal is the effort that searches until it has a proof.
const Optimal = 10

// A Searcher is the method.Searcher for a goal of any size. It is safe for concurrent use.
type Searcher struct {
	Goal   board.Board
	Metric board.Metric
	// Effort is from 0 to 9, or Optimal. Effort 0 only constructs. Each step up to 9
	// costs about three times the one before, and never makes an answer worse.
	Effort    int
	Searching func(method.Status) // if not nil, is told how a long search stands
}

func (s Searcher) grid(start board.Board) *grid { return newGrid(start, s.Goal).in(s.Metric) }

// Reach implements method.Searcher. The longer a side, the more slides a proof must try.
func (s Searcher) Reach() sample.Reach {
	const shortSide, middlingSide = 10, 32
	switch side := max(s.Goal.Size().Rows(), s.Goal.Size().Columns()); {
	case s.Metric == board.SingleTile:
		return sample.Reach{Easy: 30, Max: 40}
	case side <= shortSide:
		return sample.Reach{Easy: 12, Max: 16}
	case side <= middlingSide:
		return sample.Reach{Easy: 10, Max: 12}
	}
	return sample.Reach{Easy: 7, Max: 8}
}

// Solve implements method.Searcher. It returns a solution however early the context ends.
func (s Searcher) Solve(ctx context.Context, start board.Board) (method.Answer, error) {
	if s.Effort == Optimal {
		return s.Prove(ctx, start)
	}
	a := solve(ctx, s.grid(start), s.Effort)
	return a.exported(), context.Cause(ctx)
}

// Prove implements method.Searcher.
func (s Searcher) Prove(ctx context.Context, start board.Board) (method.Answer, error) {
	g := s.grid(start)
	// With an optimal solution in hand, the last and longest round is not needed.
	a := solve(ctx, g, usualEffort)
	for ctx.Err() == nil {
		if s.Searching != nil {
			s.Searching(method.Status{Board: start, Length: a.length(), LowerBound: a.bound})
		}
		if a.proved() {
			return a.exported(), nil
		}
		if path := findFromEasierEnd(ctx, g, a.bound); path != nil {
			a.path = path
		} else if ctx.Err() == nil {
			a.bound += a.boundStep()
		}
	}
	return a.exported(), context.Cause(ctx)
}

// solutionNodes is the budget for listing solutions at the usual effort.
const solutionNodes = 27 << 20

// EachSolution implements method.Searcher.
func (s Searcher) EachSolution(ctx context.Context, start board.Board, distance int, visit func(board.Moves)) error {
	limit := uint64(noLimit)
	if s.Effort != Optimal {
		limit = uint64(scaled(solutionNodes, s.Effort))
	}
	complete := newProver(ctx, s.grid(start), limit).round(distance, distance, func(path []move) bool {
		visit(exported(path))
		return true
	})
	switch {
	case complete:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return fmt.Errorf("%w for every move: the search for all solutions of %d moves was cut short", method.ErrUnproved, distance)
}

// SolutionsWithin returns all the optimal solutions, in the order of EachSolution, if plain
// IDA* finds them within so many nodes, and otherwise nil. It also returns the nodes spent.
func (s Searcher) SolutionsWithin(ctx context.Context, start board.Board, limit uint64) (all []board.Moves, nodes uint64) {
	g := s.grid(start)
	p := newProver(ctx, g, limit)
	keep := func(path []move) bool {
		all = append(all, exported(path))
		return true
	}
	for length := g.lowerBound(); all == nil; length++ {
		if !p.round(length, length, keep) {
			return nil, p.spent().nodes
		}
	}
	return all, p.spent().nodes
}

// Save fails, since there is no table.
func (s Searcher) Save(context.Context, string, func(done, total uint64)) error { return s.noTable() }

// Verify fails, since there is no table.
func (s Searcher) Verify(context.Context, func(done, total uint64)) (uint64, error) {
	return 0, s.noTable()
}

func (s Searcher) noTable() error {
	const limits = "tables stop at 25 cells, or for multi-tile moves at 12 cells and 4x4"
	return fmt.Errorf("%v is %w for a table of %v moves: %s", s.Goal.Size(), board.ErrTooLarge, s.Metric, limits)
}
