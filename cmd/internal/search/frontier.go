package search

import (
	"container/heap"
	"iter"
	"slices"
)

// A frontier holds the nodes that wait to be expanded, by their place in the list of
// all nodes.
type frontier interface {
	add(place int32, g, h int)
	next() int32
	// inOrder yields the nodes as next would give them, and takes none.
	inOrder() iter.Seq[int32]
}

// A queue gives the oldest node. Nodes are listed in that order already.
type queue struct{ first, last int32 }

func (q *queue) add(place int32, _, _ int) { q.last = place }

func (q *queue) next() int32 {
	q.first++
	return q.first - 1
}

func (q *queue) inOrder() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for place := q.first; place <= q.last; place++ {
			if !yield(place) {
				return
			}
		}
	}
}

// A stack gives the first successor of the latest board expanded.
type stack struct {
	places []int32
	older  int // how many were there before those successors
}

func (s *stack) add(place int32, _, _ int) { s.places = append(s.places, place) }

func (s *stack) next() (top int32) {
	slices.Reverse(s.places[s.older:])
	s.older = len(s.places) - 1
	top, s.places = s.places[s.older], s.places[:s.older]
	return top
}

func (s *stack) inOrder() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for _, place := range s.places[s.older:] {
			if !yield(place) {
				return
			}
		}
		for _, place := range slices.Backward(s.places[:s.older]) {
			if !yield(place) {
				return
			}
		}
	}
}

// A priorityQueue gives the node with the least f or, in a greedy search, the least h.
type priorityQueue struct {
	perG, perH Decimal // what each counts for in a node's priority
	ties       TieBreak
	entries    []entry
}

// Entries rank by these three in turn, the least first.
type entry struct {
	priority   Decimal
	tie, place int32
}

func newPriorityQueue(m Method) *priorityQueue {
	q := &priorityQueue{perG: one, perH: m.Weight.factor(), ties: m.Ties}
	if m.Algorithm == Greedy {
		q.perG = 0
	}
	return q
}

func (q *priorityQueue) add(place int32, g, h int) {
	tie := int32(h)
	switch q.ties {
	case Oldest:
		tie = place
	case Newest:
		tie = -place
	}
	q.push(entry{Decimal(g)*q.perG + Decimal(h)*q.perH, tie, place})
}

func (q *priorityQueue) next() int32 { return q.pop().place }

// inOrder puts back what it takes. No two entries rank equal, so that changes nothing.
func (q *priorityQueue) inOrder() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		var taken []entry
		for more := true; more && len(q.entries) > 0; {
			e := q.pop()
			taken = append(taken, e)
			more = yield(e.place)
		}
		for _, e := range taken {
			q.push(e)
		}
	}
}

func (q *priorityQueue) push(e entry) {
	q.entries = append(q.entries, e)
	heap.Fix(q, len(q.entries)-1) // which is Push, less an allocation
}

func (q *priorityQueue) pop() entry {
	first := q.entries[0]
	heap.Pop(q)
	return first
}

func (q *priorityQueue) Len() int      { return len(q.entries) }
func (q *priorityQueue) Swap(i, j int) { q.entries[i], q.entries[j] = q.entries[j], q.entries[i] }
func (q *priorityQueue) Push(e any)    { q.entries = append(q.entries, e.(entry)) }

func (q *priorityQueue) Pop() any {
	q.entries = q.entries[:len(q.entries)-1]
	return nil
}

func (q *priorityQueue) Less(i, j int) bool {
	a, b := &q.entries[i], &q.entries[j]
	if a.priority != b.priority {
		return a.priority < b.priority
	}
	return a.tie < b.tie || a.tie == b.tie && a.place < b.place
}
