package fifteen

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

// A searcher solves the boards of one goal, which must be solvable. It is safe for
// concurrent use.
type searcher struct {
	tables *pattern.Tables
	goal   board.Board
	order  detour.Order
	exits  detour.Exits
	views  []view

	avoidingDetours func() *detour.Automaton
	batchLen        int // which a benchmark changes
}

// longestDetour is as long as the automaton can be made in a few milliseconds.
const longestDetour = 10

// newSearcher returns the searcher for a goal of the tables' layout.
func newSearcher(t *pattern.Tables, goal board.Board, order detour.Order) *searcher {
	s := &searcher{tables: t, goal: goal, order: order, exits: detour.ExitsOf(goal.Size(), order), batchLen: batchLen}
	s.avoidingDetours = sync.OnceValue(func() *detour.Automaton { return detour.Avoiding(&s.exits, longestDetour) })
	_, turns := symmetry.TurnsOf(goal)
	for side, turn := range turns[:min(len(turns), 2)] {
		s.views = append(s.views, newView(t, side, turn, &s.exits))
	}
	return s
}

// longRound is the size of a round of IDA*, in nodes, after which the search is worth more cores.
const longRound = 100_000

// first returns the first of the optimal solutions.
func (s *searcher) first(ctx context.Context, search *method.Deepening) (board.Moves, error) {
	root, estimates, err := s.start(search.Board)
	if err != nil {
		return nil, err
	}
	search.LowerBound = max(search.LowerBound, estimates[0], estimates[1])
	moves, err := search.First(2, maxDistance, func(lastNodes uint64) ([]board.Moves, uint64, error) {
		r := &round{searcher: s, Deepening: search, ctx: ctx, automaton: s.avoidingDetours()}
		solutions, err := r.run(root, estimates, lastNodes > longRound)
		return solutions, r.generated.Load(), err
	})
	if errors.Is(err, method.ErrExhausted) {
		return nil, s.tables.Wrong("it leads to no solution of %v", search.Board)
	}
	return moves, err
}

// all returns, in order, the optimal solutions of a board whose distance is the LowerBound.
func (s *searcher) all(ctx context.Context, search *method.Deepening) ([]board.Moves, error) {
	root, estimates, err := s.start(search.Board)
	if err != nil {
		return nil, err
	}
	r := &round{searcher: s, Deepening: search, ctx: ctx, automaton: detour.Avoiding(&s.exits, detour.OnlyUndoing), wantsAll: true}
	const sharedGap = 8 // between estimate and distance, from which the round is long
	return r.run(root, estimates, search.LowerBound-estimates[0] >= sharedGap)
}

// start returns a board's state and estimate in each view.
func (s *searcher) start(b board.Board) (root [2]state, estimates [2]int, err error) {
	err = s.tables.Guard(func() error {
		for i := range s.views {
			if root[i], estimates[i], err = s.views[i].start(b, s.goal); err != nil {
				return err
			}
		}
		return nil
	})
	return root, estimates, err
}

// A round is one search of all the paths that the estimates keep within a bound.
type round struct {
	*searcher
	*method.Deepening
	ctx       context.Context
	automaton *detour.Automaton
	wantsAll  bool // whether to go on after the first solution

	generated atomic.Uint64
}

// taskLevel is how wide a level must be before it is shared out, and taskLen the tries in a
// share. A level grows at most threefold, so its places fit placeBits.
const taskLevel, taskLen = 1024, 4

// run returns the solutions, in order, that are as long as the bound.
func (r *round) run(root [2]state, estimates [2]int, shared bool) ([]board.Moves, error) {
	if r.LowerBound == 0 {
		return []board.Moves{{}}, nil
	}
	w := r.newWalker()
	defer w.release()
	depth, tries := 0, w.begin(root, estimates)
	err := r.tables.Guard(func() error {
		for ; shared && len(tries) < taskLevel && depth+1 < r.LowerBound; depth++ {
			tries = w.expand(depth, tries)
		}
		if shared {
			return w.report()
		}
		return w.walk(depth, tries)
	})
	if err != nil || !shared {
		return w.solutions, err
	}
	return r.share(w, depth, tries)
}

// share walks on from a level on all cores.
func (r *round) share(top *walker, depth int, tries []try) ([]board.Moves, error) {
	return parallel.Round((len(tries)+taskLen-1)/taskLen, r.wantsAll, func() func(parallel.Task) ([]board.Moves, error) {
		return func(task parallel.Task) ([]board.Moves, error) {
			w := r.newWalker()
			defer w.release()
			w.task, w.above, w.aboveDepth = task, top, depth
			share := tries[task.Number*taskLen : min((task.Number+1)*taskLen, len(tries))]
			err := r.tables.Guard(func() error { return w.walk(depth, share) })
			return w.solutions, err
		}
	})
}
