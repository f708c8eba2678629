package validate

import (
	"slices"

	"github.com/slidedb/slidedb/lookup/validate/internal/claim"
	"github.com/slidedb/slidedb/perm/board"
)

// rowWrap is the theory that a solver keeps the cells in one list, and lets the blank
// step from the end of one row to the start of the next.
func rowWrap() *theory {
	var goal board.Board
	var distances map[board.Board]int
	return &theory{
		hint: fixed("row-wrap", "The answers work if the blank may step from the end of one row to the start of the next: "+
			"check the column before moving left or right."),
		fits: func(r *Result) bool {
			switch a := &r.reading; {
			case r.Passed:
				return true
			case a.Form == claim.Path:
				return r.replay.Illegal > 0 && arrivesWrapping(a, r.Board, r.Goal)
			case a.Form != claim.Count || a.Count > r.Distance || r.Metric != board.SingleTile || r.Goal.Size().Cells() > 9:
				return false
			case distances == nil: // one search at most, however many goals a file has
				goal, distances = r.Goal, wrappingDistances(r.Goal)
			}
			return r.Goal == goal && distances[r.Board] == r.reading.Count
		},
	}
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
func arrivesWrapping(a *claim.Answer, start, goal board.Board) bool {
	tiles, blank := start.Tiles(), start.Blank()
	// move makes the move that fits a step, if one does.
	move := func(fits func(m board.Move, to int) bool) bool {
		for _, m := range allMoves() {
			if to, ok := wrappingTarget(start.Size(), blank, m); ok && fits(m, to) {
				tiles[blank], tiles[to], blank = tiles[to], 0, to
				return true
			}
		}
		return false
	}
	for _, s := range a.Steps {
		for range 1 + int(s.Again) {
			if !move(func(m board.Move, to int) bool {
				return m == s.Move || s.Move == (board.Move{}) && tiles[to] == int(s.Tile)
			}) {
				return false
			}
		}
	}
	for _, b := range a.Boards {
		if !move(func(_ board.Move, to int) bool { return to == b.Blank() }) || !slices.Equal(tiles, b.Tiles()) {
			return false
		}
	}
	return slices.Equal(tiles, goal.Tiles())
}

func wrappingDistances(goal board.Board) map[board.Board]int {
	distances := map[board.Board]int{goal: 0}
	for queue := []board.Board{goal}; len(queue) > 0; queue = queue[1:] {
		for _, m := range allMoves() {
			to, _ := wrappingTarget(goal.Size(), queue[0].Blank(), m)
			next := queue[0].Swap(queue[0].Blank(), to) // itself, if that is no cell
			if _, seen := distances[next]; !seen {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}
