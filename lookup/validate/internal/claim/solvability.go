package claim

import "cmp"

// checkClaim doubts a clause with moves or a count, if it also asks, bounds or denies them.
func (r *reader) checkClaim(c *clause) {
	if c.asks || c.has(bound|shorter|negation|negative) {
		r.doubts("%s is no plain statement", c)
	}
}

// A statement is a clause, seen as a label and its value.
type statement struct {
	*clause
	label class
	value []token
	// isFlag says that the value is just true or false, and so says what the label says or
	// else, if isOff, the opposite.
	isFlag, isOff bool
	denies        bool
}

func statementOf(c *clause) statement {
	label, value := c.cut()
	s := statement{clause: c, label: classes(label), value: value}
	if len(label) > 0 && len(value) == 1 {
		v := value[0]
		isBit := v.is(number) && (v.n == 0 || v.n == 1) && s.label.is(solvable|fault) && !s.label.is(measure)
		s.isFlag = isBit || v.is(yes|no|untrue|null)
		s.isOff = s.isFlag && v.is(negation) || isBit && v.n == 0
	}
	s.denies = s.isOff || c.has(negation|negative)
	return s
}

func (r *reader) hasClaims() bool {
	return len(r.listings)+len(r.counts)+len(r.arrows.steps) > 0 || len(r.boards) > 1 || r.unsolvable != nil || r.noMoves != nil
}

// readSolvability reads what a clause says about there being a solution, and its hedges.
func (r *reader) readSolvability(c *clause) {
	here := sighting{c, len(r.boards)}
	switch s := statementOf(c); {
	case s.reportsNoFault():
	case c.has(fault) && c.has(parity) && len(c.tokens) == 2: // "wrong parity"
		r.failure = here
	case s.hedges(), c.has(retraction) && r.hasClaims():
		r.hedge = here
	case c.conditional || c.asks || c.has(shorter): // such as "no shorter one exists"
	case s.needsNoMoves():
		if c.firm() {
			r.noMoves = c
		}
	case s.isOff && s.label.is(negation|negative) || isDeniedTwice(c.tokens):
		r.solvable = cmp.Or(r.solvable, c)
	case s.denies && s.rulesOutSolution() && !s.isNull():
		r.claimUnsolvable(c)
	case s.denies:
		r.failure = here
	case s.affirms():
		r.solvable = cmp.Or(r.solvable, c)
	case s.labelsPath() && len(s.value) == 0:
		r.emptyLabel = true
	case s.labelsPath() && len(s.value) == 1 && s.value[0].is(empty):
		r.emptyList = c
	}
}

func (s statement) isNull() bool { return s.isFlag && s.value[0].is(null) }

// reportsNoFault accepts "no errors", "timeout: false", "error: []" and "notes: null".
func (s statement) reportsNoFault() bool {
	if len(s.tokens) == 2 && s.tokens[0].is(no) && s.tokens[1].is(fault) {
		return true
	}
	isEmpty := len(s.value) == 1 && s.value[0].is(empty)
	return (s.isOff || isEmpty) && (s.label.is(hedge|fault) || s.label.is(unknown) && s.isNull()) && !s.label.is(solvable|possible|topic|solved)
}

// hedges reports whether the statement puts the whole answer in doubt.
func (s statement) hedges() bool {
	switch {
	case s.has(hedge), s.has(retraction) && s.denies:
		return true
	case s.has(fault) && (!s.has(solvable|topic) || !s.rulesOutSolution()): // but not "error: no solution"
		return true
	case s.denies:
		return s.has(knowing) // "not sure"
	case s.has(shorter):
		return true
	}
	isLone := s.all&^(bound|filler) == 0                                               // "roughly"
	return s.has(bound) && !s.conditional && (isLone || s.has(units) && !s.has(value)) // "a few more moves"
}

// needsNoMoves accepts "no moves needed" and "already solved".
func (s statement) needsNoMoves() bool {
	return s.has(needed) && (s.has(no) && s.has(units|unit) || !s.denies && s.has(solved|goalWord) && !s.has(value&^aBoard))
}

// affirms accepts "solvable", "found: yes", "a solution exists" and "solved".
func (s statement) affirms() bool {
	isAbout := !s.isFlag || s.label.is(solvable|possible|solved|found|yes)
	return s.has(solvable|possible|yes) && isAbout && len(s.value) > 0 || s.has(found) && s.has(topic) || saysSolved(s.tokens)
}

func (s statement) labelsPath() bool {
	return s.label.is(topic|units) && !s.label.is(statistic) && s.firm() && !s.aside
}

// rulesOutSolution reports whether a statement that denies something firmly denies that there
// is a solution, and not just that one was found by someone, or within some limit.
func (s statement) rulesOutSolution() bool {
	switch {
	case !s.firm() || s.asks || s.isQualified():
		return false
	case s.has(solvable):
		return true
	case s.has(topic) && (s.has(no|possible) || s.has(found) && !s.has(untrue)):
		return true
	case s.has(possible) && s.has(solved): // "cannot be solved", but not "cannot solve"
		return s.has(cannot) == s.has(done)
	case s.has(possible): // "impossible", but not of a move or an input
		return !s.has(moving|units|swapping|cannot) && (!classes(s.value).is(machinery) || s.has(goalWord|boardWord))
	}
	return len(s.tokens) == 1 && s.has(no)
}

// isQualified reports whether a denial holds only for someone, by some means or within some limit.
func (s statement) isQualified() bool {
	said := s.value
	if first := at(said, 0); s.has(solvable) && first.is(self) && !first.is(negation) { // "I find it unsolvable"
		said = said[1:]
	}
	hasLimit := s.has(means) || s.has(number) && (s.has(measure) || !s.has(solvable))
	return classes(said).is(self) || hasLimit && !s.has(parity) || s.has(modal) && !s.has(negation) ||
		s.has(statistic|cost|bound|needed|direction|optimal|tileWord|blankWord|knowing)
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
