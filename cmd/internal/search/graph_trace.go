package search

import "slices"

// A graphTrace follows a graph search.
type graphTrace struct {
	run     *run
	indexes []int // in the tree, by place in the graph's nodes

	// Of the current expansion:
	parent    int // its index in the tree
	expansion Expansion
	replacing []int32 // the places of the successors that are a cheaper path to a known board
}

func newGraphTrace(r *run, start successor) graphTrace {
	return graphTrace{run: r, indexes: []int{r.record(TreeNode{Node: r.node(start, 0), Parent: noParent})}}
}

// begin notes that the position, which is the node at a place, is being expanded.
func (t *graphTrace) begin(place int32, last successor, g int) {
	t.expansion, t.replacing = Expansion{Node: t.run.node(last, g)}, nil
	if t.run.Trace.Tree {
		t.parent = t.indexes[place]
		t.run.recordTurn(t.parent)
	}
}

// drop notes a successor whose board is known by a path that is no longer.
func (t *graphTrace) drop(next successor) {
	n := t.run.node(next, t.expansion.G+1)
	t.expansion.Dropped = append(t.expansion.Dropped, n)
	t.run.record(TreeNode{Node: n, Parent: t.parent, Repeated: true})
}

// keep notes a successor that takes a place. Old is that of the node which it supersedes, or -1.
func (t *graphTrace) keep(next successor, place, old int32) {
	r := t.run
	if old >= 0 {
		t.replacing = append(t.replacing, place)
	}
	if !r.Trace.Tree {
		return
	}
	t.indexes = append(t.indexes, r.record(TreeNode{Node: r.node(next, t.expansion.G+1), Parent: t.parent}))
	if old >= 0 {
		superseded := &r.Tree[t.indexes[old]]
		superseded.Replaced = superseded.Turn == 0
	}
}

// reportExpansion tells the Trace of the expansion of the node at a place. It changes the position.
func (g *graph[K]) reportExpansion(r *run, frontier frontier, expanded int32, waiting int) {
	e := g.trace.expansion
	e.Waiting = waiting
	for place := range frontier.inOrder() {
		if len(e.Open) == r.Trace.MostOpen {
			break
		}
		n := &g.nodes[place]
		if n.g == superseded {
			continue
		}
		g.unpack(n.key, r.tiles)
		e.Open = append(e.Open, OpenNode{
			Node:     r.node(n.last(), int(n.g)),
			New:      n.parent == expanded,
			Replaces: slices.Contains(g.trace.replacing, place),
		})
	}
	r.report(e)
}
