package validate

import "github.com/slidedb/slidedb/perm/board"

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
			case a.isPath():
				return replayWrapping(a, r.Board) == r.Goal
			case a.form != countForm || a.count > r.Distance || r.Goal.Size().Cells() > 9:
				return false
			case distances == nil: // one search at most, however many goals a file has
				goal, distances = r.Goal, wrappingDistances(r.Goal)
			}
			return r.Goal == goal && distances[r.Board] == r.reading.count
		},
	}
}

// wrappingMove is Board.Move with that fault.
func wrappingMove(b board.Board, m board.Move) (board.Board, bool) {
	to := b.Blank()
	switch m {
	case board.Left:
		to--
	case board.Right:
		to++
	default:
		return b.Move(m)
	}
	if to < 0 || to == b.Size().Cells() {
		return b, false
	}
	return b.Swap(b.Blank(), to), true
}

// replayWrapping returns where a path ends, or the zero Board if it is illegal even so.
func replayWrapping(a *answer, b board.Board) board.Board {
	for i := range a.count {
		next, ok := a.step(b, i)
		for _, m := range [...]board.Move{board.Left, board.Right} {
			if ok {
				break
			}
			next, ok = wrappingMove(b, m)
			ok = ok && (a.form == movesForm && a.moves[i] == m || a.leadsTo(b, next, i))
		}
		if b = next; !ok {
			return board.Board{}
		}
	}
	return b
}

func wrappingDistances(goal board.Board) map[board.Board]int {
	distances := map[board.Board]int{goal: 0}
	for queue := []board.Board{goal}; len(queue) > 0; queue = queue[1:] {
		for _, m := range [...]board.Move{board.Up, board.Down, board.Left, board.Right} {
			next, _ := wrappingMove(queue[0], m)
			if _, seen := distances[next]; !seen {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}
