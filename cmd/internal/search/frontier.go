package search

import (
	"container/heap"
	"slices"
)

// A frontier holds the nodes that wait to be expanded, by their place in the list of
// all nodes.
type frontier interface {
	add(place int32, g, h int)
	next() int32
}

// A queue gives the oldest node. Nodes are listed in that order already.
type queue struct{ taken int32 }

func (*queue) add(int32, int, int) {}

func (q *queue) next() int32 {
	q.taken++
	return q.taken - 1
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

// A priorityQueue gives the node with the least f; of equals, the one with the least
// h; and of those, the oldest.
type priorityQueue struct {
	f       func(g, h int) int
	entries []entry
}

type entry struct{ f, h, place int32 }

func (q *priorityQueue) add(place int32, g, h int) {
	q.entries = append(q.entries, entry{int32(q.f(g, h)), int32(h), place})
	heap.Fix(q, len(q.entries)-1) // which is Push, less an allocation
}

func (q *priorityQueue) next() int32 {
	first := q.entries[0].place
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
	return a.f < b.f || a.f == b.f && (a.h < b.h || a.h == b.h && a.place < b.place)
}
