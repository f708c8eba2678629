package validate

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/validate/internal/statement"
	"github.com/slidedb/slidedb/perm/board"
)

func (r *Result) refuse(reason Reason, detail string) {
	r.Verdict, r.Passed, r.Reason, r.Detail, r.Length, r.Step = Unreadable, false, reason, detail, -1, 0
}

// weigh holds the answer, as it was read, against the rules and the board's distance.
func (r *Result) weigh() {
	switch a := &r.reading; a.Form {
	case statement.Nothing:
		r.refuse(NoAnswer, a.Why)
	case statement.OtherNotation:
		r.refuse(OtherNotation, a.Why)
	case statement.InDoubt:
		r.refuse(InDoubt, a.Why)
	case statement.Conflict:
		r.refuse(Conflict, a.Why)
	case statement.Unsolvable:
		r.Verdict = Correct
		if r.Solvable() {
			r.Verdict, r.Detail = WrongSolvability, "calls the board unsolvable, but it takes "+r.bound("at most ", r.UpperBound)
		}
	case statement.Count:
		r.Length = a.Length
		r.Verdict, r.Detail = r.weighLength(a.Length, false)
	case statement.Moves:
		r.weighPaths()
	}
}

func (r *Result) weighPaths() {
	p := &r.reading.Path
	if p.Arrives(&r.rules) && p.Length == r.LowerBound { // the answer is itself the proof
		r.Distance = p.Length
	}
	r.Length = p.Length
	r.Verdict, r.Detail = r.weighPath(p)
	if r.Verdict == IllegalMove {
		r.Step = p.Illegal
	}
	if rival := r.reading.Rival; rival != nil {
		if other, _ := r.weighPath(rival); other != r.Verdict {
			r.refuse(Conflict, fmt.Sprintf("it has several paths, one %s and one %s: pick one out with --answer-regex", r.Verdict, other))
		}
	}
}

func (r *Result) weighPath(p *statement.Path) (Verdict, string) {
	switch {
	case !r.Solvable() || p.Arrives(&r.rules):
		return r.weighLength(p.Length, true)
	case p.Illegal > 0:
		return IllegalMove, r.whyIllegal(p)
	}
	return WrongEnd, r.whyWrongEnd(p)
}

// weighLength judges a count, or the length of a path that reaches the goal.
func (r *Result) weighLength(n int, isPath bool) (Verdict, string) {
	hasWrongParity := !isPath && r.Metric == board.SingleTile && (r.UpperBound-n)%2 != 0
	switch {
	case !r.Solvable():
		return WrongSolvability, "gives " + r.moves(n) + ", but the board is unsolvable"
	case n == r.Distance:
		return Correct, ""
	case n < r.LowerBound:
		return WrongDistance, fmt.Sprintf("says %d, but the shortest solution has %s", n, r.bound("at least ", r.LowerBound))
	case hasWrongParity && r.Distance < 0:
		return WrongDistance, fmt.Sprintf("says %d, but every solution has an %s number of moves", n, [...]string{"even", "odd"}[r.UpperBound%2])
	case hasWrongParity:
		return WrongDistance, fmt.Sprintf("says %d, but every solution has %s or an even number more", n, r.moves(r.Distance))
	case n > r.UpperBound:
		return Suboptimal, fmt.Sprintf("takes %s where %d will do", r.moves(n), r.UpperBound)
	case isPath:
		return Unproved, fmt.Sprintf("solves it in %s; the optimum is at least %d, and is not proved", r.moves(n), r.LowerBound)
	}
	return Unproved, fmt.Sprintf("says %d, but shows no solution, and the optimum is only known to be from %d to %d", n, r.LowerBound, r.UpperBound)
}

// moves words a number of moves, which in the multi-tile metric are slides.
func (r *Result) moves(n int) string { return statement.MoveCount(n, r.Metric) }

// bound words one bound of the distance.
func (r *Result) bound(ifUnproved string, n int) string {
	if r.Distance < 0 {
		return ifUnproved + r.moves(n)
	}
	return r.moves(n)
}

// findEnd fills in where a path ends, and how far that is from the goal.
func (r *Result) findEnd(ctx context.Context) error {
	r.End = r.reading.Path.End
	switch {
	case r.End == r.Goal:
		r.Remaining = 0
	case r.End == r.Board || !r.Solvable():
		r.Remaining = r.Distance
	default:
		least, most, err := bounds(ctx, r.solver, r.End)
		if err != nil {
			return err
		}
		if least == most {
			r.Remaining = least
		}
	}
	return nil
}

func (r *Result) whyIllegal(p *statement.Path) string {
	s, where, near := p.Step, brief(p.End), "next to"
	if r.Metric == board.MultiTile {
		near = "in line with"
	}
	var why string
	switch columns := r.Board.Size().Columns(); {
	case s.Kind == statement.ByJump:
		why = fmt.Sprintf("no move leads from %s to %s", where, p.Jump)
	case s.Kind == statement.ByCell && s.Number == 0:
		why = "the cell is not on the board, whose rows and columns count from 1"
	case s.Kind == statement.ByCell:
		why = fmt.Sprintf("cell %d,%d is not %s the blank in %s", (s.Number-1)/columns+1, (s.Number-1)%columns+1, near, where)
	case s.Kind == statement.ByTile:
		why = fmt.Sprintf("tile %d is not %s the blank in %s", s.Number, near, where)
	case s.Kind == statement.ByBoth:
		why = fmt.Sprintf("tile %d cannot go %v in %s", s.Number, s.Move.Opposite(), where)
	case r.rules.Notation == board.TileNotation:
		why = fmt.Sprintf("no tile can go %v in %s", s.Move.Opposite(), where)
	default:
		why = fmt.Sprintf("the blank cannot go %v in %s", s.Move, where)
	}
	return fmt.Sprintf("at step %d %s", p.Illegal, why)
}

func (r *Result) whyWrongEnd(p *statement.Path) string {
	if statement.IsPrintable(p.End) {
		return fmt.Sprintf("after %s it is at %v, not at the goal", r.moves(p.Length), p.End)
	}
	tiles := "1 tile is"
	if n := board.NewPuzzle(r.Goal).Misplaced(p.End); n > 1 {
		tiles = fmt.Sprint(n, " tiles are")
	}
	return fmt.Sprintf("after %s %s still out of place", r.moves(p.Length), tiles)
}

// brief prints a board, or describes one that is too large.
func brief(b board.Board) string {
	if statement.IsPrintable(b) {
		return b.String()
	}
	columns := b.Size().Columns()
	return fmt.Sprintf("a %v board with the blank in row %d, column %d", b.Size(), b.Blank()/columns+1, b.Blank()%columns+1)
}
