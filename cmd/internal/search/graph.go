package search

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A node is a board and the path that reached it.
type node[K comparable] struct {
	key      K
	parent   int32
	g, value int32
	blank    uint16
	move     board.Move // from the parent
	tiles    uint8      // how many it slid
}

// superseded stands for the g of a node once another has a cheaper path to its board. A field
// for that would make every node a third larger.
const superseded = -1

// Besides their frontiers, this is all that the graph searches differ in.
type rules struct {
	testEarly    bool // test for the goal when generating, not when about to expand
	keepCheapest bool // queue a board again if a cheaper path reaches it
}

// A graph remembers every board that a search has reached.
type graph[K comparable] struct {
	packing[K]
	nodes   []node[K]
	reached reached[K]
}

// search expands boards in the order that the frontier gives, each at most once.
func (g *graph[K]) search(r *run, start board.Board, frontier frontier, rules rules) {
	defer g.recycle()
	goal, first := g.pack(r.goalTiles), node[K]{key: g.pack(r.tiles), value: int32(r.value(start)), blank: uint16(start.Blank())}
	g.nodes, g.reached.find(first.key, g.hash(first.key), nil).place = append(g.nodes, first), 1
	frontier.add(0, 0, r.h(int(first.value)))

	for waiting, over := 1, false; waiting > 0 && !over; {
		r.MaxFrontier = max(r.MaxFrontier, waiting)
		current := frontier.next()
		n := g.nodes[current]
		if n.g == superseded {
			continue
		}
		if n.key == goal {
			r.Moves = g.pathTo(current)
			return
		}
		if g.unpack(n.key, r.tiles); r.expand() && !r.check(int(n.g), r.h(int(n.value)), -1) {
			return
		}
		waiting--
		over = r.successors(successor{move: n.move, blank: int(n.blank), value: int(n.value)}, func(next successor) bool {
			r.Generated++
			key, place := g.keyAfter(&n, next, r.tiles), int32(len(g.nodes))
			slot := g.reached.find(key, g.hash(key), g.nodes)
			if old := slot.place - 1; old >= 0 {
				if !rules.keepCheapest || g.nodes[old].g <= n.g+1 {
					return false
				}
				g.nodes[old].g = superseded // it is still waiting, since h is consistent
				waiting--
			}
			slot.place = place + 1
			g.nodes = append(g.nodes, node[K]{})
			child := &g.nodes[place] // filled in place, since copying fields this small stalls the processor
			child.key, child.parent, child.g, child.value = key, current, n.g+1, int32(next.value)
			child.blank, child.move, child.tiles = uint16(next.blank), next.move, uint8(next.tiles)
			frontier.add(place, int(n.g)+1, r.h(next.value))
			if waiting++; !rules.testEarly || key != goal {
				return false
			}
			r.Moves = g.pathTo(place)
			return true
		})
	}
}

// keyAfter returns the key of a node's successor, which has these tiles.
func (g *graph[K]) keyAfter(n *node[K], next successor, tiles []uint16) K {
	if next.tiles == 1 {
		return g.repack(n.key, tiles, int(n.blank), next.blank)
	}
	return g.pack(tiles)
}

// recycle keeps a search's memory for the next, unless it is more than 3x3 can need.
func (g *graph[K]) recycle() {
	if len(g.nodes) >= 1<<18 {
		g.nodes, g.reached = nil, reached[K]{}
	}
	g.reached.clear()
	clear(g.nodes)
	g.nodes = g.nodes[:0]
}

func (g *graph[K]) pathTo(last int32) board.Moves {
	moves := make(board.Moves, 0, g.nodes[last].g)
	for i := last; i != 0; i = g.nodes[i].parent {
		for range g.nodes[i].tiles {
			moves = append(moves, g.nodes[i].move)
		}
	}
	slices.Reverse(moves)
	return moves
}
