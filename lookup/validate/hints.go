package validate

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/validate/internal/statement"
	"github.com/slidedb/slidedb/perm/board"
)

// A theory is a mistake that a solver may have made. A result fits it if the answer would
// pass but for that mistake. Of theories that explain as much, the first is named.
type theory int

const (
	inTileNotation theory = iota
	inBlankNotation
	inNumberNotation
	inCellNotation
	standardGoal
	blankFirstGoal
	spiralGoal
	transposedBoard
	transposedMoves
	rowWrap
	otherMetric
	guessedGoal // where the first path that went astray ended
	theories
)

// The evidence for one theory.
type evidence struct {
	explained, against int32
	witnesses          int32 // explained failures with more to them than "unsolvable" or silence
}

// A diagnosis tests every theory against a run as it goes by. A gradebook has one for each
// name, so it is small.
type diagnosis struct {
	evidence [theories]evidence
	referee  referee

	guess   board.Board // the goal of guessedGoal
	arrived int32       // paths that ended at the goal, and so count against any later guess
	failed  bool

	// Of the last failure:
	board   board.Board
	metric  board.Metric
	isCount bool // under the blank notation, where that explains it
}

const (
	// A theory with this many more results against it than for it is given up, which keeps a long run fast.
	patience = 100
	// It takes this many explained failures to outweigh one result against.
	failuresPerException = 10
	// Any path ends somewhere, so a guessed goal needs several that agree.
	witnessesOfAGuess = 3
	// An answer of more moves than this that passes is no mistake, and would take long to read again.
	longAnswer = 100
	// A bare list of moves takes no more than this.
	bytesPerMove = 8
)

func (d *diagnosis) add(r *Result) {
	if r.Verdict == WrongEnd && r.End != r.Board && d.guess.IsZero() {
		d.guess, d.evidence[guessedGoal] = r.End, evidence{against: d.arrived}
	} else if r.End == r.Goal {
		d.arrived++
	}
	d.failed = d.failed || !r.Passed
	for t := range theories {
		e := &d.evidence[t]
		if e.against > patience && e.against > e.explained {
			continue
		}
		switch fits, bears := d.test(t, r); {
		case !bears:
		case !fits:
			e.against++
		case !r.Passed:
			e.explained++
			if r.hasAnswer() && r.reading.Form != statement.Unsolvable && (r.Board != d.board || e.witnesses == 0) {
				e.witnesses++
			}
		}
	}
	if !r.Passed {
		d.board, d.metric = r.Board, r.Metric
	}
}

// test reports whether a result fits a theory, and whether it bears on it at all.
func (d *diagnosis) test(t theory, r *Result) (fits, bears bool) {
	if goal := d.goalOf(t, r.Board.Size()); !goal.IsZero() && !r.hasAnswer() && r.Board.Parity() != goal.Parity() {
		// A solver with no parity check gives no answer if its goal is out of reach.
		return goal != r.Goal, r.Verdict != Unreadable
	}
	switch {
	case len(r.said) > longText && len(r.said) > bytesPerMove*r.Length: // mostly other text, and slow to read again
		return false, false
	case t == otherMetric:
		return d.isOptimalInOtherMetric(r)
	case t == guessedGoal && d.guess.IsZero():
		return false, false
	case r.Verdict == Unreadable, r.Verdict == Timeout, r.Verdict == Crash:
		return false, true
	case r.Passed && r.Length > longAnswer, r.Verdict == Suboptimal && !r.Passed && !r.IsCount():
		return false, true
	}

	rules, a := r.rules, r.reading
	switch t {
	case inTileNotation, inBlankNotation, inNumberNotation, inCellNotation:
		return d.fitsNotation(notationOf(t), r), true
	case rowWrap:
		return wrapsRows(r), true
	case transposedBoard:
		rules.Start = byColumns(r.Board)
		a = reread(r, &rules) // since a run of boards begins with the start as the solver saw it
	case transposedMoves:
		if a.Form != statement.Moves {
			return r.Passed, true
		}
		rules.Start, rules.Goal = transposed(r.Board), transposed(r.Goal)
		a.Path.Replay = a.Path.Play(&rules, nil)
	default:
		rules.Goal = d.goalOf(t, r.Board.Size())
		if rules.Goal == r.Goal {
			return false, true
		}
	}
	return d.solves(&a, &rules, r), true
}

func notationOf(t theory) board.Notation {
	return [...]board.Notation{
		inTileNotation: board.TileNotation, inBlankNotation: board.BlankNotation,
		inNumberNotation: board.NumberNotation, inCellNotation: board.CellNotation,
	}[t]
}

// goalOf returns the goal that a theory puts in the place of the true one, or the zero Board.
func (d *diagnosis) goalOf(t theory, size board.Size) board.Board {
	switch t {
	case standardGoal:
		return size.Standard()
	case blankFirstGoal:
		return size.BlankFirst()
	case spiralGoal:
		return size.Spiral()
	case guessedGoal:
		return d.guess
	}
	return board.Board{}
}

func reread(r *Result, rules *statement.Rules) statement.Answer {
	a, _ := statement.Read(context.Background(), r.said, rules) // which fails only with its context
	return a
}

func (d *diagnosis) fitsNotation(notation board.Notation, r *Result) bool {
	asked := r.rules.Notation
	if notation == asked || asked.HasLetters() && !notation.HasLetters() { // such answers are unreadable
		return false
	}
	if r.reading.Form != statement.Moves { // it means the same
		return r.Passed
	}
	rules := r.rules
	rules.Notation = notation
	a := reread(r, &rules)
	if notation == board.BlankNotation && !r.Passed {
		d.isCount = a.Form == statement.Count
	}
	return (a.Form != statement.Count || notation == board.BlankNotation) && d.solves(&a, &rules, r)
}

// solves reports whether an answer would do under other rules. Any path that arrives will do,
// since a solver may have a second fault of taking long ones.
func (d *diagnosis) solves(a *statement.Answer, rules *statement.Rules, r *Result) bool {
	switch {
	case rules.Start.Size() != rules.Goal.Size():
		return false
	case a.Form == statement.Moves:
		return a.Path.Arrives(rules)
	case a.Form == statement.Unsolvable:
		return rules.Start.Parity() != rules.Goal.Parity()
	case a.Form != statement.Count:
		return false
	case rules.Start == r.Board && rules.Goal == r.Goal:
		return a.Length == r.Distance
	case !d.failed && r.Length > 0: // a run that passes is spared other tables
		return false
	}
	is, _ := d.referee.isDistance(a.Length, rules, r.solver.Traits())
	return is
}

func (d *diagnosis) hints() []Hint {
	best := theories
	for t := range theories {
		e, needed := d.evidence[t], int32(1)
		if t == guessedGoal {
			needed = witnessesOfAGuess
		}
		holds := e.witnesses >= needed && e.against <= e.explained/failuresPerException
		if holds && (best == theories || e.explained > d.evidence[best].explained) {
			best = t
		}
	}
	if best == theories {
		return []Hint{}
	}
	return []Hint{d.hint(best)}
}

func (d *diagnosis) hint(t theory) Hint {
	switch t {
	case inTileNotation:
		return Hint{"tile-notation", "The moves name where the tile goes, not the blank: try --notation tile."}
	case inBlankNotation:
		if d.isCount {
			return Hint{"tile-notation", "The answers are counts, but under --notation number a lone number is a tile: try --notation blank."}
		}
		return Hint{"tile-notation", "The moves name where the blank goes: try --notation blank."}
	case inNumberNotation:
		return Hint{"tile-notation", "The answers list the tiles to slide: try --notation number."}
	case inCellNotation:
		return Hint{"tile-notation", "The answers give the row and column of each tile to slide: try --notation cell."}
	case transposedBoard:
		return Hint{"column-major", "The answers fit the transposed board: the solver fills it column by column. Read the cells row by row."}
	case transposedMoves:
		return Hint{"column-major", "The answers fit the transposed board and goal: U and L are swapped, and so are D and R. " +
			"Check where the solver mixes up row and column."}
	case rowWrap:
		return Hint{"row-wrap", "The answers work if the blank may step from the end of one row to the start of the next: " +
			"check the column before moving left or right."}
	case otherMetric:
		if d.metric == board.MultiTile {
			return Hint{"other-metric", "The answers are optimal if each tile that slides counts as a move: try --metric single-tile."}
		}
		return Hint{"other-metric", "The answers are optimal if a slide of several tiles in a line counts as one move: try --metric multi-tile."}
	}
	return goalHint("The answers fit", d.goalOf(t, d.board.Size()))
}

func goalHint(subject string, goal board.Board) Hint {
	switch name := goal.GoalName(); {
	case statement.IsPrintable(goal) && name == "":
		return Hint{"other-goal", fmt.Sprintf("%s the goal %v: try --goal %q.", subject, goal, goal)}
	case statement.IsPrintable(goal):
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

// transposed returns the board whose rows are b's columns.
func transposed(b board.Board) board.Board {
	rows, columns, tiles := b.Size().Rows(), b.Size().Columns(), b.Tiles()
	for cell := range tiles {
		tiles[cell%columns*rows+cell/columns] = b.At(cell)
	}
	size, _ := board.NewSize(columns, rows) // which is as valid as b's
	turned, _ := board.New(size, tiles...)
	return turned
}
