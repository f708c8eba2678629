package claim

import (
	"cmp"
	"math"
	"math/bits"
	"unicode/utf8"

	"github.com/slidedb/slidedb/perm/board"
)

// A listing is one statement of a path. An answer may give several: a move a line and then
// all in a row, say, or each word with its letter in brackets.
type listing struct {
	style
	steps  []Step
	length int     // in single moves
	mover  class   // blankWord or tileWord, if it says what moves
	first  *clause // where it begins
	loose  *clause // the first clause of it that is not firm
	vague  bool    // it has directions, where the notation does not say whose they are
}

// A style is what tells listings apart that are written side by side.
type style struct {
	spelling        spelling
	numbered, aside bool
}

func (l *listing) add(s Step, times int) {
	s.Again = uint8(min(times-1, math.MaxUint8))
	l.steps, l.length = append(l.steps, s), l.length+min(times, math.MaxInt32-l.length)
}

func (l *listing) answer() Answer {
	if l.length == math.MaxInt32 {
		return Answer{Form: Path, Steps: l.steps, Count: uncountable}
	}
	return Answer{Form: Path, Steps: l.steps, Count: l.length}
}

// isStrayWord accepts the one direction in "clean up" or "nodes left: 4".
func (l *listing) isStrayWord() bool {
	return l.length == 1 && l.spelling == inWords && l.loose != nil && !l.loose.has(joiner|moving|units|topic|blankWord|tileWord|step)
}

// A tally sums up the moves of a clause.
type tally struct {
	moves, words int
	spelling     spelling
	heading      class // what stands before the first move
}

// readMoves adds the directions of a clause, and the numbers that readNumbers took for
// tiles, to a listing.
func (r *reader) readMoves(c *clause) {
	t := r.tallyMoves(c)
	if t.beginsListing(c) {
		r.open = nil
	}
	if t.moves == 0 {
		r.checkGap(c)
		return
	}
	if bits.OnesCount8(uint8(t.spelling)) > 1 {
		r.doubts("%s mixes letters and words", c)
	}
	if t.heading.is(several) && t.words > 1 {
		r.doubts("%s may be several solutions, and not one", c)
	}
	r.checkClaim(c)
	l := r.listingFor(style{t.spelling, c.numbered, c.aside}, c)
	if l.loose == nil && (!c.firm() || !t.areMade(c)) {
		l.loose = c
	}
	r.addSteps(l, c)
	r.lastMoves, r.inList = c, l.first != c
}

// tallyMoves also reads the clause's arrows and the number of its step.
func (r *reader) tallyMoves(c *clause) (sum tally) {
	for i, t := range c.tokens {
		switch {
		case t.is(step):
			r.readStep(c, t)
		case t.is(direction) && t.spelling == inArrows:
			r.readArrow(c, i)
		case t.is(direction):
			sum.spelling, sum.moves, sum.words = sum.spelling|t.spelling, sum.moves+t.n, sum.words+1
		case t.is(number) && t.spelling == inTiles:
			sum.spelling, sum.moves = sum.spelling|inTiles, max(sum.moves, 1)
		case sum.moves > 0:
		case t.is(units) && !at(c.tokens, i+1).is(direction):
			sum.heading |= topic
		default:
			sum.heading |= t.class
		}
	}
	if sum.spelling != inTiles {
		sum.spelling &^= inTiles
	}
	return sum
}

func (r *reader) readStep(c *clause, t token) {
	switch {
	case t.n < r.lastStep:
		r.open = nil
	case t.n > r.lastStep+1 && r.lastMoves != nil && r.lastMoves.numbered && c.has(direction):
		r.gap = cmp.Or(r.gap, c)
	}
	r.lastStep, r.guessed = t.n, r.guessed || t.spelling == inTiles && c.has(direction)
}

// beginsListing accepts a heading, and a statement about the whole path.
func (t tally) beginsListing(c *clause) bool {
	if t.moves == 0 {
		return t.heading.is(topic) && at(c.tokens, len(c.tokens)-1).is(colon)
	}
	return !c.numbered && (t.heading.is(topic|several) || t.moves > 1 && c.has(topic|solved|optimal))
}

// areMade reports whether the directions of a clause are moves that the answer makes.
func (t tally) areMade(c *clause) bool {
	switch {
	case c.has(possible) && !c.has(topic): // "possible moves"
		return false
	case c.tokens[len(c.tokens)-1].is(statistic) && !c.has(number|fraction): // "U L S"
		return false
	case t.spelling != inWords || t.moves > 2 || !c.has(word&^joiner):
		return true
	}
	// "Up" and "right" have other meanings, so a sentence must show that it is about moves.
	return c.has(moving|swapping|units|topic|blankWord|tileWord|optimal|step) || t.moves > 1 && c.has(goalWord)
}

// checkGap looks at a clause with no moves. If it stands where a move should, to pass it over
// would leave a path that the answer never gave.
func (r *reader) checkGap(c *clause) {
	last := r.lastMoves
	r.lastMoves = nil
	if c.has(repeat) && c.aside {
		r.doubts("it is not clear what %s repeats", c)
	}
	if last == nil || !c.has(unknown|times) || c.has(aBoard) || c.aside {
		return
	}
	first := c.tokens[0]
	isNumbered := first.is(step) && last.numbered
	isOrder := first.is(moving) && !c.has(value|colon) && (r.inList || last.tokens[0].is(moving))
	isLoneWord := r.inList && len(last.tokens) == 1 && len(c.tokens) == 1
	if isNumbered || isOrder || isLoneWord {
		r.gap = cmp.Or(r.gap, c)
	}
}

func (r *reader) listingFor(s style, c *clause) *listing {
	for _, l := range r.open {
		if l.style == s {
			return l
		}
	}
	l := &listing{style: s, first: c}
	r.open, r.listings = append(r.open, l), append(r.listings, l)
	return l
}

// addSteps adds a clause's moves. A direction is the blank's or a tile's as the text says,
// or else as the notation does.
func (r *reader) addSteps(l *listing, c *clause) {
	var mover class
	tile, added := -1, len(l.steps)
	addTile := func() { // that has no direction after it
		if last := len(l.steps) - 1; tile >= 0 && last >= added && l.steps[last].Tile == 0 && l.spelling != inTiles {
			l.steps[last].Tile = uint16(tile)
		} else if tile >= 0 {
			l.add(Step{Tile: uint16(tile)}, 1)
		}
		tile = -1
	}
	for i, t := range c.tokens {
		switch {
		case t.is(number) && t.spelling == inTiles:
			addTile()
			tile = t.n
		case t.is(blankWord|tileWord|tilesWord) && mover == 0 && tile < 0:
			mover = t.class
		case t.is(comma | joiner):
			addTile()
			mover = 0
		case t.is(repeat) && (t.n < 1 || !at(c.tokens, i-1).is(direction) || c.tokens[i-1].n > 1):
			r.doubts("it is not clear what %s repeats", c)
		case t.is(direction) && t.spelling != inArrows:
			if mover != 0 && tile < 0 {
				l.mover = mover
			}
			ofTile := tile >= 0 && !mover.is(blankWord) || tile < 0 && (l.mover.is(tileWord|tilesWord) || l.mover == 0 && r.Notation == board.TileNotation)
			l.vague = l.vague || r.Notation == board.NumberNotation && tile < 0 && l.mover == 0
			for text := r.text[t.from:t.to]; text != ""; tile = -1 {
				m, times, length, _ := directionAt(text)
				if next := at(c.tokens, i+1); next.is(repeat) && next.n > 0 {
					times = int(min(int64(times)*int64(next.n), math.MaxInt32))
				}
				if text = text[length:]; ofTile {
					m = m.Opposite()
				}
				l.add(Step{Move: m, Tile: uint16(max(tile, 0))}, times)
			}
		}
	}
	addTile()
}

// readArrow reads token i of a clause. Whether arrows are moves is settled at the end.
func (r *reader) readArrow(c *clause, i int) {
	a := &r.arrows
	sign, _ := utf8.DecodeRuneInString(r.text[c.tokens[i].from:])
	m, _ := arrowOf(sign)
	if a.first == nil {
		a.first, a.vague = c, r.Notation == board.NumberNotation
	}
	if a.loose == nil && (!c.firm() || c.asks || c.has(negation|negative|bound|repeat|blankWord|tileWord|tilesWord)) {
		a.loose = c
	}
	// Only → and ↓ lead on from one thing to the next, and never two together.
	next := at(c.tokens, i+1)
	if next.is(comma) {
		next = at(c.tokens, i+2)
	}
	r.arrowsMove = r.arrowsMove || m == board.Up || m == board.Left || next.spelling == inArrows
	if r.Notation == board.TileNotation {
		m = m.Opposite()
	}
	a.add(Step{Move: m}, 1)
}
