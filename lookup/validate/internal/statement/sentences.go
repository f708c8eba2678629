package statement

import (
	"slices"
	"strings"
)

// A count is a statement of the number of moves.
type count struct {
	moves  int
	text   string
	label  string
	isCost bool // a cost or a depth, which is the count only if there is no path and no other

	isRunning bool // it goes up or down by one, as "Moves: 3" does beside each board
}

// countIn reads a sentence such as "Solved in 5 moves" or "The length is 5". Its first phrase
// must be all plain words.
func countIn(words []string) (count, bool) {
	for i, w := range words {
		n, ok := valueOf(w)
		before, after := words[:i], words[i+1:]
		hasUnit := len(after) > 0 && vocabulary()[after[0]].has(moves|oneMove)
		isValue := i > 0 && (words[i-1] == "is" || words[i-1] == "was" || vocabulary()[words[i-1]].has(length|cost))
		if !ok || !hasUnit && !isValue {
			continue
		}
		if hasUnit {
			after = after[1:]
		}
		if i > 1 && words[i-1] == "after" { // "Solved after 5 moves", but not "After 1 move"
			before = before[:i-1]
		}
		after, _ = cutPhrase(after)
		about := meaningOf(before) | meaningOf(after)
		switch {
		case !about.isPlain(), about.namesStep(), hasWord(words[:1], "solve", "find", "try"): // which set a task
			return count{}, false
		case hasUnit:
			return count{moves: n}, about == 0 || about.has(answer|solution|path|moves|length|cost|amount|solved|goal|method)
		}
		if hasWord(words[:1], "initial", "start", "starting") { // "Initial distance" is a heuristic's
			return count{}, false
		}
		isResult := about.has(cost|length) || about == puzzle|filler || i == 2 && (words[0] == "optimal" || words[0] == "minimum")
		return count{moves: n, isCost: !about.namesLength()}, len(after) == 0 && (about.namesLength() || isResult)
	}
	return count{}, slices.Contains(words, "already") && solvedAlready().MatchString(strings.Join(words, " "))
}

// cutPhrase cuts words where a comma or a conjunction begins another phrase.
func cutPhrase(words []string) (phrase, rest []string) {
	for i, w := range words {
		if slices.Contains([]string{",", "and", "with", "using", "after", "because", "since", "as", "due"}, w) {
			return words[:i], words[i:]
		}
	}
	return words, nil
}

// valueOf reads a number in digits or, up to twelve, as a word.
func valueOf(w string) (int, bool) {
	if digits := strings.TrimSuffix(w, ".0"); isDigits(digits) { // as a spreadsheet may write it
		return atoi(digits), true
	}
	n := slices.Index([]string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}, w)
	return n, n >= 0
}

const valid = `(?:(?:valid|possible|feasible|legal) )?`

// These match the words of a sentence with a space between two, in which a label's colon is "is".
var (
	unsolvable = pattern(`\b(?:(?:un|in|non ?|not )(?:solve?able|soluble)|can not be solved|` +
		`(?:no|does not have a) ` + valid + `solutions?(?: is| was)?(?: possible| available)?|solution (?:does not exist|(?:was )?not found))\b`)
	// These may be said of anything, so all the words around them must be about the puzzle.
	impossible = pattern(`\b(?:impossible|infeasible|unreachable|not (?:possible|feasible|reachable)|can not be reached|` +
		`no ` + valid + `(?:path|way|sequence of moves)|^no answer$)\b`)
	unsolvableField = pattern(`^(?:is (?:it |(?:the|this) \w+ )?)?(?:solvable is (?:no|false|0)|unsolvable is (?:yes|true))$|` +
		`^(?:(?:final )?answer|result|case \d+) is (?:no|-1)$|(?:moves|steps|length|distance|solution) is -1$`)
	general       = pattern(`^is\b|\bnot\b|\ban? (?:\w+ )?(?:puzzle|board|state|configuration|position)\b`)
	exhausted     = pattern(`^after (?:\w+ ){1,3}(?:states|nodes|boards)\b`)
	solvedAlready = pattern(`^(?:the |this )?(?:\w+ (?:is )?)?already (?:solved|(?:at |in )?(?:the )?goal(?: state)?)\b`)
	gaveUp        = pattern(`\b(?:g[ai]v(?:e|ing) up|timed out|out of (?:memory|time)|aborted|limit (?:was )?(?:reached|exceeded|hit))\b|` +
		`^traceback\b|\bmax(?:imum)? (?:\w+ ){1,2}(?:reached$|exceeded\b)`)
	// A program may say these of an unsolvable board, but not of one that it has solved.
	failed = pattern(`\b(?:fail(?:s|ed|ure)?|crashed|(?:not|never|unable to) (?:be )?(?:solved?|reach(?:ed)?))\b|` +
		`\b(?:solution|path|goal|goal state) (?:was |is )?not found\b|\bnot find (?:an? |any |the )?(?:solution|path|goal)\b|` +
		`^(?:is )?(?:solved|success|found) is (?:no|false)$`)
)

// saysUnsolvable reports whether a sentence, under some label, says that this board has no solution.
func saysUnsolvable(words []string, label meaning) bool {
	mayDeny := func(w string) bool { return strings.HasPrefix(w, "no") || strings.HasSuffix(w, "ble") }
	if !slices.ContainsFunc(words, mayDeny) || label.has(aside|hedge|oneMove) || label.has(cost) && label != cost {
		return false
	}
	sentence := strings.Join(words, " ")
	at, isExplicit := unsolvable().FindStringIndex(sentence), true
	if at == nil {
		at, isExplicit = impossible().FindStringIndex(sentence), false
	}
	if at == nil {
		return false
	}
	const aboutThePuzzle = filler | puzzle | goal | solved | solution
	after, rest := cutPhrase(strings.Fields(sentence[at[1]:]))
	if meaningOf(after)&^(aboutThePuzzle|method) != 0 || hasWord(after, "needed", "required") {
		return false
	}
	// A search that stopped at some depth, or after so many moves or seconds, has shown nothing.
	stoppedEarly := len(rest) > 0 && rest[0] == "after" && !exhausted().MatchString(strings.Join(rest, " "))
	if stoppedEarly || meaningOf(rest).has(cost) {
		return false
	}
	head := strings.TrimSpace(sentence[strings.LastIndex(sentence[:at[0]], ",")+1 : at[0]])
	before := strings.Fields(head)
	switch {
	case general().MatchString(head):
		return false
	case meaningOf(before)&^aboutThePuzzle == 0:
		return isExplicit || label.isPlain()
	}
	last := before[len(before)-1]
	return isExplicit && (last == "is" || last == "was" || last == "has" || vocabulary()[last].has(puzzle))
}
