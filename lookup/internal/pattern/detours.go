package pattern

import (
	"sync"

	"github.com/slidedb/slidedb/perm/board"
)

// A MoveOrder ranks the moves, and so decides which of the optimal solutions is the first.
type MoveOrder [4]board.Move

// exits has the moves from each cell, by cell*4 and then in a MoveOrder.
type exits [maxCells * 4]struct {
	to    uint8
	legal bool
}

func exitsOf(size board.Size, order MoveOrder) (all exits) {
	for cell := range size.Cells() {
		for i, m := range order {
			after, legal := size.BlankFirst().Swap(0, cell).Move(m)
			all[cell*4+i].to, all[cell*4+i].legal = uint8(after.Blank()), legal
		}
	}
	return all
}

// A detour is a run of moves that ends at the same board as a shorter run, or as one of its
// length that comes first in order. The shortest is a move and the move back; the next goes
// six steps around a square. The first optimal solution has no detour in it, so a search
// for it can leave them all out, at no cost, by following an automaton (Taylor and Korf, 1993).
type automaton struct {
	start [maxCells]arc // by the blank's cell, as if it had just moved there
	arcs  []arc
}

// An arc is a move that the automaton allows, by its place in exits, and the arcs that may
// follow it, which are consecutive: how many, and the first.
type arc uint32

const arcBits = 6 + 3 + 16

func (a arc) exit() int  { return int(a & 63) }
func (a arc) count() int { return int(a >> 6 & 7) }
func (a arc) first() int { return int(a >> 9) }

// The longest detours to leave out.
const (
	onlyUndoing = 2 // which loses no optimal solution
	shortDetour = 10
)

// A run is a few moves from a cell.
type run struct {
	cell, length uint8
	moves        uint32 // two bits each, the first at the low end
}

func (r run) then(move int) run {
	return run{r.cell, r.length + 1, r.moves | uint32(move)<<(2*r.length)}
}

// tail drops the first move.
func (r run) tail(all *exits) run {
	return run{all[int(r.cell)*4+int(r.moves&3)].to, r.length - 1, r.moves >> 2}
}

var automata sync.Map // automatonKey to func() *automaton

type automatonKey struct {
	exits   exits
	longest int
}

func automatonOf(all exits, longest int) *automaton {
	get, _ := automata.LoadOrStore(automatonKey{all, longest}, sync.OnceValue(func() *automaton {
		return newAutomaton(&all, findDetours(&all, longest))
	}))
	return get.(func() *automaton)()
}

// findDetours returns true for each detour that has no other in it, and false for each
// start of one. It plays the runs from every cell, shortest first and then in order.
func findDetours(all *exits, longest int) map[run]bool {
	type reached struct {
		run
		blank uint8
		tiles uint64
	}
	known := map[run]bool{}
	endsInDetour := func(r run) bool {
		for r.length > 2 && !known[r] {
			r = r.tail(all)
		}
		return known[r]
	}
	var level []reached
	var seen [maxCells]map[uint64]struct{}
	for cell := range uint8(maxCells) {
		const tiles = 0xFEDCBA9876543210
		level, seen[cell] = append(level, reached{run{cell: cell}, cell, tiles}), map[uint64]struct{}{tiles: {}}
	}
	for range longest {
		var next []reached
		for _, from := range level {
			for move, e := range all[from.blank*4:][:4] {
				r := from.then(move)
				if !e.legal || r.length > 2 && endsInDetour(r.tail(all)) {
					continue
				}
				change := from.tiles>>(4*e.to)&15 ^ uint64(r.cell)
				tiles := from.tiles ^ change<<(4*e.to) ^ change<<(4*from.blank)
				if _, ok := seen[r.cell][tiles]; !ok {
					seen[r.cell][tiles], next = struct{}{}, append(next, reached{r, e.to, tiles})
					continue
				}
				known[r] = true
				for length := range r.length {
					known[run{r.cell, length, r.moves & (1<<(2*length) - 1)}] = false
				}
			}
		}
		level = next
	}
	return known
}

// newAutomaton has a state for each start of a detour: the longest that the moves so far end in.
func newAutomaton(all *exits, known map[run]bool) *automaton {
	a, states := new(automaton), map[run]arc{}
	var visit func(r run, blank uint8) arc
	visit = func(r run, blank uint8) arc {
		c, ok := states[r]
		if ok {
			return c
		}
		var afters []run
		for move, e := range all[blank*4:][:4] {
			after, allowed := run{cell: e.to}, e.legal
			for end := r.then(move); allowed && end.length > 0; end = end.tail(all) {
				isDetour, isStart := known[end]
				if allowed = !isDetour; isStart && end.length > after.length {
					after = end
				}
			}
			if allowed {
				a.arcs, afters = append(a.arcs, arc(int(blank)*4+move)), append(afters, after)
			}
		}
		c = arc(len(afters)<<6 | (len(a.arcs)-len(afters))<<9)
		states[r] = c
		for i, after := range afters {
			next := visit(after, all[a.arcs[c.first()+i].exit()].to)
			a.arcs[c.first()+i] |= next
		}
		return c
	}
	for cell := range uint8(maxCells) {
		a.start[cell] = visit(run{cell: cell}, cell)
	}
	a.arcs = append(a.arcs, 0, 0, 0) // so that three can be read from any state
	return a
}
