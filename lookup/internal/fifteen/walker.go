package fifteen

import (
	"context"
	"slices"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/lookup/internal/prefetch"
	"github.com/slidedb/slidedb/perm/board"
)

// A walker searches depth first, but a batch of moves at a time, which is what lets
// view.advance overlap its cache misses. The batches keep the moves in order, and all the
// solutions of a round are at one depth, so it meets them in the order that plain IDA* would.
type walker struct {
	*round
	levels    []level // by depth
	probes    []prefetch.Entry
	solutions []board.Moves
	unspent   uint64 // nodes

	// A task of a shared round goes on from another walker's levels.
	task       parallel.Task
	above      *walker
	aboveDepth int
}

// batchLen is enough tries to keep memory busy. More would waste work beyond the solution.
const batchLen = 128

// reportNodes is how many nodes a walker generates between looks at whether to stop.
const reportNodes = 1 << 16

// A level holds the nodes at one depth that the walk is now below.
type level struct {
	nodes   []try      // those of one batch that kept within the bound
	states  [2][]state // in each view
	tries   []try      // the moves from them
	waiting []try      // those of the moves that are yet to be made
}

var walkers = sync.Pool{New: func() any { return &walker{levels: make([]level, maxDistance+1)} }}

func (r *round) newWalker() *walker {
	w := walkers.Get().(*walker)
	w.round = r
	return w
}

func (w *walker) release() {
	*w = walker{levels: w.levels, probes: w.probes}
	walkers.Put(w)
}

func (w *walker) level(depth int) *level {
	if w.above != nil && depth <= w.aboveDepth {
		return &w.above.levels[depth]
	}
	return &w.levels[depth]
}

// begin makes the root level 0, and returns the moves from it.
func (w *walker) begin(root [2]state, estimates [2]int) []try {
	top := &w.levels[0]
	for side := range w.views {
		root[side].places[valuesAt] |= uint32(w.LowerBound-estimates[side]) / 2 << spareShift
		top.states[side] = append(top.states[side][:0], root[side])
	}
	top.tries = top.tries[:0]
	from := w.automaton.Start[w.Board.Blank()]
	for _, a := range w.automaton.Arcs[from.First():][:from.Count()] {
		top.tries = append(top.tries, try(a))
	}
	return top.tries
}

// walk searches below some tries from a depth, and counts the nodes.
func (w *walker) walk(depth int, tries []try) error {
	if err := w.descend(depth, tries); err != nil {
		return err
	}
	return w.report()
}

// descend is a loop and not a recursion, since a new goroutine's stack would have to grow.
func (w *walker) descend(top int, tries []try) error {
	w.levels[top].waiting = tries
	for depth := top; depth >= top && (w.wantsAll || len(w.solutions) == 0); {
		waiting := w.levels[depth].waiting
		if len(waiting) == 0 {
			depth--
			continue
		}
		// Equal batches, so that none is left with a few.
		batches := (len(waiting) + w.batchLen - 1) / w.batchLen
		batch := waiting[:len(waiting)/batches]
		w.levels[depth].waiting = waiting[len(batch):]
		next := w.expand(depth, batch)
		if depth+1 == w.LowerBound {
			if err := w.collect(depth + 1); err != nil {
				return err
			}
			continue
		}
		if w.unspent > reportNodes {
			if err := w.report(); err != nil {
				return err
			}
		}
		depth++
		w.levels[depth].waiting = next
	}
	return nil
}

// expand makes some tries from a depth into the next level, and returns the tries from that.
func (w *walker) expand(depth int, tries []try) []try {
	from, to, n := w.level(depth), &w.levels[depth+1], len(tries)
	w.unspent += uint64(n)
	w.probes = slices.Grow(w.probes[:0], n)
	for side := range w.views {
		to.states[side] = slices.Grow(to.states[side][:0], n)[:n]
		tries = w.views[side].advance(tries, from.states[side], to.states[side], w.probes[:n])
	}
	to.nodes, to.tries = tries, slices.Grow(to.tries[:0], 3*len(tries)+3)
	next, count, arcs := to.tries[:cap(to.tries)], 0, w.automaton.Arcs
	for i, node := range tries {
		// All three are written, and then those that exist are counted.
		room, from := (*[3]try)(next[count:]), (*[3]detour.Arc)(arcs[node.arc().First():])
		places := node&(1<<parentShift-1<<stateShift) | try(i)<<parentShift
		room[0], room[1], room[2] = places|try(from[0]), places|try(from[1]), places|try(from[2])
		count += node.arc().Count()
	}
	return next[:count]
}

// collect takes the nodes at the depth of the bound. Their estimates are 0, so they are the goal.
func (w *walker) collect(depth int) error {
	last := w.level(depth)
	for _, node := range last.nodes {
		if last.states[0][node.state(0)].tiles != w.views[0].goal {
			return w.tables.Wrong("it takes another board for the goal, on the way from %v", w.Board)
		}
		moves := make(board.Moves, depth)
		for d := depth - 1; d > 0; d-- {
			moves[d], node = w.order[node.arc().Exit()%4], w.level(d).nodes[node.parent()]
		}
		moves[0] = w.order[node.arc().Exit()%4]
		w.solutions = append(w.solutions, moves)
	}
	return nil
}

// report passes on the count of nodes, and returns any reason to stop.
func (w *walker) report() error {
	nodes := w.unspent
	w.generated.Add(nodes)
	w.unspent = 0
	switch {
	case w.ctx.Err() != nil:
		return context.Cause(w.ctx)
	case w.above != nil && w.task.Check() != nil:
		return parallel.ErrOvertaken
	case w.Spend != nil && (w.wantsAll || len(w.solutions) == 0):
		return w.Spend(nodes)
	}
	return nil
}
