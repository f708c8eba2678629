package search_test

import (
	"cmp"
	"math"
	"slices"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

// A naive is the searches as a textbook has them, with whole boards, a map and a sorted list.
type naive struct {
	goal     board.Board
	metric   board.Metric
	method   search.Method
	estimate func(board.Board) int

	nodes []*naiveNode    // in the order generated
	lists [][]board.Board // the open list after each expansion of a graph search
	turns uint64
}

type naiveNode struct {
	board      board.Board
	move       board.Move
	id, parent int
	g, h       int
	turn       uint64
}

func (s *naive) generate(n naiveNode) *naiveNode {
	n.id, n.h = len(s.nodes), s.estimate(n.board)
	s.nodes = append(s.nodes, &n)
	return &n
}

// expand gives a node its turn, and returns its successors, which are yet to be generated.
func (s *naive) expand(n *naiveNode) (successors []naiveNode) {
	s.turns++
	n.turn = s.turns
	for _, move := range must(board.ParseMoves(string(cmp.Or(s.method.Order, "UDLR")))) {
		if move.Opposite() == n.move || s.metric == board.MultiTile && move == n.move {
			continue
		}
		for b, ok := n.board.Move(move); ok; b, ok = b.Move(move) {
			successors = append(successors, naiveNode{board: b, move: move, parent: n.id, g: n.g + 1})
			if s.metric == board.SingleTile {
				break
			}
		}
	}
	return successors
}

// search returns the node of the goal.
func (s *naive) search(start board.Board) *naiveNode {
	root := naiveNode{board: start, parent: -1}
	if !s.method.Algorithm.Iterative() {
		return s.graphSearch(s.generate(root))
	}
	bound := s.method.F(0, s.estimate(start))
	if s.method.Algorithm == search.IDS {
		bound = s.method.F(1, 0)
	}
	for {
		next := search.Decimal(math.MaxInt64)
		if found := s.boundedSearch(s.generate(root), bound, &next); found != nil {
			return found
		}
		bound = next
	}
}

func (s *naive) graphSearch(root *naiveNode) *naiveNode {
	open, cheapest := []*naiveNode{root}, map[board.Board]int{root.board: 0}
	for open[0].board != s.goal {
		n := open[0]
		open = open[1:]
		for _, successor := range s.expand(n) {
			child := s.generate(successor)
			if g, known := cheapest[child.board]; known && (g <= child.g || s.method.Algorithm != search.AStar) {
				continue
			}
			if child.board == s.goal && s.method.GoalTest == search.OnGenerate {
				return child
			}
			cheapest[child.board] = child.g
			open = slices.DeleteFunc(open, func(old *naiveNode) bool { return old.board == child.board })
			open = append(open, child)
		}
		slices.SortFunc(open, s.compare)
		var list []board.Board
		for _, waiting := range open {
			list = append(list, waiting.board)
		}
		s.lists = append(s.lists, list)
	}
	return open[0]
}

func (s *naive) compare(a, b *naiveNode) int {
	older, tie := cmp.Compare(a.id, b.id), cmp.Compare(a.h, b.h)
	switch s.method.Ties {
	case search.Oldest:
		tie = older
	case search.Newest:
		tie = -older
	}
	switch s.method.Algorithm {
	case search.BFS:
		return older
	case search.DFS:
		return cmp.Or(cmp.Compare(s.nodes[b.parent].turn, s.nodes[a.parent].turn), older)
	case search.Greedy:
		return cmp.Or(cmp.Compare(a.h, b.h), tie, older)
	}
	return cmp.Or(cmp.Compare(s.method.F(a.g, a.h), s.method.F(b.g, b.h)), tie, older)
}

func (s *naive) boundedSearch(n *naiveNode, bound search.Decimal, next *search.Decimal) *naiveNode {
	f, isGoal := s.method.F(n.g, n.h), n.board == s.goal
	if s.method.Algorithm == search.IDS && !isGoal {
		f = s.method.F(n.g+1, 0)
	}
	switch {
	case isGoal && (f <= bound || s.method.GoalTest == search.OnGenerate):
		return n
	case f > bound:
		*next = min(*next, f)
		return nil
	}
	var generated []*naiveNode
	for _, successor := range s.expand(n) {
		child := s.generate(successor)
		if s.method.GoalTest == search.OnExpand {
			generated = append(generated, child)
		} else if found := s.boundedSearch(child, bound, next); found != nil {
			return found
		}
	}
	for _, child := range generated {
		if found := s.boundedSearch(child, bound, next); found != nil {
			return found
		}
	}
	return nil
}
