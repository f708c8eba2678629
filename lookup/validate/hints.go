package validate

import (
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/lookup/validate/internal/claim"
	"github.com/slidedb/slidedb/perm/board"
)

// longAnswer is more moves than any board of up to 16 cells takes.
const longAnswer = 100

// A theory is a mistake that a solver may have made. Each result either fits what a
// solver with just that mistake would give, or counts against it.
type theory struct {
	fits   func(r *Result) bool
	hint   func(example *Result) Hint
	needed int // the fewest witnesses that it takes
	// bears, if not nil, passes over the results that are neither for it nor against.
	bears func(r *Result) bool
	// ofLength says that the mistake explains a path that arrives, but is too long.
	ofLength bool

	explained, against int
	witnesses          int    // explained failures with more to them than "unsolvable"
	example            Result // the last witness
}

// A diagnosis tests every theory against a run as it goes by.
type diagnosis struct {
	theories []*theory
	guessed  bool   // whether a goal has been guessed from where an answer ended
	arrived  int    // paths so far that ended at the goal, and so count against that guess
	failed   bool   // whether any result has
	current  Result // kept here so that passing it to a theory does not allocate
	referee  referee
}

func (d *diagnosis) add(result *Result) {
	if d.theories == nil {
		d.theories = []*theory{
			d.otherNotation(board.TileNotation, "The moves name where the tile goes, not the blank: try --notation tile."),
			d.otherNotation(board.BlankNotation, "The moves name where the blank goes: try --notation blank."),
			d.otherNotation(board.NumberNotation, "The answers list the tiles to slide: try --notation number."),
			d.otherGoal(board.Size.Standard), d.otherGoal(board.Size.BlankFirst), d.otherGoal(board.Size.Spiral),
			d.transposedBoard(), d.transposedMoves(), rowWrap(), d.otherMetric(),
		}
	}
	if end := result.replay.End; result.Verdict == WrongEnd && end != result.Board && !d.guessed {
		guess := d.otherGoal(func(board.Size) board.Board { return end })
		guess.needed, guess.against = 3, d.arrived
		d.theories, d.guessed = append(d.theories, guess), true
	} else if end == result.Goal {
		d.arrived++
	}
	d.current, d.failed = *result, d.failed || !result.Passed
	for _, t := range d.theories {
		if t.against <= 100 || t.against <= t.explained { // or it is given up, which keeps a long run fast
			t.test(&d.current)
		}
	}
}

func (t *theory) test(r *Result) {
	switch {
	case t.bears != nil && !t.bears(r):
	case r.Verdict == Suboptimal && r.reading.Form == claim.Path && !r.Passed && !t.ofLength || !t.fits(r):
		t.against++
	case !r.Passed:
		t.explained++
		if (r.hasAnswer() || r.Verdict == Unreadable && r.Reason != NoAnswer && r.said != "") && r.reading.Form != claim.Unsolvable && r.Board != t.example.Board {
			t.witnesses, t.example = t.witnesses+1, *r
		}
	}
}

func (d *diagnosis) hints() []Hint {
	var best *theory
	for _, t := range d.theories {
		if t.witnesses >= max(t.needed, 1) && 10*t.against <= t.explained && (best == nil || t.explained > best.explained) {
			best = t
		}
	}
	if best == nil {
		return []Hint{}
	}
	return []Hint{best.hint(&best.example)}
}

// solves reports whether an answer would do for another board and goal. Any path
// that arrives will do, since a solver may have a second fault of taking long ones.
func (d *diagnosis) solves(a *claim.Answer, b, goal board.Board, metric board.Metric) bool {
	switch {
	case b.Size() != goal.Size() || !a.Exists():
		return false
	case len(a.Boards) > 0 && a.Boards[0] == b: // the start, as the solver saw it
		return d.solves(&claim.Answer{Form: claim.Path, Boards: a.Boards[1:]}, b, goal, metric)
	case a.Form == claim.Path:
		replay := a.Play(b, metric, nil)
		return replay.Illegal == 0 && replay.End == goal
	case a.Form == claim.Unsolvable:
		return b.Parity() != goal.Parity()
	case b.Size().Cells() <= limits.Small:
		is, _ := d.referee.isDistance(a.Count, b, goal, metric)
		return is
	}
	// A hint is not worth a search. A count that could be right will do, where ours cannot.
	p := board.NewPuzzle(goal)
	if !p.Solvable(b) || d.current.Verdict == Suboptimal {
		return false
	}
	least := p.LinearConflict(b)
	return metric == board.SingleTile && a.Count >= least && a.Count <= 2*least+8 && (a.Count-least)%2 == 0
}

func fixed(code, text string) func(*Result) Hint {
	return func(*Result) Hint { return Hint{code, text} }
}

func (d *diagnosis) otherNotation(notation board.Notation, text string) *theory {
	reread := func(r *Result) claim.Answer {
		q := r.question()
		q.Notation = notation
		return claim.Read(r.said, &q)
	}
	hint := func(r *Result) Hint {
		if reread(r).Form == claim.Count {
			return Hint{"tile-notation", "The answers are counts, but under --notation number a lone number is a tile: try --notation blank."}
		}
		return Hint{"tile-notation", text}
	}
	return &theory{hint: hint, fits: func(r *Result) bool {
		// A long answer that passes is no such mistake, and would take long to read again.
		if notation == r.notation || r.Verdict == Timeout || r.Verdict == Crash || r.Passed && r.Length > longAnswer {
			return false
		}
		if r.reading.Form == claim.Unsolvable || r.reading.Form == claim.Count && notation != board.NumberNotation {
			return r.Passed // it means the same
		}
		a := reread(r)
		return d.solves(&a, r.Board, r.Goal, r.Metric)
	}}
}

func (d *diagnosis) otherGoal(goalOf func(board.Size) board.Board) *theory {
	return &theory{
		fits: func(r *Result) bool {
			switch goal := goalOf(r.Board.Size()); {
			case goal == r.Goal:
				return false
			case !r.hasAnswer() && r.Board.Parity() != goal.Parity():
				return true // a solver with no parity check gives no answer at all if its goal is out of reach
			case r.reading.Form == claim.Path:
				return r.replay.Illegal == 0 && r.replay.End == goal
			default:
				return d.solves(&r.reading, r.Board, goal, r.Metric)
			}
		},
		hint: func(r *Result) Hint { return goalHint("The answers fit", goalOf(r.Board.Size())) },
	}
}

func goalHint(subject string, goal board.Board) Hint {
	switch name := goal.GoalName(); {
	case isPrintable(goal) && name == "":
		return Hint{"other-goal", fmt.Sprintf("%s the goal %v: try --goal %q.", subject, goal, goal)}
	case isPrintable(goal):
		return Hint{"other-goal", fmt.Sprintf("%s the goal %v: try --goal %s.", subject, goal, name)}
	case name != "":
		return Hint{"other-goal", fmt.Sprintf("%s the %s goal: try --goal %[2]s.", subject, name)}
	}
	return Hint{"other-goal", fmt.Sprintf("%s another goal, %s: give it with --goal.", subject, brief(goal))}
}

// byColumns returns the board that b's cells make if they fill it column by column.
func byColumns(b board.Board) board.Board {
	size, tiles := b.Size(), b.Tiles()
	for cell := range tiles {
		tiles[cell%size.Rows()*size.Columns()+cell/size.Rows()] = b.At(cell)
	}
	filled, _ := board.New(size, tiles...) // the same tiles
	return filled
}

func (d *diagnosis) transposedBoard() *theory {
	return &theory{
		hint: fixed("column-major", "The answers fit the transposed board: the solver fills it column by column. Read the cells row by row."),
		fits: func(r *Result) bool { return d.solves(&r.reading, byColumns(r.Board), r.Goal, r.Metric) },
	}
}

func (d *diagnosis) transposedMoves() *theory {
	turned := map[board.Move]board.Move{board.Up: board.Left, board.Left: board.Up, board.Down: board.Right, board.Right: board.Down}
	return &theory{
		hint: fixed("column-major", "The answers fit the transposed board and goal: U and L are swapped, and so are D and R. "+
			"Check where the solver mixes up row and column."),
		fits: func(r *Result) bool {
			a := r.reading
			switch {
			case len(a.Steps) == 0:
				return r.Passed
			case r.Passed && r.Length > longAnswer:
				return false
			}
			a.Steps = slices.Clone(a.Steps)
			for i := range a.Steps {
				a.Steps[i].Move = turned[a.Steps[i].Move]
			}
			return d.solves(&a, r.Board, r.Goal, r.Metric)
		},
	}
}
