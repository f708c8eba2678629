package slides

import (
	"slices"
	"sync"
)

// A branch is a part of a round: the paths that begin with certain slides.
type branch struct {
	views  [2]*view
	root   node
	firsts span
	prefix []uint8
}

// A walker searches depth first, but a batch of slides at a time, which is what lets
// view.advance overlap its cache misses. The batches keep the slides in order, and all the
// solutions of a round are at one depth, so it meets them in the order that plain IDA* would.
type walker struct {
	*round
	branch
	depth int // at which visit is called
	// visit is given each path that keeps within the bound, and says whether to go on.
	visit func(path []uint8) bool
	check func() error // returns any further reason to stop; it may be nil

	stopped bool
	unspent uint64 // nodes
	*scratch
}

// batchLen is enough nodes to keep memory busy. More would waste work beyond the solution.
const batchLen = 128

// maxFollowers is the most slides that can follow one, on a board of 8x2.
const maxFollowers = 7

type scratch struct {
	// By depth, the nodes that the walk is now below.
	levels [maxDistance + 1][batchLen + maxFollowers]node
	probes [batchLen + maxFollowers]uint64
	path   [maxDistance]uint8
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// walk searches the branch.
func (w *walker) walk() error {
	w.scratch = scratches.Get().(*scratch)
	defer scratches.Put(w.scratch)
	w.levels[0][0] = w.root
	if err := w.tables.guard(func() error { return w.descend(0, w.levels[0][:1]) }); err != nil {
		return err
	}
	return w.report()
}

// reportNodes is the number of nodes between two reports.
const reportNodes = 1 << 16

// descend searches below the nodes of a depth.
func (w *walker) descend(depth int, parents []node) error {
	if depth == w.depth {
		for i := 0; i < len(parents) && !w.stopped; i++ {
			w.stopped = !w.visit(w.pathTo(depth, i))
		}
		return nil
	}
	// After a slide along the next line, so many are left to do.
	allowed := w.LowerBound - depth - 2
	for next := 0; next < len(parents) && !w.stopped; {
		var nodes []node
		nodes, next = w.batch(depth, parents, next)
		w.unspent += uint64(len(nodes))
		for side, v := range w.views {
			nodes = v.advance(nodes, parents, side, allowed, w.probes[:])
		}
		if w.unspent > reportNodes {
			if err := w.report(); err != nil {
				return err
			}
		}
		if err := w.descend(depth+1, nodes); err != nil {
			return err
		}
	}
	return nil
}

// batch returns the slides from some parents, beginning with one, and the next parent's number.
func (w *walker) batch(depth int, parents []node, next int) ([]node, int) {
	nodes, count := &w.levels[depth+1], 0
	for ; next < len(parents) && count < batchLen; next++ {
		slides := w.slides[parents[next].slide].next
		if depth < len(w.prefix) {
			slides = span{w.prefix[depth], w.prefix[depth] + 1}
		} else if depth == 0 {
			slides = w.firsts
		}
		for slide := slides.first; slide < slides.end; slide++ {
			nodes[count].parent, nodes[count].slide = uint32(next), slide
			count++
		}
	}
	return nodes[:count], next
}

// pathTo returns the slides that lead to a node. They are valid until the next call.
func (w *walker) pathTo(depth, number int) []uint8 {
	path := w.path[:depth]
	for i := range slices.Backward(path) {
		n := &w.levels[i+1][number]
		path[i], number = n.slide, int(n.parent)
	}
	return path
}

// report passes on the count of nodes, and returns any reason to stop.
func (w *walker) report() error {
	nodes := w.unspent
	w.unspent = 0
	if err := w.count(nodes, w.stopped); err != nil || w.check == nil || w.stopped {
		return err
	}
	return w.check()
}
