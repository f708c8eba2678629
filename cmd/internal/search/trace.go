package search

import (
	"errors"
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A Trace says what a search reports of its course. The zero Trace asks for nothing.
type Trace struct {
	Expansions uint64 // how many to follow, from the first; 0 for all. The search goes on after them
	Tree       bool   // whether the Result holds the tree

	Each     func(Expansion) error // if not nil, is told of each expansion
	MostOpen int                   // how much of the open list Each is shown
}

// ends reports whether the expansion with this turn is past those to follow.
func (t *Trace) ends(turn uint64) bool { return t.Expansions > 0 && turn > t.Expansions }

// A Node is a board as a search reached it.
type Node struct {
	Board board.Board
	Move  board.Move // from the parent; the zero Move at the start
	Tiles int        // how many that move slid
	G, H  int
	F     Decimal
}

// SpellMove returns the move from the parent, as a solution would have it.
func (n Node) SpellMove(metric board.Metric, notation board.Notation) string {
	parent, _ := slices.Repeat(board.Moves{n.Move.Opposite()}, n.Tiles).Play(n.Board)
	return string(metric.Append(nil, notation, parent, slices.Repeat(board.Moves{n.Move}, n.Tiles)))
}

// An Expansion is one step of a search.
type Expansion struct {
	Node
	Turn  uint64  // from 1
	Bound Decimal // of this round of an iterative search

	// Open is the start of the open list once the successors are in it, the next to be taken
	// first. For an iterative search, those are the successors that it has yet to visit.
	Open    []OpenNode
	Waiting int // the length of the whole list
	// Dropped are the successors that are not in it: repeats in a graph search, and those
	// beyond the bound in an iterative one.
	Dropped []Node
}

// An OpenNode waits to be expanded.
type OpenNode struct {
	Node
	New      bool // whether this expansion generated it
	Replaces bool // whether it is new, and a cheaper path to a board that was reached before
}

// ErrTreeSize says that a tree has too many nodes to keep.
var ErrTreeSize = errors.New("the tree is too large to list")

// A tree has at most so many nodes, and so many cells in all their boards.
const mostTreeNodes, mostTreeCells = 1_000_000, 16_000_000

// node returns the position as a Node.
func (r *run) node(s successor, g int) Node {
	h := r.h(s.value)
	return Node{Board: r.board(), Move: s.move, Tiles: s.tiles, G: g, H: h, F: r.method.F(g, h)}
}

// record adds a node to the tree, if one is kept, and returns its index.
func (r *run) record(n TreeNode) int {
	if !r.Trace.Tree {
		return noParent
	}
	if most := min(mostTreeNodes, mostTreeCells/len(r.tiles)); len(r.Tree) == most {
		r.err = fmt.Errorf("%w: it has over %d nodes after %d expansions", ErrTreeSize, most, r.Expanded)
	}
	n.Bound = r.bound
	r.Tree = append(r.Tree, n)
	return len(r.Tree) - 1
}

// recordLoneStart makes the tree, if one is kept, of a start that needs no search.
func (r *run) recordLoneStart(start board.Board) {
	if r.Trace.Tree {
		r.record(TreeNode{Node: r.node(successor{value: r.value(start)}, 0), Parent: noParent})
	}
}

// recordTurn notes in the tree, if one is kept, that a node is being expanded.
func (r *run) recordTurn(index int) {
	if r.Trace.Tree {
		r.Tree[index].Turn = r.Expanded
	}
}

// report tells the Trace of the current expansion.
func (r *run) report(e Expansion) {
	if r.err == nil {
		e.Turn, e.Bound = r.Expanded, r.bound
		r.err = r.Trace.Each(e)
	}
}
