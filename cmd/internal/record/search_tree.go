package record

import (
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

// A SearchNode is one node of a search's tree.
type SearchNode struct {
	ID       int             `json:"id"`     // its place in the list, from 0
	Parent   *int            `json:"parent"` // nil at the start, as is Move
	Move     *string         `json:"move"`
	Board    board.Board     `json:"board"`
	G        int             `json:"g"`
	H        int             `json:"h"`
	F        search.Decimal  `json:"f"`
	Expanded *uint64         `json:"expanded"`        // its turn, from 1
	Bound    *search.Decimal `json:"bound,omitempty"` // of its round, in an iterative search
	OnPath   bool            `json:"on_path,omitzero"`
	Repeated bool            `json:"repeated,omitzero"`
	Replaced bool            `json:"replaced,omitzero"`
	CutOff   bool            `json:"cut_off,omitzero"`
}

// AddTree lists the nodes of the search's tree.
func (s *Search) AddTree(tree search.Tree) {
	s.Nodes = make([]SearchNode, len(tree))
	for i := range tree {
		n := &tree[i]
		node := SearchNode{
			ID: i, Board: n.Board, G: n.G, H: n.H, F: n.F,
			OnPath: n.OnPath, Repeated: n.Repeated, Replaced: n.Replaced, CutOff: n.CutOff,
		}
		if !n.IsStart() {
			node.Parent, node.Move = &n.Parent, new(n.SpellMove(s.Metric, s.Notation))
		}
		if n.Turn > 0 {
			node.Expanded = &n.Turn
		}
		if s.Algorithm.Iterative() {
			node.Bound = &n.Bound
		}
		s.Nodes[i] = node
	}
}
