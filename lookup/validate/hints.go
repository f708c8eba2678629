package validate

import (
	"cmp"
	"fmt"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A theory is a mistake that a solver may have made. Each result either fits what a
// solver with just that mistake would give, or counts against it.
type theory struct {
	fits   func(r *Result) bool
	hint   func(example *Result) Hint
	needed int // the fewest witnesses that it takes

	explained, against int
	witnesses          int    // explained failures with more to them than "unsolvable"
	example            Result // the last witness
}

// A diagnosis tests every theory against a run as it goes by.
type diagnosis struct {
	theories []*theory
	guessed  bool   // whether a goal has been guessed from where an answer ended
	arrived  int    // paths so far that ended at the goal, and so count against that guess
	current  Result // kept here so that passing it to a theory does not allocate
}

func (d *diagnosis) add(result Result) {
	if d.theories == nil {
		d.theories = []*theory{
			otherNotation(board.TileNotation, "The moves name where the tile goes, not the blank: try --notation tile."),
			otherNotation(board.BlankNotation, "The moves name where the blank goes: try --notation blank."),
			otherNotation(board.NumberNotation, "The answers list the tiles to slide: try --notation number."),
			otherGoal(board.Size.Standard), otherGoal(board.Size.BlankFirst), otherGoal(board.Size.Spiral),
			transposedBoard(), transposedMoves(), rowWrap(),
		}
	}
	d.current = result
	r := &d.current
	if r.Verdict == WrongEnd && r.end != r.Board && !d.guessed {
		end := r.end
		guess := otherGoal(func(board.Size) board.Board { return end })
		guess.needed, guess.against = 3, d.arrived
		d.theories, d.guessed = append(d.theories, guess), true
	}
	if r.end == r.Goal {
		d.arrived++
	}
	for _, t := range d.theories {
		t.test(r)
	}
}

func (t *theory) test(r *Result) {
	switch {
	case t.against > 100 && t.against > t.explained: // given up, which keeps a long run fast
	case r.Verdict == Suboptimal && r.reading.isPath() && !r.Passed || !t.fits(r):
		t.against++
	case !r.Passed:
		t.explained++
		if r.HasAnswer() && r.reading.form != claimForm && r.Board != t.example.Board {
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
func solves(a *answer, b, goal board.Board) bool {
	switch {
	case b.Size() != goal.Size() || a.form == noForm:
		return false
	case a.form == boardsForm && a.count > 0 && a.boards[0] == b: // the start, as the solver saw it
		return solves(&answer{form: boardsForm, count: a.count - 1, boards: a.boards[1:]}, b, goal)
	case a.isPath():
		end, legal := a.replay(b)
		return legal == a.count && end == goal
	case a.form == claimForm:
		return b.Parity() != goal.Parity()
	}
	table, err := lookup.New(goal) // a hint is not worth a 12-cell table
	if err != nil {
		return false
	}
	distance, err := table.Distance(b)
	return err == nil && distance == a.count
}

func fixed(code, text string) func(*Result) Hint {
	return func(*Result) Hint { return Hint{code, text} }
}

func otherNotation(notation board.Notation, text string) *theory {
	hint := func(r *Result) Hint {
		if readAnswer(r.said, r.Board, r.Goal, notation).form == countForm {
			return Hint{"tile-notation", "The answers are counts, but under --notation number a lone number is a tile: try --notation blank."}
		}
		return Hint{"tile-notation", text}
	}
	return &theory{hint: hint, fits: func(r *Result) bool {
		if notation == r.notation || r.Verdict == Timeout || r.Verdict == Crash {
			return false
		}
		a := readAnswer(r.said, r.Board, r.Goal, notation)
		return solves(&a, r.Board, r.Goal)
	}}
}

func otherGoal(goalOf func(board.Size) board.Board) *theory {
	return &theory{
		fits: func(r *Result) bool {
			goal := goalOf(r.Board.Size())
			// A solver with no parity check gives no answer at all if its goal is out of reach.
			return goal != r.Goal && (solves(&r.reading, r.Board, goal) || !r.HasAnswer() && r.Board.Parity() != goal.Parity())
		},
		hint: func(r *Result) Hint { return goalHint("The answers fit", goalOf(r.Board.Size())) },
	}
}

func goalHint(subject string, goal board.Board) Hint {
	flag := cmp.Or(goal.GoalName(), fmt.Sprintf("%q", goal))
	return Hint{"other-goal", fmt.Sprintf("%s the goal %v: try --goal %s.", subject, goal, flag)}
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

func transposedBoard() *theory {
	return &theory{
		hint: fixed("column-major", "The answers fit the transposed board: the solver fills it column by column. Read the cells row by row."),
		fits: func(r *Result) bool { return solves(&r.reading, byColumns(r.Board), r.Goal) },
	}
}

func transposedMoves() *theory {
	turned := map[board.Move]board.Move{board.Up: board.Left, board.Left: board.Up, board.Down: board.Right, board.Right: board.Down}
	return &theory{
		hint: fixed("column-major", "The answers fit the transposed board and goal: U and L are swapped, and so are D and R. "+
			"Check where the solver mixes up row and column."),
		fits: func(r *Result) bool {
			a := r.reading
			a.moves = make(board.Moves, len(a.moves))
			for i, m := range r.reading.moves {
				a.moves[i] = turned[m]
			}
			return solves(&a, r.Board, r.Goal)
		},
	}
}
