package pattern

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store/blockfile"
)

// A Searcher solves the boards of one goal, which must be solvable. It is safe for
// concurrent use.
type Searcher struct {
	tables *Tables
	order  MoveOrder
	exits  exits
	views  []view

	batchLen int // which a benchmark changes
}

// NewSearcher returns the searcher for a goal of the tables' layout.
func (t *Tables) NewSearcher(goal board.Board, order MoveOrder) *Searcher {
	s := &Searcher{tables: t, order: order, exits: exitsOf(goal.Size(), order), batchLen: batchLen}
	_, turns := symmetry.TurnsOf(goal)
	for side, turn := range turns[:min(len(turns), 2)] {
		s.views = append(s.views, t.newView(side, goal, turn, &s.exits))
	}
	return s
}

// A Search is IDA* on one board. It can be broken off, and taken up again with other tables:
// with the moves in a fixed order, any admissible estimate finds the same first solution.
type Search struct {
	Board      board.Board
	LowerBound int    // what is proved so far
	Nodes      uint64 // generated so far
	// Spend, if not nil, is told now and then of the nodes generated since, by any of the
	// search's goroutines. An error from it ends the search.
	Spend func(nodes uint64) error
	// Raised, if not nil, is told of each new LowerBound of a long search.
	Raised func(lowerBound int)
}

// longRound is the size of a round of IDA*, in nodes, after which the search is worth more
// cores; and slowRound that after which it is worth telling of.
const longRound, slowRound = 20_000, 4_000_000

// First returns the first of the optimal solutions.
func (s *Searcher) First(ctx context.Context, search *Search) (board.Moves, error) {
	root, estimates, err := s.start(search.Board)
	if err != nil {
		return nil, err
	}
	search.LowerBound = max(search.LowerBound, estimates[0], estimates[1])
	for nodes := uint64(0); search.LowerBound < maxDistance; search.LowerBound += 2 {
		if nodes > slowRound && search.Raised != nil {
			search.Raised(search.LowerBound)
		}
		r := s.newRound(ctx, search, shortDetour)
		solutions, err := r.run(root, estimates, nodes > longRound)
		nodes = r.nodes.Load()
		search.Nodes += nodes
		if err != nil {
			return nil, err
		}
		if len(solutions) > 0 {
			return solutions[0], nil
		}
	}
	return nil, s.tables.wrong("it leads to no solution of %v", search.Board)
}

// All returns, in order, the optimal solutions of a board whose distance is the LowerBound.
func (s *Searcher) All(ctx context.Context, search *Search) ([]board.Moves, error) {
	root, estimates, err := s.start(search.Board)
	if err != nil {
		return nil, err
	}
	r := s.newRound(ctx, search, onlyUndoing)
	r.all = true
	return r.run(root, estimates, search.LowerBound-estimates[0] > 6)
}

// start returns a board's state and estimate in each view.
func (s *Searcher) start(b board.Board) (root [2]state, estimates [2]int, err error) {
	err = s.tables.guard(func() error {
		for i := range s.views {
			var ok bool
			if root[i], estimates[i], ok = s.views[i].start(b); !ok {
				return s.tables.wrong("its entries for %v do not lead to the goal", b)
			}
		}
		return nil
	})
	return root, estimates, err
}

// A round is one search of all the paths that the estimates keep within a bound.
type round struct {
	*Searcher
	*Search
	ctx       context.Context
	automaton *automaton
	all       bool // whether to go on after the first solution

	nodes atomic.Uint64
}

func (s *Searcher) newRound(ctx context.Context, search *Search, longestDetour int) *round {
	return &round{Searcher: s, Search: search, ctx: ctx, automaton: automatonOf(s.exits, longestDetour)}
}

// taskLevel is how wide a level must be before it is shared out, and taskLen the tries in a
// share. A level grows at most threefold, so its places fit placeBits.
const taskLevel, taskLen = 2048, 8

// run returns the solutions, in order, that are as long as the bound.
func (r *round) run(root [2]state, estimates [2]int, shared bool) ([]board.Moves, error) {
	if r.LowerBound == 0 {
		return []board.Moves{{}}, nil
	}
	w := r.newWalker()
	defer w.release()
	depth, tries := 0, w.begin(root, estimates)
	err := r.tables.guard(func() error {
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
	return parallel.Round((len(tries)+taskLen-1)/taskLen, r.all, func() func(parallel.Task) ([]board.Moves, error) {
		return func(task parallel.Task) ([]board.Moves, error) {
			w := r.newWalker()
			defer w.release()
			w.task, w.above, w.aboveDepth = task, top, depth
			share := tries[task.Number*taskLen : min((task.Number+1)*taskLen, len(tries))]
			err := r.tables.guard(func() error { return w.walk(depth, share) })
			return w.solutions, err
		}
	})
}

// guard lets read touch the entries, which may be mapped from a file.
func (t *Tables) guard(read func() error) error {
	if t.file == nil {
		return read()
	}
	return t.file.Guard(read)
}

// wrong returns the error for entries that break the rules.
func (t *Tables) wrong(format string, args ...any) error {
	return fmt.Errorf("%s: %w: %s", t.Name(), blockfile.ErrCorrupt, fmt.Sprintf(format, args...))
}
