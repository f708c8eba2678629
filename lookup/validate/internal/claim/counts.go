package claim

import (
	"math"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A count is a claim of how many moves it takes.
type count struct {
	sighting
	n     int
	label class // units, cost, or 0 for a bare number
	firm  bool
}

// readNumbers gives each number of a clause its part, by the words around it: a tile (which
// it marks for readMoves), a count, or a figure that is no concern of ours.
func (r *reader) readNumbers(c *clause) {
	var before class // the words since the last number
	inRow, moved := 0, false
	for i := range c.tokens {
		t := &c.tokens[i]
		if !t.is(number | fraction) {
			before, moved = before|t.class&word, moved || t.is(direction) && t.spelling != inArrows
			if t.is(word|direction) && t.spelling != inArrows {
				inRow = 0
			}
			continue
		}
		if inRow++; inRow > 1 { // a list shares its label
			before = r.lastLabel
		}
		r.lastLabel = before
		r.readNumber(c, i, before, inRow, moved)
		before = 0
	}
}

// readNumber reads token i, which is the last of so many numbers in a row. Moved says that
// a direction comes earlier in the clause.
func (r *reader) readNumber(c *clause, i int, before class, inRow int, moved bool) {
	t, previous, next := &c.tokens[i], at(c.tokens, i-1), at(c.tokens, i+1)
	if next.is(optimal|filler|tileWord) && at(c.tokens, i+2).is(units) && !c.has(direction) { // 22 optimal moves
		next = c.tokens[i+2]
	}
	ahead := next // the next token that means anything
	for j := i + 2; ahead.is(filler) && j < i+5; j++ {
		ahead = at(c.tokens, j)
	}
	hasUnit := next.is(unit|units) && !previous.is(tileWord)
	leads := ahead.is(direction) && ahead.n == 1 && ahead.spelling != inArrows // as in "7 to the left"
	isTile := t.is(number) && t.n >= 0 && t.n <= math.MaxUint16
	labelled := previous.is(colon) && before.is(units|measure) // as in "moves: 7"
	repeats := moved && previous.is(direction)                 // as in "up 2 left 1"
	optimum := before.is(optimal) && !before.is(topic)         // as in "optimal 7", but not "optimal solution 7"
	ofItem := before.is(item) && !before.is(units|topic)       // as in "board: 7", but not "moves for this board: 7"
	switch {
	case hasUnit && (previous.is(statistic) || at(c.tokens, i+2).is(statistic) && !at(c.tokens, i+3).is(colon|number)):
	case hasUnit:
		ofPart := previous.is(joiner) && at(c.tokens, i-2).is(filler)                           // "the first 2 moves"
		ofOther := previous.is(colon) && before.is(statistic) && !before.is(topic|solved|found) // "heuristic: 2 moves"
		r.addCount(c, *t, units, !ofPart && !ofOther)
	case before.is(solvable|fault) && previous.is(colon) && t.n <= 1 && t.n >= 0: // for yes or no
	case before.is(statistic|parity) || next.is(statistic|parity) && !labelled:
	case isTile && t.n == 0 && c.has(direction|swapping) && (leads || before.is(swapping)):
		t.class = blankWord
	case isTile && (previous.is(tileWord) || next.is(tileWord) || before.is(tileWord) && previous.is(colon) || c.has(swapping)):
		if c.has(direction | moving | swapping | step) {
			t.spelling = inTiles
		}
	case isTile && leads && !previous.is(colon) && !repeats:
		t.spelling, r.guessed = inTiles, true
	case moved && ahead.is(direction):
		r.doubts("it is not clear what the numbers in %s are", c)
	case isTile && r.Notation == board.NumberNotation && !before.is(measure|cost|unknown) && !ofItem && !optimum && !next.is(colon):
		t.spelling = inTiles
	case inRow > 2 || inRow > 1 && !c.has(unknown) || t.is(number) && t.to-t.from >= max(r.Start.Size().Cells()-1, 5) && len(r.located) > 0:
		if r.listsNumber == nil {
			r.listsNumber = c
		}
	case before.is(units | measure):
		r.addCount(c, *t, units, !before.is(tilesWord) && (before.is(units|topic|optimal) || !c.has(boardWord) || c.has(units)))
	case before.is(cost):
		r.addCount(c, *t, cost, true)
	case before.is(topic | optimal | solved):
		r.addCount(c, *t, units, !next.is(word&^(filler|optimal)))
	case !c.has(unknown) && t.is(number):
		r.addCount(c, *t, 0, !c.has(word&^joiner))
	}
}

func (r *reader) addCount(c *clause, t token, label class, firm bool) {
	switch {
	case t.is(fraction) && label == units && c.has(unit|units) || t.n == math.MaxInt32:
		r.doubts("%s is no number of moves", c)
	case t.is(fraction):
	case t.n == -1 && firm && c.firm() && !c.asks && !c.has(bound|negation):
		r.claimUnsolvable(c)
	case t.n == -1:
		r.failure = sighting{c, len(r.boards)}
	default:
		r.checkClaim(c)
		onOffer := c.tokens[0].is(possible) && at(c.tokens, 1).is(units) // "possible moves: 3"
		r.counts = append(r.counts, count{sighting{c, len(r.boards)}, t.n, label, firm && c.firm() && !onOffer})
	}
}

// withoutRunningCounts drops the numbers that go with each board of a run of so many
// moves: its size, its cost, or the moves so far.
func (r *reader) withoutRunningCounts(moves int) []count {
	var each [2]int // how many are bare, and how many are costs
	for _, c := range r.counts {
		if c.label != units {
			each[min(c.label, 1)]++
		}
	}
	var kept []count
	running := -1 // the index in kept of the moves so far
	for _, c := range r.counts {
		switch {
		case c.label != units && each[min(c.label, 1)] >= max(moves, 2) && c.boards < len(r.boards):
		case c.label == cost && each[1] >= max(moves, 2):
		case c.label == units && running >= 0 && c.n == kept[running].n+1 && c.boards > kept[running].boards:
			kept[running] = c
		default:
			if kept = append(kept, c); c.label == units && c.n <= 1 {
				running = len(kept) - 1
			}
		}
	}
	return kept
}

// withoutSizeLines drops the number of rows, if it stands before every board.
func (r *reader) withoutSizeLines() []count {
	isSize := func(c count) bool { return c.label == 0 && c.n == r.Start.Size().Rows() && c.boards < len(r.boards) }
	if kept := slices.DeleteFunc(slices.Clone(r.counts), isSize); len(r.counts)-len(kept) == len(r.boards) && (len(kept) > 0 || r.Start == r.Goal) {
		return kept
	}
	return r.counts
}
