package detour

import "sync"

// OnlyUndoing is the length of the shortest detours. Leaving out only those loses no optimal solution.
const OnlyUndoing = 2

// An Automaton allows the paths that have no detour up to some length.
type Automaton struct {
	Start [maxCells]Arc // by the blank's cell, as if it had just moved there
	Arcs  []Arc         // three can be read from any First
}

// An Arc is a move that the automaton allows, by its place in Exits, and the arcs that may
// follow it, which are consecutive.
type Arc uint32

// FirstShift is the number of an Arc's low bits that do not hold its First.
const FirstShift = 10

// Exit returns the arc's move.
func (a Arc) Exit() int { return int(a & 127) }

// Count returns how many arcs may follow.
func (a Arc) Count() int { return int(a >> 7 & 7) }

// First returns the place in Arcs of the first that may follow.
func (a Arc) First() int { return int(a >> FirstShift) }

var automata sync.Map // key to func() *Automaton

type key struct {
	exits   Exits
	longest int
}

// Avoiding returns the automaton for detours of up to so many moves, 16 at most. Each two more
// take about five times as long to find. It is kept for the life of the program.
func Avoiding(exits *Exits, longest int) *Automaton {
	k := key{*exits, longest}
	get, _ := automata.LoadOrStore(k, sync.OnceValue(func() *Automaton { return newAutomaton(&k.exits, find(&k.exits, longest)) }))
	return get.(func() *Automaton)()
}

// A state stands for a start of some detour: the longest that the moves so far end in.
type state struct {
	blank uint8
	next  [4]int32 // by move: another state, or forbidden, or unknown
}

const forbidden, unknown = -1, -2

// trie returns a state for each start of a detour. The first are the empty runs, by their cells.
func trie(exits *Exits, detours []run) []state {
	var states []state
	add := func(blank uint8) int32 {
		states = append(states, state{blank, [4]int32{unknown, unknown, unknown, unknown}})
		return int32(len(states) - 1)
	}
	for cell := range uint8(maxCells) {
		add(cell)
	}
	for i, e := range exits {
		for back, undo := range exits[e.To*4:][:4] {
			if e.Legal && undo.Legal && int(undo.To) == i/4 {
				detours = append(detours, run{cell: uint8(i / 4)}.then(i%4).then(back))
			}
		}
	}
	for _, r := range detours {
		at := int32(r.cell)
		for i := range r.length - 1 {
			if states[at].next[r.move(i)] == unknown {
				added := add(exits[int(states[at].blank)*4+r.move(i)].To)
				states[at].next[r.move(i)] = added
			}
			at = states[at].next[r.move(i)]
		}
		states[at].next[r.move(r.length-1)] = forbidden
	}
	return states
}

// newAutomaton completes the trie as Aho and Corasick (1975) do: where no detour goes on with a
// move, the state does what the next shorter one that its run ends in would do.
func newAutomaton(exits *Exits, detours []run) *Automaton {
	states := trie(exits, detours)
	type visit struct{ state, shorter int32 }
	var queue []visit
	for i, e := range exits {
		if next := &states[i/4].next[i%4]; e.Legal {
			queue = append(queue, visit{*next, int32(e.To)})
		} else {
			*next = forbidden
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		s, shorter := &states[queue[0].state], &states[queue[0].shorter]
		for move, next := range s.next {
			if next == unknown {
				s.next[move] = shorter.next[move]
			} else if next != forbidden {
				queue = append(queue, visit{next, shorter.next[move]})
			}
		}
	}
	return pack(states)
}

func pack(states []state) *Automaton {
	following, arcs := make([]Arc, len(states)), 0 // by state, an Arc that leads to it, less its exit
	for i, s := range states {
		first := arcs
		for _, next := range s.next {
			if next != forbidden {
				arcs++
			}
		}
		following[i] = Arc(first<<FirstShift | (arcs-first)<<7)
	}
	a := &Automaton{Start: [maxCells]Arc(following), Arcs: make([]Arc, 0, arcs+3)}
	for _, s := range states {
		for move, next := range s.next {
			if next != forbidden {
				a.Arcs = append(a.Arcs, following[next]|Arc(int(s.blank)*4+move))
			}
		}
	}
	a.Arcs = a.Arcs[:arcs+3]
	return a
}
