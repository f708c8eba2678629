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
	for _, start := range [...]string{"enter ", "please enter ", "please input ", "please type ", "input the ", "input a ", "input your "} {
		if len(text) > len(start) && strings.EqualFold(text[:len(start)], start) {
			return true
		}
	}
	return false
}

// withoutNumbering leaves only the numbers that may be counts or tiles. It drops the
// numbers of cases, and turns those of steps and of repeats into tokens of their own.
func withoutNumbering(tokens []token, q *Question) []token {
	kept, last := tokens[:0], 0
	movesTiles := false // it has said the like of "Move 7 left"
	for i := 0; i < len(tokens); i++ {
		t, before, next := tokens[i], at(kept, len(kept)-1), at(tokens, i+1)
		switch {
		case t.is(dash) && before.is(newline): // a bullet, or the edge of a table
			continue
		case t.is(times) && next.is(number) && before.is(direction|opening):
			t.class, t.n, t.to = repeat, next.n, next.to
			i++
		case !t.is(number) || t.n < 0:
		case next.is(times) && !at(tokens, i+2).is(number):
			t.class, t.to = repeat, next.to
			i++
		case t.spelling == inWords && !next.is(unit|units) && (!before.is(newline|colon) || !next.is(newline|fullStop)):
			if t.class = unknown; t.n == 1 && !before.is(direction) { // "one solution"
				t.class = filler
			}
		case next.is(boardWord) && next.from <= t.to+1: // the 8-puzzle
			t.class = filler
		case labelsStep(kept, q, next) && next.is(direction|filler) && (t.n != last+1 || movesTiles):
			movesTiles = true
		case labelsStep(kept, q, next):
			for label := false; !label; kept = kept[:len(kept)-1] {
				label = kept[len(kept)-1].is(unit)
			}
			t.class, last = step, t.n
			if next.is(colon | fullStop | closing | dash) {
				i++
			} else if next.is(direction | filler) {
				t.spelling = inTiles // as it might be
			}
		case before.is(item) && !next.is(unit|units) || before.is(topic) && next.is(colon):
			for at(kept, len(kept)-1).is(item) {
				kept = kept[:len(kept)-1]
			}
			if before.is(item) && next.is(colon|fullStop) {
				i++
			}
			continue
		case !before.is(newline|fullStop|comma|colon|opening|direction|aBoard|dash) || t.n > last+1 && !next.is(aBoard):
		case next.is(colon|fullStop|closing) && !at(tokens, i+2).is(newline) && !before.is(colon),
			next.is(colon|fullStop|closing) && before.is(newline) && at(tokens, i+3).is(aBoard),
			next.is(fullStop|closing) && at(tokens, i+2).is(direction|moving|aBoard),
			next.is(dash) && before.is(newline) && at(tokens, i+2).is(direction|moving|aBoard):
			if before.is(opening) {
				kept = kept[:len(kept)-1]
			}
			t.class, last = step, t.n
			i++
		case before.is(newline) && next.is(aBoard):
			t.class, last = step, t.n
		case before.is(newline) && next.is(direction) && next.n == 1 && t.n == last+1 && q.Notation != board.NumberNotation:
			t.class, t.spelling, last = step, inTiles, t.n
		}
		kept = append(kept, t)
	}
	return kept
}

// labelsStep reports whether the tokens end in a label for the number of a step: "Step",
// "Move #" or "step:". Next comes after that number.
func labelsStep(tokens []token, q *Question, next token) bool {
	i := len(tokens) - 1
	if t := at(tokens, i); t.is(colon) || t.is(item) && t.to-t.from == 1 {
		i--
	}
	return at(tokens, i).is(unit) && !at(tokens, i-1).is(number|optimal|filler) && !next.is(unit|units) &&
		(q.Notation != board.NumberNotation || next.is(colon))
}
