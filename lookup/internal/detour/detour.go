// Package detour lets IDA* leave out the paths that cannot be the first optimal solution.
//
// A detour is a run of moves that ends at the same board as a shorter run, or as one of its
// length that comes first in order. The shortest is a move and the move back; the next goes
// six steps around a square. The first optimal solution has no detour in it, so a search
// for it can leave them all out, at no cost, by following an automaton (Taylor and Korf, 1993).
package detour

import (
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/perm/board"
)

// maxCells is the most cells that a board may have here.
const maxCells = 32

// An Order ranks the moves, and so decides which of the optimal solutions is the first.
type Order [4]board.Move

// Exits has the blank's moves from each cell, by cell*4 and then in an Order.
type Exits [maxCells * 4]struct {
	To    uint8
	Legal bool
}

// ExitsOf returns the exits of a size.
func ExitsOf(size board.Size, order Order) (all Exits) {
	for cell := range size.Cells() {
		for i, m := range order {
			after, legal := size.BlankFirst().Swap(0, cell).Move(m)
			all[cell*4+i].To, all[cell*4+i].Legal = uint8(after.Blank()), legal
		}
	}
	return all
}

// A run is up to 16 moves from a cell.
type run struct {
	cell, length uint8
	moves        uint32 // two bits each, the first at the low end
}

func (r run) move(i uint8) int { return int(r.moves >> (2 * i) & 3) }

func (r run) then(move int) run {
	return run{r.cell, r.length + 1, r.moves | uint32(move)<<(2*r.length)}
}

// tail drops the first move.
func (r run) tail(exits *Exits) run {
	return run{exits[int(r.cell)*4+r.move(0)].To, r.length - 1, r.moves >> 2}
}

// play returns, for each cell, the cell in which its tile was before the run.
func (r run) play(exits *Exits) (tiles [maxCells]uint8) {
	for cell := range tiles {
		tiles[cell] = uint8(cell)
	}
	blank := r.cell
	for i := range r.length {
		to := exits[int(blank)*4+r.move(i)].To
		tiles[blank], tiles[to] = tiles[to], tiles[blank]
		blank = to
	}
	return tiles
}

// find returns the detours of up to so many moves that have no other in them, but for a move and
// the move back.
func find(exits *Exits, longest int) []run {
	var byCell [maxCells][]run
	parallel.Each(maxCells, 1, func() func(int) {
		firsts := map[uint64]run{}
		return func(cell int) {
			clear(firsts)
			byCell[cell] = findFrom(uint8(cell), exits, longest, firsts)
		}
	})
	all, isDetour := slices.Concat(byCell[:]...), map[run]bool{}
	for _, r := range all {
		isDetour[r] = true
	}
	return slices.DeleteFunc(all, func(r run) bool {
		for r.length > OnlyUndoing {
			r = r.tail(exits)
			if isDetour[r] {
				return true
			}
		}
		return false
	})
}

// findFrom plays the runs from a cell, shortest first and then in order, and returns each that is
// not the first to reach its board. Firsts is room for those that are, by a hash of the board.
func findFrom(cell uint8, exits *Exits, longest int, firsts map[uint64]run) (detours []run) {
	type reached struct {
		run
		hash          uint64
		blank, before uint8 // the blank's cell, and its last
		tiles         [maxCells]uint8
	}
	start := run{cell: cell}
	firsts[0] = start
	level, next := []reached{{run: start, blank: cell, tiles: start.play(exits)}}, []reached(nil)
	for range longest {
		for _, from := range level {
			for move, e := range exits[from.blank*4:][:4] {
				if !e.Legal || from.length > 0 && e.To == from.before {
					continue
				}
				to, tile := from, from.tiles[e.To]
				to.run, to.blank, to.before = from.then(move), e.To, from.blank
				to.hash ^= hashOf(tile, e.To) ^ hashOf(tile, from.blank)
				to.tiles[from.blank], to.tiles[e.To] = tile, cell
				first, seen := firsts[to.hash]
				if !seen {
					firsts[to.hash] = to.run
				} else if first.play(exits) == to.tiles { // a proof must not rest on a hash
					detours = append(detours, to.run)
					continue
				}
				next = append(next, to)
			}
		}
		level, next = next, level[:0]
	}
	return detours
}

func hashOf(tile, cell uint8) uint64 {
	h := (uint64(tile)<<8 | uint64(cell) + 1) * 0x9E3779B97F4A7C15
	return (h ^ h>>29) * 0xBF58476D1CE4E5B9
}
