package search

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A roundTrace follows a round of an iterative search, for as long as the run is tracing.
type roundTrace struct {
	run  *run
	seen map[board.Board]bool
	// unvisited has the successors within the bound that the round has yet to visit, the next
	// one last. It is the open list that the recursion keeps out of sight.
	unvisited []Node
}

// generate adds the position to the tree, if one is kept, and returns its index.
func (t *roundTrace) generate(s successor, g, parent int) int {
	r := t.run
	if !r.tracing || !r.Trace.Tree {
		return noParent
	}
	if t.seen == nil {
		t.seen = map[board.Board]bool{}
	}
	n := TreeNode{Node: r.node(s, g), Parent: parent, CutOff: r.cutsOff(s, g)}
	n.Repeated = t.seen[n.Board]
	t.seen[n.Board] = true
	return r.record(n)
}

// expand notes that the position, whose index in the tree is given, is being expanded.
func (t *roundTrace) expand(from successor, g, index int) {
	r := t.run
	r.recordTurn(index)
	if r.Trace.Each == nil {
		return
	}

	e := Expansion{Node: r.node(from, g)}
	var fresh []Node
	foundGoal := false // after which no more successors are generated
	r.successors(from, func(next successor) bool {
		switch {
		case foundGoal:
		case r.cutsOff(next, g+1):
			e.Dropped = append(e.Dropped, r.node(next, g+1))
		default:
			fresh = append(fresh, r.node(next, g+1))
			foundGoal = r.testsOnGenerate && r.atGoal()
		}
		return false
	})
	if g > 0 {
		t.unvisited = t.unvisited[:len(t.unvisited)-1] // which is the position itself
	}
	slices.Reverse(fresh)
	t.unvisited = append(t.unvisited, fresh...)

	e.Waiting = len(t.unvisited)
	for _, n := range slices.Backward(t.unvisited) {
		if len(e.Open) == r.Trace.MostOpen {
			break
		}
		e.Open = append(e.Open, OpenNode{Node: n, New: n.G == g+1})
	}
	r.report(e)
}
