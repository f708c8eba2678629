package search

import (
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A Heuristic is a way to estimate a board's distance.
type Heuristic string

// The heuristics, weakest first.
const (
	Misplaced      Heuristic = "misplaced"
	Manhattan      Heuristic = "manhattan"
	LinearConflict Heuristic = "linear-conflict"
)

// Heuristics lists them all.
func Heuristics() []Heuristic { return []Heuristic{Misplaced, Manhattan, LinearConflict} }

// A measure is a Heuristic's place in that list, which is quicker to tell than its name.
type measure int8

const (
	blind measure = iota - 1 // which is not in it
	misplaced
	manhattan
	linearConflict
)

// value returns the heuristic's count for a board, which is 0 for a blind search.
func (s *Searcher) value(b board.Board) int {
	switch s.method.Heuristic {
	case Misplaced:
		return s.puzzle.Misplaced(b)
	case Manhattan:
		return s.puzzle.Manhattan(b)
	case LinearConflict:
		return s.puzzle.LinearConflict(b)
	}
	return 0
}

// valueAfter returns what the position's value will be once the blank has taken an exit.
// It looks only at what the move changes.
func (s *Searcher) valueAfter(value, blank int, e *exit) int {
	tile := s.tiles[e.to]
	switch s.measure {
	case misplaced:
		value += s.displacement(tile, e.to, blank)
	case manhattan:
		value += e.gain(tile)
	case linearConflict:
		value += e.gain(tile)
		// Every other line keeps its tiles in the same order.
		if home := s.homes[e.axis][tile]; home == s.line(e.axis, blank) || home == s.line(e.axis, e.to) {
			value -= 2 * s.leaving(e.axis, home)
			s.swap(blank, e.to)
			value += 2 * s.leaving(e.axis, home)
			s.swap(blank, e.to)
		}
	}
	return value
}

// displacement returns 1 if a tile leaves its home as it slides, and -1 if it comes there.
func (s *Searcher) displacement(tile uint16, from, to int) int {
	var leaves, arrives int // each set alone, which compiles to no branch
	if tile == s.goalTiles[from] {
		leaves = 1
	}
	if tile == s.goalTiles[to] {
		arrives = 1
	}
	return leaves - arrives
}

// leaving returns how many of the tiles that belong in a line must step out of it for the
// rest to pass: all but a longest run whose homes are in order.
func (s *Searcher) leaving(axis int, line int16) (count int) {
	cell, stride, length := int(line)*s.size.Columns(), 1, s.size.Columns()
	if axis == columnAxis {
		cell, stride, length = int(line), s.size.Columns(), s.size.Rows()
	}
	ends := make([]int16, 0, 16) // of the best run of each length
	for ; length > 0; cell, length = cell+stride, length-1 {
		if tile := s.tiles[cell]; tile != 0 && s.homes[axis][tile] == line {
			home := s.homes[1-axis][tile]
			if i, _ := slices.BinarySearch(ends, home); i < len(ends) {
				ends[i] = home
				count++
			} else {
				ends = append(ends, home)
			}
		}
	}
	return count
}

// h turns a value into an estimate. Each tile that slides changes a value by at most one, so
// dividing by the longest slide keeps it admissible and consistent in multi-tile moves.
func (s *Searcher) h(value int) int {
	if s.metric == board.SingleTile {
		return value
	}
	longest := max(s.size.Rows(), s.size.Columns()) - 1
	return (value + longest - 1) / longest
}
