package claim

import (
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// at returns a token, or the end of a line for one that is not there.
func at(tokens []token, i int) token {
	if i < 0 || i >= len(tokens) {
		return token{class: newline}
	}
	return tokens[i]
}

// withoutPrompts drops what asks for input, from "Enter" to its colon. An example in it is no claim.
func withoutPrompts(tokens []token, text string) []token {
	kept := tokens[:0]
	for i, searched := 0, 0; i < len(tokens); i++ {
		if i >= searched && at(kept, len(kept)-1).is(newline|fullStop) && isPrompt(text[tokens[i].from:]) {
			for searched = i; !at(tokens, searched).is(colon | question | newline); {
				searched++
			}
			if !at(tokens, searched).is(newline) {
				i = searched
				continue
			}
		}
		kept = append(kept, tokens[i])
	}
	return kept
}

func isPrompt(text string) bool {
	for _, start := range [...]string{"enter ", "please enter ", "please input ", "please type ", "input the ", "input a ", "input your ", "choose ", "select "} {
		if len(text) > len(start) && strings.EqualFold(text[:len(start)], start) {
			return true
		}
	}
	return false
}

// withoutNumbering leaves only the numbers that may be counts or tiles. It drops the
// numbers of cases, and turns those of steps and of repeats into tokens of their own.
func withoutNumbering(tokens []token, q *Question) []token {
	n := numbering{kept: tokens[:0], tilesAreBare: q.Notation == board.NumberNotation}
	for len(tokens) > 0 {
		tokens = n.take(tokens[0], tokens[1:])
	}
	return n.kept
}

// numbering is the state of withoutNumbering.
type numbering struct {
	kept         []token
	lastStep     int
	tilesAreBare bool // the notation makes a tile of a lone number
	movesTiles   bool // the text has said the like of "Move 7 left"
}

// back returns a token that was kept, counting from 1 for the last.
func (n *numbering) back(i int) token { return at(n.kept, len(n.kept)-i) }

func (n *numbering) dropLast() { n.kept = n.kept[:len(n.kept)-1] }

// take keeps, changes or drops a token, and returns those of the rest that it did not use up.
func (n *numbering) take(t token, rest []token) []token {
	before, next := n.back(1), at(rest, 0)
	switch {
	case t.is(dash) && before.is(newline): // a bullet, or the edge of a table
		return rest
	case t.is(null) && before.is(newline|colon) && next.is(comma) && at(rest, 1).is(direction): // the move that led to the start
		return rest[1:]
	case t.is(times) && next.is(number) && before.is(direction|opening): // "up x2"
		t.class, t.n, t.to, rest = repeat, next.n, next.to, rest[1:]
	case t.is(times) && before.is(direction): // "RR X"
		t.class = unknown
	case t.is(number) && t.n >= 0:
		return n.takeNumber(t, rest)
	}
	n.kept = append(n.kept, t)
	return rest
}

func (n *numbering) takeNumber(t token, rest []token) []token {
	before, next := n.back(1), at(rest, 0)
	spelt := t.spelling == inWords
	switch {
	case next.is(times) && !at(rest, 1).is(number): // "2 times"
		t.class, t.to, rest = repeat, next.to, rest[1:]
	case spelt && t.n == 1 && next.is(unit) && before.is(blankWord|tileWord): // "the blank one step up"
		return rest[1:]
	case spelt && !next.is(unit|units) && (!before.is(newline|colon) || !next.is(newline|fullStop)):
		if t.class = unknown; t.n == 1 && !before.is(direction) { // "one solution"
			t.class = filler
		}
	case next.is(boardWord) && next.from <= t.to+1: // "the 8-puzzle"
		t.class = filler
	case n.labelsStep(withoutTotal(rest)):
		return n.takeLabelledStep(t, withoutTotal(rest))
	case before.is(item) && !next.is(unit|units) || before.is(topic|machinery) && next.is(colon): // "Case 3:"
		for n.back(1).is(item) {
			n.dropLast()
		}
		if before.is(item) && next.is(colon|fullStop) {
			return rest[1:]
		}
		return rest
	case t.n > n.lastStep+1 && !next.is(aBoard): // too high for a step
	case marksItem(before, rest):
		if before.is(opening) {
			n.dropLast()
		}
		t, rest = n.asStep(t), rest[1:]
	case before.is(newline) && next.is(aBoard):
		t = n.asStep(t)
	case before.is(newline) && next.is(direction) && next.n == 1 && t.n == n.lastStep+1 && !n.tilesAreBare: // "1 up"
		t = n.asStep(t)
		t.spelling = inTiles // as it might be
	}
	n.kept = append(n.kept, t)
	return rest
}

func (n *numbering) asStep(t token) token {
	t.class, n.lastStep = step, t.n
	return t
}

// labelsStep reports whether the tokens kept end in a label for the number of a step:
// "Step", "Move #" or "step:". The rest come after that number.
func (n *numbering) labelsStep(rest []token) bool {
	i := 1
	if t := n.back(1); t.is(colon) || t.is(item) && t.to-t.from == len("#") {
		i++
	}
	next := at(rest, 0)
	isMarked := next.is(colon) || next.is(dash) && at(rest, 1).is(number) && at(rest, 2).is(newline) && i == 1
	return n.back(i).is(unit) && !n.back(i+1).is(number|optimal|filler) && !next.is(unit|units) && (isMarked || !n.tilesAreBare)
}

// withoutTotal drops the "of 5" or "/5" that the tokens after the number of a step begin with.
func withoutTotal(rest []token) []token {
	if at(rest, 0).is(filler|dash) && at(rest, 1).is(number) && at(rest, 2).is(colon) {
		return rest[2:]
	}
	return rest
}

// takeLabelledStep takes the number in "Step 2: up". In "Move 2 up" it is a step only as long
// as such numbers go on counting, and else a tile.
func (n *numbering) takeLabelledStep(t token, rest []token) []token {
	next := at(rest, 0)
	mayBeTile := next.is(direction | filler)
	if mayBeTile && (t.n != n.lastStep+1 || n.movesTiles) {
		n.kept, n.movesTiles = append(n.kept, t), true
		return rest
	}
	for !n.back(1).is(unit) {
		n.dropLast()
	}
	n.dropLast()
	if t = n.asStep(t); mayBeTile {
		t.spelling = inTiles
	}
	if n.kept = append(n.kept, t); next.is(colon | fullStop | closing | dash) {
		return rest[1:]
	}
	return rest
}

// marksItem reports whether a number between these tokens is marked as those of a list are:
// "1.", "1)", "1:" or "1 -".
func marksItem(before token, rest []token) bool {
	mark, first := at(rest, 0), at(rest, 1)
	isMove := first.is(direction | moving | aBoard)
	switch {
	case !before.is(newline | fullStop | comma | colon | opening | direction | aBoard | dash):
		return false
	case mark.is(dash):
		return before.is(newline) && isMove
	case !mark.is(colon | fullStop | closing):
		return false
	case before.is(newline) && at(rest, 2).is(aBoard): // above a board
		return true
	case before.is(colon): // so it may be a label's value
		return isMove && !mark.is(colon)
	}
	return !first.is(newline)
}
