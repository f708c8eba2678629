// Package claim reads what an answer claims. It knows the rules of the puzzle, but no
// distance, so it cannot read an answer as it would like it to be.
//
// An answer is a set of claims: a path, a count of moves, that the board is unsolvable or
// is not. There is one rule. A claim is firm if every word of its clause is understood, and
// loose if not. It takes a firm claim to make an answer, and every other claim, firm or
// loose, must agree with it. Text that claims nothing is passed over, unless it hedges.
//
// So a word that is missing from the vocabulary can make an answer unreadable, but cannot
// make one.
//
// The text is cut into tokens (lex.go, marks.go, vocabulary.go), rid of prompts and
// numbering (numbering.go) and cut into clauses (clause.go). Each is searched for claims
// (boards.go, numbers.go, counts.go, moves.go, solvability.go), and these are held against
// each other (settle.go). An answer of one claim and no other word skips all that (plain.go).
package claim

import (
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
)

// A Question is what an answer is to.
type Question struct {
	Start, Goal board.Board
	Notation    board.Notation
	Metric      board.Metric
}

// A Form is the kind of an answer, or of the reason why there is none.
type Form uint8

// The forms. Those before Unsolvable are no answer.
const (
	Nothing       Form = iota // no claim that makes an answer
	OtherNotation             // tiles where directions are due, or the reverse
	InDoubt                   // a hedge, or only loose claims
	Conflict                  // claims that cannot all be true
	Unsolvable
	Count
	Path
)

// An Answer is what all the claims of a text come to.
type Answer struct {
	Form Form
	// Idle says that a program might print as much before it had solved anything.
	Idle bool
	// Guessed says that a number beside a direction could be read in another way.
	Guessed bool
	// Count is the number of moves, in the question's metric. It is -1 for a Path of more
	// than can be counted.
	Count int
	// A Path is either of these.
	Steps  []Step
	Boards []board.Board // after the start

	Goal *board.Board // the goal that it names, if that is not the question's
	Why  string       // why there is no answer
}

// Exists reports whether there is an answer to grade.
func (a *Answer) Exists() bool { return a.Form >= Unsolvable }

// Read reads an answer, in time that is linear in its length.
func Read(text string, q *Question) Answer {
	a, ok := readPlain(text, q)
	if !ok {
		return readProse(text, *q)
	}
	if q.Metric != board.SingleTile && a.Form == Path {
		a.recount(q)
	}
	return a
}

// A reader gathers the claims of a text.
type reader struct {
	Question
	text    string
	located []board.Match

	listings    []*listing // each statement of a path, but for boards
	open        []*listing // those that later clauses may add to
	lastStep    int        // the number of the last numbered step
	lastMoves   *clause    // the last clause, if it had moves
	inList      bool       // whether those went on with a listing
	lastLabel   class      // the words before the last number
	arrows      listing
	arrowsMove  bool // whether they must be moves, and cannot just lead from one thing to the next
	guessed     bool
	counts      []count
	boards      []shown
	goalNext    bool     // the last words were a label for the goal
	unsolvable  *clause  // the first firm claim of it
	solvable    *clause  // the first claim of it, firm or loose
	failure     sighting // the last loose claim that there is no solution
	hedge       sighting // the last hedge
	gap         *clause  // the first item of a list of moves that is no move, or skips a step
	noMoves     *clause  // a claim that the board is solved already
	emptyList   *clause  // a label for a path, with [] after it
	emptyLabel  bool     // a label for a path, with nothing after it
	strange     bool     // whether any word was not understood
	doubt       string   // the first thing that could not be read
	listsNumber *clause  // a list of numbers that is no board
}

// A sighting is a clause, and how many boards came before it.
type sighting struct {
	*clause
	boards int
}

func readProse(text string, q Question) Answer {
	r := &reader{Question: q, text: text, located: locate(text, &q)}
	r.boards = make([]shown, 0, len(r.located))
	for c := range clauses(withoutNumbering(withoutPrompts(lex(text, r.located), text), &q), text) {
		r.strange = r.strange || c.has(unknown)
		r.readBoards(c)
		r.readNumbers(c)
		r.readMoves(c)
		r.readSolvability(c)
	}
	return r.settle()
}

// doubts records the first reason for doubt. The format has a verb for the clause.
func (r *reader) doubts(format string, c *clause) {
	if r.doubt == "" {
		r.doubt = fmt.Sprintf(format, r.quote(c))
	}
}

// MoveCount returns "1 move" or "2 moves".
func MoveCount(n int) string {
	switch n {
	case 1:
		return "1 move"
	case uncountable:
		return "moves"
	}
	return fmt.Sprintf("%d moves", n)
}
