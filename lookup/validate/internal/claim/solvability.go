package claim

// checkClaim doubts a clause with moves or a count, if it also asks, bounds or denies them.
func (r *reader) checkClaim(c *clause) {
	if c.asks || c.has(bound|shorter|negation|negative) {
		r.doubts("%s is no plain statement", c)
	}
}

// readSolvability reads what a clause says about there being a solution, and its hedges.
func (r *reader) readSolvability(c *clause) {
	here := sighting{c, len(r.boards)}
	label, rest := c.cut()
	labels := classes(label)
	// A value of true or false says what its label says, or the opposite.
	flag := len(label) > 0 && len(rest) == 1 && (rest[0].is(yes|no|untrue|null) || rest[0].is(number) && rest[0].n*rest[0].n == rest[0].n && labels.is(solvable|fault) && !labels.is(measure))
	off := flag && (rest[0].is(negation) || rest[0].is(number) && rest[0].n == 0)
	denies := c.has(negation|negative) || off
	firm := c.firm() && !c.asks && isUnsolvable(c)
	switch {
	case off && (labels.is(hedge|fault) || labels.is(unknown) && rest[0].is(null)) && !labels.is(solvable|possible|topic|solved): // "error": null
	case len(c.tokens) == 2 && c.tokens[0].is(no) && c.tokens[1].is(fault): // "no errors"
	case c.has(bound) && !denies && !c.conditional && (c.has(units) && !c.has(value) || c.all&^(bound|filler) == 0): // "a few more moves"
		r.hedge = here
	case c.has(hedge) || c.has(fault) && (!firm || !c.has(solvable|topic)) || c.has(knowing) && denies || c.has(shorter) && !denies:
		r.hedge = here
	case c.conditional || c.asks || c.has(shorter):
	case c.has(needed) && (c.has(no) && c.has(units|unit) || !denies && c.has(solved|goalWord) && !c.has(value&^aBoard)):
		if c.firm() {
			r.noMoves = c
		}
	case off && labels.is(negation|negative) || isDeniedTwice(c.tokens):
		r.claimSolvable(c)
	case denies && firm && (!flag || !rest[0].is(null)):
		r.claimUnsolvable(c)
	case denies:
		r.failure = here
	case c.has(solvable|possible|yes) && (!flag || labels.is(solvable|possible|solved|found|yes)) && len(rest) > 0,
		c.has(found) && c.has(topic), saysSolved(c.tokens):
		r.claimSolvable(c)
	case labels.is(topic|units) && c.firm() && !labels.is(statistic) && !c.aside:
		if len(rest) == 1 && rest[0].is(empty) {
			r.emptyList = c
		}
		r.emptyLabel = r.emptyLabel || len(rest) == 0
	}
}

// isUnsolvable reports whether a clause that denies something denies that there is a
// solution, and not just that one was found by someone, or within some limit.
func isUnsolvable(c *clause) bool {
	_, rest := c.cut()
	stated := classes(rest)
	if c.has(solvable) && at(rest, 0).is(self) && !rest[0].is(negation) { // "I find it unsolvable"
		stated = classes(rest[1:])
	}
	if stated.is(self) || c.has(means) && !c.has(parity) || c.has(measure) && c.has(number) && !c.has(parity) {
		return false
	}
	if c.has(statistic|cost|bound|needed|direction|optimal|tileWord|blankWord|knowing) || c.has(modal) && !c.has(negation) || c.has(number) && !c.has(parity|solvable) {
		return false
	}
	switch {
	case c.has(solvable):
		return true
	case c.has(topic) && (c.has(no|possible) || c.has(found) && !c.has(untrue)):
		return true
	case c.has(possible) && c.has(solved): // "cannot be solved", but not "cannot solve"
		return c.has(cannot) == c.has(done)
	case c.has(possible):
		return !c.has(moving|units|swapping|cannot) && (!stated.is(machinery) || c.has(goalWord|boardWord))
	}
	return len(c.tokens) == 1 && c.has(no)
}

// isDeniedTwice finds the likes of "not an unsolvable puzzle".
func isDeniedTwice(tokens []token) bool {
	denied := false
	for _, t := range tokens {
		if denied && t.is(negative|negation) {
			return true
		}
		denied = t.is(negation) && !t.is(self) || denied && !t.is(punctuation|joiner)
	}
	return false
}

// saysSolved finds "solved" or "reached", but not "the solved state" or "to reach".
func saysSolved(tokens []token) bool {
	for i, t := range tokens {
		if t.is(solved) && t.is(done) && !at(tokens, i+1).is(boardWord) {
			return true
		}
	}
	return false
}

func (r *reader) claimUnsolvable(c *clause) {
	if r.unsolvable == nil || len(r.unsolvable.tokens) == 1 {
		r.unsolvable = c
	}
}

func (r *reader) claimSolvable(c *clause) {
	if r.solvable == nil {
		r.solvable = c
	}
}
