package search

import "container/heap"

// A frontier holds the nodes that wait to be expanded, by their place in the list of
// all nodes.
type frontier interface {
	// add takes the nodes from first on, which are the successors of one board.
	add(nodes []node, first int)
	next() int32
}

// A queue gives the oldest node. Nodes are listed in that order already.
type queue struct{ taken int32 }

func (*queue) add([]node, int) {}

func (q *queue) next() int32 {
	q.taken++
	return q.taken - 1
}

// A stack gives the first successor of the latest board expanded.
type stack []int32

func (s *stack) add(nodes []node, first int) {
	for i := len(nodes) - 1; i >= first; i-- {
		*s = append(*s, int32(i))
	}
}

func (s *stack) next() int32 {
	top := (*s)[len(*s)-1]
	*s = (*s)[:len(*s)-1]
	return top
}

// A priorityQueue gives the node with the least f; of equals, the one with the least
// h; and of those, the oldest.
type priorityQueue struct {
	f    func(g, h int) int
	keys keys
}

func (q *priorityQueue) add(nodes []node, first int) {
	for i := first; i < len(nodes); i++ {
		g, h := int(nodes[i].g), int(nodes[i].h)
		heap.Push(&q.keys, uint64(q.f(g, h))<<48|uint64(h)<<32|uint64(i))
	}
}

func (q *priorityQueue) next() int32 { return int32(heap.Pop(&q.keys).(uint64)) }

// keys are f, h and a node's place, packed so that they sort in that order.
type keys []uint64

func (k keys) Len() int           { return len(k) }
func (k keys) Less(i, j int) bool { return k[i] < k[j] }
func (k keys) Swap(i, j int)      { k[i], k[j] = k[j], k[i] }
func (k *keys) Push(key any)      { *k = append(*k, key.(uint64)) }

func (k *keys) Pop() any {
	last := (*k)[len(*k)-1]
	*k = (*k)[:len(*k)-1]
	return last
}
