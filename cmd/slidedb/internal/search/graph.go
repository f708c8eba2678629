package search

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A node is a board and the path that reached it.
type node struct {
	board      board.Board
	parent     int32
	g          int32
	h          int16
	move       board.Move // from the parent
	superseded bool       // by a node with a cheaper path to the same board
}

// Besides their frontiers, this is all that the graph searches differ in.
type rules struct {
	testEarly    bool // test for the goal when generating, not when about to expand
	keepCheapest bool // queue a board again if a cheaper path reaches it
}

// graphSearch expands boards in the order that the frontier gives, each at most once.
func (r *run) graphSearch(start board.Board, frontier frontier, rules rules) {
	nodes, reached := r.nodes, r.reached
	if reached == nil {
		reached = map[board.Board]int32{}
	}
	defer func() { r.recycle(nodes, reached) }()
	nodes, reached[start] = append(nodes, node{board: start, h: int16(r.Estimate(start))}), 0
	frontier.add(nodes, 0)

	for waiting := 1; waiting > 0; {
		r.MaxFrontier = max(r.MaxFrontier, waiting)
		current := frontier.next()
		n := nodes[current]
		if n.superseded {
			continue
		}
		if n.board == r.Goal() {
			r.Moves = pathTo(nodes, current)
			return
		}
		if r.expand() && !r.check(Expansion{n.board, int(n.g), int(n.h), -1}) {
			return
		}
		first := len(nodes)
		for _, e := range r.exits[n.board.Blank()] {
			if e.move == n.move.Opposite() {
				continue
			}
			r.Generated++
			next := n.board.Swap(n.board.Blank(), e.to)
			if old, ok := reached[next]; ok {
				if !rules.keepCheapest || nodes[old].g <= n.g+1 {
					continue
				}
				nodes[old].superseded = true // it is still waiting, since h is consistent
				waiting--
			}
			reached[next] = int32(len(nodes))
			nodes = append(nodes, node{board: next, parent: current, g: n.g + 1, h: int16(r.Estimate(next)), move: e.move})
			if rules.testEarly && next == r.Goal() {
				r.Moves = pathTo(nodes, reached[next])
				return
			}
		}
		frontier.add(nodes, first)
		waiting += len(nodes) - first - 1
	}
}

// recycle keeps a search's memory for the next, unless it is more than 3x3 can need.
func (s *Searcher) recycle(nodes []node, reached map[board.Board]int32) {
	if s.nodes, s.reached = nil, nil; len(nodes) < 1<<18 {
		clear(reached)
		s.nodes, s.reached = nodes[:0], reached
	}
}

func pathTo(nodes []node, last int32) board.Moves {
	moves := make(board.Moves, 0, nodes[last].g)
	for i := last; i != 0; i = nodes[i].parent {
		moves = append(moves, nodes[i].move)
	}
	slices.Reverse(moves)
	return moves
}
