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

// A field for either of these marks would make every node a third larger.
const (
	superseded = -1 // stands for a node's g once another has a cheaper path to its board
	closed     = -1 // stands for its value once it has been expanded
)

// last returns the move that led to the node.
func (n *node[K]) last() successor {
	return successor{move: n.move, tiles: int(n.tiles), blank: int(n.blank), value: int(n.value)}
}

// A graph remembers every board that a search has reached.
type graph[K comparable] struct {
	packing[K]
	nodes   []node[K]
	reached reached[K]
	trace   graphTrace
}

// search expands boards in the order that the frontier gives. Only a weight above 1 can make
// it find a cheaper path to a board that it has expanded, which it then expands again.
func (g *graph[K]) search(r *run, start board.Board, frontier frontier) {
	defer g.recycle()
	goal := g.pack(r.goalTiles)
	keepsCheapest := r.method.Algorithm == AStar // the others either find that first, or do not care

	first := node[K]{key: g.pack(r.tiles), value: int32(r.value(start)), blank: uint16(start.Blank())}
	g.reached.find(first.key, g.hash(first.key), nil).place = 1
	g.nodes = append(g.nodes, first)
	frontier.add(0, 0, r.h(int(first.value)))
	if r.tracing {
		g.trace = newGraphTrace(r, first.last())
	}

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
		if r.expand() && !r.check() {
			return
		}
		waiting--
		g.nodes[current].value = closed
		g.unpack(n.key, r.tiles)
		last := successor{move: n.move, blank: int(n.blank), value: int(n.value)}
		if r.tracing {
			g.trace.begin(current, n.last(), int(n.g))
		}

		over = r.successors(last, func(next successor) bool {
			r.Generated++
			key, place := g.keyAfter(&n, next, r.tiles), int32(len(g.nodes))
			slot := g.reached.find(key, g.hash(key), g.nodes)
			if slot.place > 0 {
				old := &g.nodes[slot.place-1]
				if !keepsCheapest || old.g <= n.g+1 {
					if r.tracing {
						g.trace.drop(next)
					}
					return false
				}
				old.g = superseded
				if old.value != closed {
					waiting--
				}
			}
			if r.tracing {
				g.trace.keep(next, place, slot.place-1)
			}
			slot.place = place + 1
			g.nodes = append(g.nodes, node[K]{})
			child := &g.nodes[place] // filled in place, since copying fields this small stalls the processor
			child.key, child.parent, child.g, child.value = key, current, n.g+1, int32(next.value)
			child.blank, child.move, child.tiles = uint16(next.blank), next.move, uint8(next.tiles)
			frontier.add(place, int(n.g)+1, r.h(next.value))
			waiting++
			if r.testsOnGenerate && key == goal {
				r.Moves = g.pathTo(place)
				return true
			}
			return false
		})
		if r.tracing && r.Trace.Each != nil {
			g.reportExpansion(r, frontier, current, waiting)
		}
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
	const mostKept = 1 << 18
	g.trace = graphTrace{}
	if len(g.nodes) >= mostKept {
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
