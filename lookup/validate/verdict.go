package validate

import (
	"fmt"

	"github.com/slidedb/slidedb/lookup/validate/internal/claim"
	"github.com/slidedb/slidedb/perm/board"
)

func (r *Result) question() claim.Question {
	return claim.Question{Start: r.Board, Goal: r.Goal, Notation: r.notation, Metric: r.Metric}
}

func (r *Result) refuse(reason Reason, detail string) {
	r.Verdict, r.Passed, r.Reason, r.Detail, r.Length, r.Step = Unreadable, false, reason, detail, -1, 0
}

// weigh holds the answer, as it was read, against the rules and the board's distance.
func (r *Result) weigh() {
	a := &r.reading
	switch {
	case !a.Exists():
		reasons := [...]Reason{claim.Nothing: NoAnswer, claim.OtherNotation: OtherNotation, claim.InDoubt: InDoubt, claim.Conflict: Conflict}
		r.refuse(reasons[a.Form], a.Why)
		return
	case a.Form == claim.Unsolvable && !r.Solvable():
		r.Verdict = Correct
		return
	case a.Form == claim.Unsolvable:
		r.Verdict, r.Detail = WrongSolvability, "calls the board unsolvable, but it takes "+r.bound("at most ", r.UpperBound)
		return
	}
	r.Length = max(a.Count, -1)
	if a.Form == claim.Path {
		r.replay = a.Play(r.Board, r.Metric, nil)
	}
	switch astray := a.Form == claim.Path && (r.replay.Illegal > 0 || r.replay.End != r.Goal); {
	case !r.Solvable():
		r.Verdict, r.Detail = WrongSolvability, "gives "+claim.MoveCount(a.Count)+", but the board is unsolvable"
	case astray && a.Guessed:
		r.refuse(InDoubt, "a number before a direction may be a tile, a step or a repeat")
	case astray && r.replay.Illegal > 0:
		r.Verdict, r.Step, r.Detail = IllegalMove, r.replay.Illegal, r.whyIllegal()
	case astray:
		r.Verdict, r.Detail = WrongEnd, r.whyWrongEnd()
	default:
		r.Verdict, r.Detail = r.weighLength(a.Count)
	}
}

// weighLength judges a count, or the length of a path that reaches the goal.
func (r *Result) weighLength(n int) (Verdict, string) {
	isPath := r.reading.Form == claim.Path
	if isPath && n == r.LowerBound { // the answer is itself the proof
		r.Distance = n
	}
	switch {
	case n == r.Distance:
		return Correct, ""
	case n < r.LowerBound:
		return WrongDistance, fmt.Sprintf("says %d, but the shortest solution has %s", n, r.bound("at least ", r.LowerBound))
	case r.Metric == board.SingleTile && (r.UpperBound-n)%2 != 0:
		if r.Distance < 0 {
			return WrongDistance, fmt.Sprintf("says %d, but every solution has an %s number of moves", n, [...]string{"even", "odd"}[r.UpperBound%2])
		}
		return WrongDistance, fmt.Sprintf("says %d, but every solution has %s or an even number more", n, claim.MoveCount(r.Distance))
	case n > r.UpperBound:
		return Suboptimal, fmt.Sprintf("takes %s where %d will do", claim.MoveCount(n), r.UpperBound)
	case isPath:
		return Unproved, fmt.Sprintf("solves it in %s; the optimum is at least %d, and is not proved", claim.MoveCount(n), r.LowerBound)
	}
	return Unproved, fmt.Sprintf("says %d; the optimum is from %d to %d, and is not proved", n, r.LowerBound, r.UpperBound)
}

// bound words one bound of the distance.
func (r *Result) bound(ifUnproved string, n int) string {
	if r.Distance < 0 {
		return ifUnproved + claim.MoveCount(n)
	}
	return claim.MoveCount(n)
}

func (r *Result) whyIllegal() string {
	a, at, end := &r.reading, r.replay.Illegal, r.replay.End
	if a.Boards != nil {
		if !isPrintable(end) {
			return fmt.Sprintf("at step %d no move leads to the next board", at)
		}
		return fmt.Sprintf("at step %d no move leads from %v to %v", at, end, a.Boards[r.replay.Item])
	}
	switch s := a.Steps[r.replay.Item]; {
	case s.Move == (board.Move{}) && r.Metric == board.MultiTile:
		return fmt.Sprintf("at step %d tile %d is not in line with the blank in %s", at, s.Tile, brief(end))
	case s.Move == (board.Move{}):
		return fmt.Sprintf("at step %d tile %d is not next to the blank in %s", at, s.Tile, brief(end))
	case s.Tile != 0:
		return fmt.Sprintf("at step %d tile %d cannot go %v in %s", at, s.Tile, s.Move.Opposite(), brief(end))
	case r.notation == board.TileNotation:
		return fmt.Sprintf("at step %d no tile can go %v in %s", at, s.Move.Opposite(), brief(end))
	default:
		return fmt.Sprintf("at step %d the blank cannot go %v in %s", at, s.Move, brief(end))
	}
}

func (r *Result) whyWrongEnd() string {
	after, end := claim.MoveCount(r.reading.Count), r.replay.End
	if isPrintable(end) {
		return fmt.Sprintf("after %s it is at %v, not at the goal", after, end)
	}
	tiles := "1 tile is"
	if n := board.NewPuzzle(r.Goal).Misplaced(end); n > 1 {
		tiles = fmt.Sprint(n, " tiles are")
	}
	return fmt.Sprintf("after %s %s still out of place", after, tiles)
}

// isPrintable reports whether a board fits on a line of a message.
func isPrintable(b board.Board) bool { return b.Size().Cells() <= 25 }

// brief prints a board, or describes one that is too large.
func brief(b board.Board) string {
	if isPrintable(b) {
		return b.String()
	}
	columns := b.Size().Columns()
	return fmt.Sprintf("a %v board with the blank in row %d, column %d", b.Size(), b.Blank()/columns+1, b.Blank()%columns+1)
}
