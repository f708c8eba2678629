package validate

import (
	"slices"
	"sync"

	"github.com/slidedb/slidedb/lookup/validate/internal/statement"
	"github.com/slidedb/slidedb/perm/board"
)

// wrapsRows tests the theory that a solver keeps the cells in one list, and lets the blank
// step from the end of one row to the start of the next.
func wrapsRows(r *Result) bool {
	const mostCells = 9 // of a puzzle whose every board is worth visiting for a hint
	switch a := &r.reading; {
	case r.Passed:
		return true
	case a.Form == statement.Moves:
		return a.Path.Illegal > 0 && arrivesWrapping(&a.Path, r.Board, r.Goal)
	case a.Form != statement.Count || r.Metric != board.SingleTile || r.Goal.Size().Cells() > mostCells:
		return false
	case a.Length > r.Distance: // more ways to move cannot make a path longer
		return false
	}
	distance, known := wrappingDistance(r.Board, r.Goal)
	return known && distance == r.Length
}

// wrapping holds the distances with that fault to the first goal that needs them. So a program
// searches once at most, however many goals or names it meets.
var wrapping struct {
	once      sync.Once
	goal      board.Board
	distances map[uint64]uint8 // by rank
}

func wrappingDistance(b, goal board.Board) (distance int, known bool) {
	wrapping.once.Do(func() { wrapping.goal, wrapping.distances = goal, wrappingDistances(goal) })
	found, known := wrapping.distances[b.Rank()]
	return int(found), known && goal == wrapping.goal
}

// wrappingTarget returns the cell that a move takes the blank to with that fault.
func wrappingTarget(size board.Size, blank int, m board.Move) (to int, ok bool) {
	switch m {
	case board.Up:
		to = blank - size.Columns()
	case board.Down:
		to = blank + size.Columns()
	case board.Left:
		to = blank - 1
	default:
		to = blank + 1
	}
	return to, 0 <= to && to < size.Cells()
}

func allMoves() [4]board.Move { return [...]board.Move{board.Up, board.Down, board.Left, board.Right} }

// arrivesWrapping reports whether a path reaches the goal with that fault.
func arrivesWrapping(p *statement.Path, start, goal board.Board) bool {
	tiles, blank := start.Tiles(), start.Blank()
	// move makes the move that fits a step, if one does.
	move := func(s statement.Step) bool {
		for _, m := range allMoves() {
			to, ok := wrappingTarget(start.Size(), blank, m)
			if ok && fitsStep(s, m, to, tiles[to]) {
				tiles[blank], tiles[to], blank = tiles[to], 0, to
				return true
			}
		}
		return false
	}
	for s := range p.Steps() {
		times := 1
		if s.Kind == statement.ByDirection {
			times = s.Number
		}
		for range times {
			if !move(s) {
				return false
			}
		}
	}
	return slices.Equal(tiles, goal.Tiles())
}

// fitsStep reports whether a step names a move, which slides a tile from a cell.
func fitsStep(s statement.Step, m board.Move, cell, tile int) bool {
	switch s.Kind {
	case statement.ByDirection:
		return s.Move == m
	case statement.ByTile, statement.ByBoth:
		return s.Number == tile
	}
	return s.Number == cell+1
}

func wrappingDistances(goal board.Board) map[uint64]uint8 {
	distances := map[uint64]uint8{goal.Rank(): 0}
	for queue := []board.Board{goal}; len(queue) > 0; queue = queue[1:] {
		b, distance := queue[0], distances[queue[0].Rank()]
		for _, m := range allMoves() {
			to, _ := wrappingTarget(goal.Size(), b.Blank(), m)
			next := b.Swap(b.Blank(), to) // itself, if that is no cell
			if _, seen := distances[next.Rank()]; !seen {
				distances[next.Rank()] = distance + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}
