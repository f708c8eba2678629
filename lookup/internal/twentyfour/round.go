package twentyfour

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/perm/board"
)

// A round is one search of the paths that an estimate keeps within a bound. Its result, and its
// nodes if it finds nothing, are the same on any number of cores.
type round struct {
	*problem
	estimate  *estimate
	automaton *detour.Automaton
	bound     int
	// margin, unless 0, makes the round narrow: it also drops the paths that come too near the bound
	// early on, and so proves nothing. It is the slack that a path must have at its start.
	margin   float64
	wantsAll bool                  // whether to go on after the first solution
	shared   bool                  // whether it is worth more cores
	progress func(done, total int) // if not nil, is told of the tasks of a shared round

	nodes atomic.Uint64
}

// A problem is a board, and what all its rounds on some tables share.
type problem struct {
	ctx         context.Context
	board, goal board.Board
	exits       *detour.Exits
	tables      *pattern.Tables
	views       []view
	spend       func(nodes uint64) error // as in cache.Tiers.Run
}

// exactMoves is about as near to the goal as the estimate is often exact. From there back to the
// start, the slack that a narrow round asks for rises evenly to its margin.
const exactMoves = 16

// leastSlack returns, in each byte, the slack that a node at a depth must have.
func (r *round) leastSlack(depth int) uint64 {
	if r.margin == 0 || r.bound-depth <= exactMoves {
		return 0
	}
	return uint64(r.margin*float64(r.bound-depth-exactMoves)/float64(r.bound-exactMoves)) * eachView
}

// A shared round is parted into tasks of taskLen tries, at the first level that has taskLevel.
const taskLevel, taskLen = 16_384, 8

// run returns all the round's solutions in order, or else one: the first of its length.
func (r *round) run() ([]board.Moves, error) {
	if r.bound < r.estimate.value() {
		return nil, nil
	}
	if r.board == r.goal {
		return []board.Moves{{}}, nil
	}
	top := r.newWalker()
	tries := top.begin()
	depth := 0
	err := r.tables.Guard(func() (err error) {
		if !r.shared {
			return top.walk(depth, tries)
		}
		for ; err == nil && len(tries) > 0 && len(tries) < taskLevel && !top.isDone(); depth++ {
			tries, err = top.expand(depth, tries)
		}
		return top.finish(err)
	})
	if err != nil || !r.shared || top.isDone() || len(tries) == 0 {
		return top.solutions, err
	}
	return r.share(top, depth, tries)
}

// share walks on from a level on all cores.
func (r *round) share(top *walker, depth int, tries []try) ([]board.Moves, error) {
	tasks := slices.Collect(slices.Chunk(tries, taskLen))
	var done atomic.Int64
	return parallel.Round(len(tasks), r.wantsAll, func() func(parallel.Task) ([]board.Moves, error) {
		w := r.newWalker()
		copy(w.levels, top.levels[:depth+1]) // which it only reads
		return func(task parallel.Task) ([]board.Moves, error) {
			w.task, w.solutions = &task, nil
			err := r.tables.Guard(func() error { return w.walk(depth, tasks[task.Number]) })
			if r.progress != nil {
				r.progress(int(done.Add(1)), len(tasks))
			}
			return w.solutions, err
		}
	})
}
