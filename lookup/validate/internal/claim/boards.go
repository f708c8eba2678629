package claim

import (
	"slices"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// A shown is a board in the text.
type shown struct {
	board.Board
	asGoal bool // it has a label such as "Goal:" or "Final state"
}

// locate finds the boards of a text. Numbered moves, statistics and lists of tiles are none,
// however like one they are.
func locate(text string, q *Question) []board.Match {
	size := q.Start.Size()
	if len(text) < size.Cells()-1 {
		return nil
	}
	return slices.DeleteFunc(size.Locate(text), func(m board.Match) bool {
		span := text[m.Start:m.End]
		if m.Err != nil && classes(lex(span, nil)).is(direction|fraction|colon|unit|units|statistic) {
			return true
		}
		if q.Notation != board.NumberNotation || strings.Contains(span, "\n") && m.Err == nil {
			return false
		}
		if m.Err != nil { // so a dash is a bullet, and no blank
			span = strings.ReplaceAll(span, "- ", "")
		}
		_, ok := readTiles(span, size)
		return ok
	})
}

func (r *reader) readBoards(c *clause) {
	var label class
	for _, t := range c.tokens {
		switch {
		case t.is(aBoard):
			r.boards = append(r.boards, shown{r.located[t.n].Board, isGoalLabel(label) || label == 0 && r.goalNext})
			label, r.goalNext = 0, false
		case t.is(badBoard) && (!label.is(statistic) || digitsAt(r.text[t.from:]) < t.to-t.from):
			r.doubts("%s is nearly a board, but not one", &clause{tokens: []token{t}})
		case t.is(comma):
			label = 0
		default:
			label |= t.class &^ punctuation
		}
	}
	if label != 0 {
		r.goalNext = isGoalLabel(label)
	}
}

// isGoalLabel accepts "Goal" and "The final state is", but not "Moves to the goal" or "Goal reached".
func isGoalLabel(label class) bool {
	return label.is(goalWord) && !label.is(^(goalWord | boardWord | item | filler))
}

// run returns the boards that make a path, without the start, and the goal that was stated
// before the path began.
func (r *reader) run() (path []board.Board, stated board.Board) {
	boards := r.boards
	if at := slices.IndexFunc(boards, func(b shown) bool { return b.asGoal || b.Board != r.Start }); at >= 0 && boards[at].asGoal {
		// Unless the label stood alone, and this is the start or the first step.
		b, goesOn := boards[at].Board, at+1 < len(boards) && boards[at+1].Board != r.Start
		if b == r.Goal || !goesOn || b != r.Start && !adjacent(r.Start, b, r.Metric) {
			boards, stated = boards[at+1:], b
		}
	}
	path = make([]board.Board, len(boards))
	for i, b := range boards {
		path[i] = b.Board
	}
	return r.withoutEchoes(path), stated
}

// withoutEchoes drops the start, and the boards that programs print around their path: an
// example, and copies of the start and the goal.
func (r *reader) withoutEchoes(boards []board.Board) []board.Board {
	start, goal, near := r.Start, r.Goal, adjacent(r.Start, r.Goal, r.Metric)
	if len(boards) > 2 && boards[1] == start && !adjacent(start, boards[0], r.Metric) {
		boards = boards[1:]
	}
	for len(boards) > 0 && (boards[0] == start || boards[0] == goal && len(boards) > 1 && !near) {
		boards = boards[1:]
	}
	// A start that is one move from the goal could be a move away from it again.
	isEcho := func(b board.Board) bool { return b == goal || b == start && !near }
	for i := len(boards) - 1; i >= 0 && isEcho(boards[i]); i-- {
		if boards[i] == goal {
			boards = boards[:i+1]
		}
	}
	return boards
}
