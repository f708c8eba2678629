package search

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A Tree has the start and then every node of a search, in the order generated. Each round of
// an iterative search begins with a start of its own.
type Tree []TreeNode

// A TreeNode is a node and what became of it.
type TreeNode struct {
	Node
	Parent int     // its index in the tree, unless this is a start
	Turn   uint64  // when it was expanded, from 1; 0 if never
	Bound  Decimal // of its round of an iterative search

	// Repeated says that its board had been reached before. A graph search drops such a node. An
	// iterative one does not know, and here it counts only the boards of the same round.
	Repeated bool
	Replaced bool // it was waiting when a cheaper path to its board was found
	CutOff   bool // it is beyond the bound
	OnPath   bool // it is on the solution's path
}

const noParent = -1

// IsStart reports whether the node has no parent.
func (n *TreeNode) IsStart() bool { return n.Parent == noParent }

// Expansions returns how many nodes of the tree were expanded.
func (t Tree) Expansions() (count uint64) {
	for i := range t {
		count = max(count, t[i].Turn)
	}
	return count
}

// Until returns the tree as it stood just before the expansion that follows the first few.
func (t Tree) Until(expansions uint64) Tree {
	end := slices.IndexFunc(t, func(n TreeNode) bool {
		if n.IsStart() {
			return n.Turn > expansions
		}
		return t[n.Parent].Turn > expansions
	})
	if end < 0 {
		return t
	}
	earlier := slices.Clone(t[:end])
	replacements := map[board.Board]int{} // the last node of each board that was not dropped
	for i, n := range earlier {
		if !n.Repeated {
			replacements[n.Board] = i
		}
	}
	for i := range earlier {
		n := &earlier[i]
		if n.Turn > expansions {
			n.Turn = 0
		}
		n.Replaced = n.Replaced && replacements[n.Board] > i
	}
	return earlier
}

// markPath marks as much of a solution as the tree holds. Bound is that of the round which found it.
func (t Tree) markPath(moves board.Moves, metric board.Metric, bound Decimal) {
	last := noParent
	var slide board.Moves
	for i := range t { // a child comes after its parent
		n := &t[i]
		if n.Bound != bound || n.Parent != last {
			continue
		}
		if !n.IsStart() && (n.Move != slide[0] || n.Tiles != len(slide)) {
			continue
		}
		n.OnPath, last = true, i
		if len(moves) == 0 {
			return
		}
		slide, moves = metric.Cut(moves)
	}
}
