package twentyfour

import (
	"context"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/perm/board"
)

// A walker searches depth first, but a batch of moves at a time. The batches keep the moves in
// order, so it meets the solutions of one length in the order that plain IDA* would.
type walker struct {
	*round
	levels    []level // by depth
	scratch   scratch
	solutions []board.Moves
	task      *parallel.Task // nil unless it does one

	unreportedNodes, unreportedLookups uint64
}

// A level holds the nodes at one depth that the walk is now below, and the moves from them.
type level struct {
	nodes []node
	tries []try
}

const (
	batchLen    = 64      // enough tries to keep memory busy
	reportNodes = 1 << 16 // between looks at whether to stop
)

func (r *round) newWalker() *walker { return &walker{round: r, levels: make([]level, r.bound+2)} }

// begin makes the root level 0, and returns the moves from it.
func (w *walker) begin() (tries []try) {
	root := w.estimate.root(w.board, w.bound)
	root.arc = w.automaton.Start[w.board.Blank()]
	w.levels[0].nodes = []node{root}
	for _, arc := range w.automaton.Arcs[root.arc.First():][:root.arc.Count()] {
		tries = append(tries, try{arc: arc})
	}
	return tries
}

func (w *walker) isDone() bool { return len(w.solutions) > 0 && !w.wantsAll }

// walk searches below some tries from a depth.
func (w *walker) walk(depth int, tries []try) error { return w.finish(w.descend(depth, tries)) }

// finish reports the last nodes. A solution in hand stands, whatever reason there is to stop.
func (w *walker) finish(err error) error {
	if err != nil {
		return err
	}
	if err := w.report(); !w.isDone() {
		return err
	}
	return nil
}

func (w *walker) descend(depth int, tries []try) error {
	for len(tries) > 0 && !w.isDone() {
		// Equal batches, so that none is left with a few.
		batch := tries[:len(tries)/((len(tries)+batchLen-1)/batchLen)]
		tries = tries[len(batch):]
		next, err := w.expand(depth, batch)
		if err == nil && w.unreportedNodes > reportNodes && !w.isDone() {
			err = w.report()
		}
		if err == nil {
			err = w.descend(depth+1, next)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// expand makes some tries from a depth into the next level, and returns the tries from that.
func (w *walker) expand(depth int, tries []try) ([]try, error) {
	to, n, least := &w.levels[depth+1], len(tries), w.leastSlack(depth+1)
	to.nodes = slices.Grow(to.nodes[:0], n)[:n]
	to.tries = slices.Grow(to.tries[:0], 3*n+3)
	w.unreportedNodes += uint64(n)
	w.unreportedLookups += uint64(w.estimate.advance(tries, w.levels[depth].nodes, to.nodes, &w.scratch, w.exits, least))

	// At the goal a view's value is 0, and so all the moves that are left are slack.
	left, atGoal := w.bound-depth-1, -1
	if left%2 == 0 {
		atGoal = noSlack + left/2
	}
	next, count, arcs := to.tries[:cap(to.tries)], 0, w.automaton.Arcs
	for i := range to.nodes {
		n := &to.nodes[i]
		if int(uint8(n.slack)) == atGoal {
			if err := w.collect(depth+1, n); err != nil {
				return nil, err
			}
			continue
		}
		// All three are written, and then those that exist are counted.
		room, from := (*[3]try)(next[count:]), (*[3]detour.Arc)(arcs[n.arc.First():])
		room[0], room[1], room[2] = try{from[0], uint32(i)}, try{from[1], uint32(i)}, try{from[2], uint32(i)}
		count += n.arc.Count() & -oneIf(n.fits(least))
	}
	if left == 0 {
		return nil, nil
	}
	return next[:count], nil
}

// collect takes the path to a node whose estimate is 0 as a solution, once it has played it.
func (w *walker) collect(depth int, n *node) error {
	moves := make(board.Moves, depth)
	for d := depth - 1; d >= 0; d-- {
		moves[d] = method.UDLR[n.arc.Exit()%4]
		n = &w.levels[d].nodes[n.parent]
	}
	if end, _ := moves.Play(w.board); end != w.goal {
		return w.tables.Wrong("it takes another board for the goal, on the way from %v", w.board)
	}
	w.solutions = append(w.solutions, moves)
	return nil
}

// report passes on the counts, and returns any reason to stop.
func (w *walker) report() error {
	nodes := w.unreportedNodes
	w.nodes.Add(nodes)
	w.unreportedNodes, w.unreportedLookups = 0, 0
	switch {
	case w.ctx.Err() != nil:
		return context.Cause(w.ctx)
	case w.task != nil && w.task.Check() != nil:
		return parallel.ErrOvertaken
	case w.spend != nil:
		return w.spend(nodes)
	}
	return nil
}
