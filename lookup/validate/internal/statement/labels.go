package statement

import (
	"slices"
	"strings"
	"sync"
	"unicode"
)

// A meaning is a set of the things that words are about. That of a label is the union of its words'.
type meaning uint32

const (
	filler   meaning = 1 << iota
	unknown          // a word that is not in the vocabulary
	answer           // overrules what came before
	solution         // a path or a count
	path             // a path, and never a count
	moves
	oneMove
	length
	cost   // a count if there is no other, but one that never fails a path
	amount // "number of"
	size   // a length if it is a path's
	solved // says that a sentence is about the solution
	goal
	puzzle
	method // an algorithm or an attempt, which has a path of its own
	prompt
	choice // "possible moves" are no path, though a "possible solution" is
	aside  // a legend, a setting or an example
	hedge
)

func (m meaning) has(some meaning) bool { return m&some != 0 }

// isPlain reports whether every word is known, and none casts doubt.
func (m meaning) isPlain() bool { return !m.has(unknown | prompt | choice | aside | hedge) }

func (m meaning) isAside() bool { return m.has(aside) || m.has(choice) && !m.has(answer|solution|path) }

func (m meaning) namesPath() bool {
	return m.has(answer|solution|path|moves) && !m.has(length|cost|amount|size|prompt) && !m.isAside()
}

func (m meaning) namesAnswer() bool { return m.has(answer) && m.namesPath() && !m.has(unknown) }

func (m meaning) namesGoal() bool { return m.has(goal) && !m.has(solved|oneMove) && !m.namesPath() }

func (m meaning) namesStep() bool {
	return m.has(oneMove) && !m.has(answer|solution|path|method|amount)
}

// namesLength reports whether a number under this label is the solution's number of moves.
func (m meaning) namesLength() bool {
	switch {
	case !m.isPlain(), m.has(cost):
		return false
	case m.has(answer | moves):
		return true
	case m.has(length): // but not "Board length", nor "Distance to goal", which may be what is left
		return !m.has(puzzle|goal) || m.has(solution|path|solved)
	case m.has(size):
		return m.has(solution | path)
	case m.has(amount): // "Move count", but not "Solution count" or "Number of tiles"
		return m.has(oneMove)
	}
	return m.has(solution)
}

// vocabulary is made on first use, to keep it out of the start of every program.
var vocabulary = sync.OnceValue(func() map[string]meaning {
	meanings := map[string]meaning{}
	for m, words := range map[meaning]string{
		filler: `, a an the this that it its there here is are was were be been has have had can will does of to in at for from by
			with using as and so thus therefore hence i we you my our your one just exactly overall full complete whole given
			initial start starting original following list made used away exist exists sorry successfully output status`,
		answer:   `answer ans`,
		solution: `solution soln`,
		path:     `path sequence route plan directions tiles`,
		moves:    `moves steps actions slides movements nmoves`,
		oneMove:  `move step action direction slide operator`,
		length:   `length len distance`,
		cost:     `cost depth result`,
		amount:   `number num count total`,
		size:     `size`,
		solved: `solve solves solved solvable reach reaches reached found find detected done finished completed success take takes took taken
			need needs needed require requires required consists optimal optimally optimum shortest minimum minimal min fewest best`,
		goal:   `goal target final end`,
		puzzle: `puzzle board state configuration position problem instance case test game grid input`,
		method: `attempt try trial run version option alternative algorithm solver method bfs dfs ids iddfs ucs astar ida idastar greedy`,
		prompt: `enter type please select choose`,
		choice: `possible legal valid invalid available allowed candidate`,
		aside: `legend key keys operators options order ordering priority notation format example sample scramble scrambled
			shuffle shuffled wrong incorrect illegal avoid not never current partial remaining far reverse reversed`,
		hedge: `? if whether unless when otherwise either or maybe perhaps probably possibly likely might may could would seems
			appears looks think believe guess assume assuming suppose sure know false about around approximately roughly too
			least most within yet limit limited bound threshold cutoff timeout memory iteration iterations estimate estimated
			every any some half`,
	} {
		for w := range strings.FieldsSeq(words) {
			meanings[w] = m
		}
	}
	return meanings
})

// mostSentence is the most bytes of a label or a sentence that is looked into. A longer one is prose.
const mostSentence = 200

var spellOut = strings.NewReplacer("can't", "can not", "cannot", "can not", "n't", " not", "'s ", " is ", "a*", "astar",
	"in order", "", "e.g.", "example", ",", " , ", " - ", " , ", "?", " ? ")

// respace takes pathLength apart, and puts 1,024 together.
func respace(text string) string {
	spaced := make([]byte, 0, 2*len(text))
	for i := range len(text) {
		before := text[max(i-1, 0)]
		if digits, _ := cutDigits(text[i+1:]); text[i] == ',' && isDigit(before) && len(digits) == len("000") {
			continue
		}
		if 'a' <= before && before <= 'z' && 'A' <= text[i] && text[i] <= 'Z' {
			spaced = append(spaced, ' ')
		}
		spaced = append(spaced, text[i])
	}
	return string(spaced)
}

// wordsOf returns the words of a text in lower case. A pause is ",". A sign that may change the
// sense of a number stays with it.
func wordsOf(text string) []string {
	if len(text) > mostSentence {
		return []string{"…"}
	}
	text = spellOut.Replace(strings.ToLower(respace(text)))
	words := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(` _"'*#[]()`, c) })
	var kept []string
	for _, w := range words {
		if strings.ContainsFunc(w, unicode.IsLetter) {
			kept = append(kept, strings.FieldsFunc(w, func(c rune) bool { return c == '-' })...)
		} else if strings.ContainsFunc(w, isDigitOrSign) {
			kept = append(kept, w)
		}
	}
	return kept
}

func isDigitOrSign(c rune) bool {
	return unicode.IsDigit(c) || unicode.Is(unicode.Sm, c) || c == ',' || c == '?'
}

// meaningOf returns what some words are about. Any adjective may stand in "the … board" or
// "the … solution", and a number may name a puzzle or an attempt.
func meaningOf(words []string) (all meaning) {
	known, padded := vocabulary(), slices.Concat([]string{""}, words, []string{""})
	for i, w := range words {
		before, after := padded[i], known[padded[i+2]]
		isName := isDigits(w) && (known[before].has(puzzle|method|solution) || after.has(puzzle))
		isAdjective := (before == "the" || before == "this") && after.has(puzzle|solution|answer)
		switch {
		case known[w] != 0:
			all |= known[w]
		case w == "no" && padded[i+2] == "of": // any other denies what follows
			all |= amount
		case isName, isAdjective:
			all |= filler
		default:
			all |= unknown
		}
	}
	return all
}
