package claim

import (
	"cmp"
	"math"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// A figure is a number in its clause, with the words around it.
type figure struct {
	*token
	clause *clause
	index  int   // in the clause
	label  class // the words since the last number; a list shares its first number's
	inRow  int   // how many numbers in a row end with this one
	moved  bool  // whether a direction comes earlier in the clause
}

// readNumbers gives each number of a clause its part, by the words around it: a tile (which
// it marks for readMoves), a count, or a figure that is no concern of ours.
func (r *reader) readNumbers(c *clause) {
	f, apart := figure{clause: c}, -1
	if r.Notation == board.NumberNotation {
		apart = r.apartFromList(c)
	}
	for i := range c.tokens {
		t := &c.tokens[i]
		if !t.is(number | fraction) {
			f.label |= t.class & word
			if t.is(word|direction) && t.spelling != inArrows {
				f.inRow, f.moved = 0, f.moved || t.is(direction)
			}
			continue
		}
		if i == apart {
			r.addCount(c, *t, units, false)
			continue
		}
		if f.inRow++; f.inRow > 1 {
			f.label = r.lastLabel
		}
		f.token, f.index, r.lastLabel = t, i, f.label
		r.readNumber(&f)
		f.label = 0
	}
}

// apartFromList returns the index of the number that a bracket sets apart from a list of
// tiles, as in (2, [7, 8]), or else -1.
func (r *reader) apartFromList(c *clause) int {
	numbers, brackets, last, apart := 0, 0, -1, -1
	for i, t := range c.tokens {
		if !t.is(number) {
			continue
		}
		if numbers++; last >= 0 && c.tokens[last].to < t.from && strings.ContainsAny(r.text[c.tokens[last].to:t.from], "[]") {
			if brackets, apart = brackets+1, i; numbers == 2 {
				apart = last
			}
		}
		last = i
	}
	if brackets != 1 || numbers < 3 || c.has(word|step) || apart != 0 && apart != last {
		return -1
	}
	return apart
}

// readNumber gives a figure the first part that fits it.
func (r *reader) readNumber(f *figure) {
	c := f.clause
	switch {
	case f.hasUnit():
		if !f.countsWork() {
			r.addCount(c, *f.token, units, f.countsWholePath())
		}
	case f.isTruthValue(), f.isStatistic():
	case f.isBlank():
		f.class = blankWord
	case f.isCalledTile():
		if c.has(direction | moving | swapping | step) {
			f.spelling = inTiles
		}
	case f.leadsDirection():
		f.spelling, r.guessed = inTiles, true
	case f.moved && f.ahead().is(direction):
		r.doubts("it is not clear what the numbers in %s are", c)
	case r.Notation == board.NumberNotation && f.isBareTile():
		f.spelling = inTiles
	case f.isInList() || len(r.located) > 0 && f.isLongAsBoard(r.Start.Size()):
		r.listsNumber = cmp.Or(r.listsNumber, c)
	default:
		r.readLabelled(f)
	}
}

// readLabelled takes a figure for a count if its label, or the lack of one, makes it one.
func (r *reader) readLabelled(f *figure) {
	switch c := f.clause; {
	case f.label.is(units | measure):
		ofMoves := f.label.is(units|topic|optimal) || !c.has(boardWord) || c.has(units) // not "board length: 9"
		r.addCount(c, *f.token, units, ofMoves && !f.label.is(tilesWord))
	case f.label.is(cost):
		r.addCount(c, *f.token, cost, true)
	case f.label.is(topic | optimal | solved):
		r.addCount(c, *f.token, units, !f.next().is(word&^(filler|optimal)))
	case !c.has(unknown) && f.is(number):
		r.addCount(c, *f.token, 0, !c.has(word&^joiner))
	}
}

// near returns the token that is so many after the figure.
func (f *figure) near(offset int) token { return at(f.clause.tokens, f.index+offset) }

// next returns the token after the figure, but the unit in "22 optimal moves".
func (f *figure) next() token {
	if f.near(1).is(optimal|filler|tileWord) && f.near(2).is(units) && !f.clause.has(direction) {
		return f.near(2)
	}
	return f.near(1)
}

// ahead returns the next token that means anything, as "left" does in "7 to the left".
func (f *figure) ahead() token {
	t := f.next()
	for offset := 2; t.is(filler) && offset < 5; offset++ {
		t = f.near(offset)
	}
	return t
}

// isValue reports whether the figure follows a colon, after a label with such a word.
func (f *figure) isValue(of class) bool { return f.near(-1).is(colon) && f.label.is(of) }

func (f *figure) mayBeTile() bool { return f.is(number) && f.n >= 0 && f.n <= math.MaxUint16 }

// hasUnit accepts "7 moves", but not "tile 7 moves".
func (f *figure) hasUnit() bool { return f.next().is(unit|units) && !f.near(-1).is(tileWord) }

// countsWork accepts "explored 40 steps" and "40 steps explored", but not "7 steps nodes: 40".
func (f *figure) countsWork() bool {
	return f.near(-1).is(statistic) || f.near(2).is(statistic) && !f.near(3).is(colon|number)
}

// countsWholePath refuses "the first 2 moves" and "heuristic: 2 moves".
func (f *figure) countsWholePath() bool {
	ofPart := f.near(-1).is(joiner) && f.near(-2).is(filler)
	ofOther := f.isValue(statistic) && !f.label.is(topic|solved|found)
	return !ofPart && !ofOther
}

// isTruthValue accepts "solvable: 1" and "errors: 0".
func (f *figure) isTruthValue() bool { return f.isValue(solvable|fault) && (f.n == 0 || f.n == 1) }

// isStatistic accepts "nodes: 40", "40 nodes", "1 solution" and the numbers in a sentence on
// parity, but not the 7 of "moves: 7 nodes: 40".
func (f *figure) isStatistic() bool {
	isOneSolution := f.n == 1 && f.next().is(topic) && !f.near(2).is(colon|value)
	ofParity := f.clause.has(parity) && !f.clause.has(unit|units|cost|topic|optimal|solved|direction)
	return f.label.is(statistic|parity) || ofParity || (f.next().is(statistic|parity) || isOneSolution) && !f.isValue(units|measure)
}

// precedesDirection accepts "7 left" and "7 to the left".
func (f *figure) precedesDirection() bool {
	t := f.ahead()
	return t.is(direction) && t.n == 1 && t.spelling != inArrows
}

// isBlank accepts "0 up" and "swap 0 and 7".
func (f *figure) isBlank() bool {
	return f.mayBeTile() && f.n == 0 && f.clause.has(direction|swapping) && (f.precedesDirection() || f.label.is(swapping))
}

// isCalledTile accepts "tile 7", "the 7 tile", "tile moved: 7" and "swap with 7".
func (f *figure) isCalledTile() bool {
	return f.mayBeTile() && (f.near(-1).is(tileWord) || f.next().is(tileWord) || f.isValue(tileWord) || f.clause.has(swapping))
}

// leadsDirection accepts "7 left", but not "length: 1 left" or the 2 of "up 2 left 1".
func (f *figure) leadsDirection() bool {
	repeats := f.moved && f.near(-1).is(direction)
	return f.mayBeTile() && f.precedesDirection() && !f.near(-1).is(colon) && !repeats
}

// isBareTile reports whether nothing keeps the figure from being a tile, where numbers are.
func (f *figure) isBareTile() bool {
	optimum := f.label.is(optimal) && !f.label.is(topic)   // "optimal 7", but not "optimal solution 7"
	ofItem := f.label.is(item) && !f.label.is(units|topic) // "board: 7", but not "moves for this board: 7"
	return f.mayBeTile() && !f.label.is(measure|cost|unknown) && !optimum && !ofItem && !f.next().is(colon)
}

// isInList accepts a third number in a row, and a second unless strange words may explain it.
func (f *figure) isInList() bool { return f.inRow > 2 || f.inRow > 1 && !f.clause.has(unknown) }

func (f *figure) isLongAsBoard(size board.Size) bool {
	return f.is(number) && f.to-f.from >= max(size.Cells()-1, 5)
}
