// Package statement finds what an answer states, and ignores the rest of its text. A statement
// is a path, a count of moves, or that the board is unsolvable. The package knows the rules of
// the puzzle but no distance, so it cannot read an answer as it would like it to be.
//
// The boards of a text are picked out first (boards.go). What lies between them is cut into
// fields (fields.go). The reader (reader.go) takes each for a step's number (steps.go), a label
// (labels.go) or a value (values.go). A value is a list of moves (lists.go, moves.go), a plain
// sentence (sentences.go) or prose (doubt.go). The lists of several lines may form one path
// (lines.go). Each path is replayed (path.go), and at the end the statements are held against
// each other (settle.go).
package statement

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/slidedb/slidedb/perm/board"
)

// Rules say what an answer is to, and how it is to be read.
type Rules struct {
	Start, Goal board.Board
	Notation    board.Notation
	Metric      board.Metric
	MoveWords   [4]string // for up, down, left and right; empty for English
	SkipIllegal bool
	Strict      bool
}

func (r *Rules) hasMoveWords() bool { return r.MoveWords[0] != "" }

// movesAreNumbers reports whether a number may be a move, and so is not plainly a count.
func (r *Rules) movesAreNumbers() bool {
	return !r.Notation.HasLetters() || slices.ContainsFunc(r.MoveWords[:], isDigits)
}

// A Form is the kind of an answer, or of the reason why there is none.
type Form uint8

// The forms. Those before Unsolvable are no answer.
const (
	Nothing       Form = iota // no statement
	OtherNotation             // a path, but not in the notation
	InDoubt                   // what should be the answer cannot be read
	Conflict                  // statements that cannot all be true
	Unsolvable
	Count
	Moves
)

// An Answer is what all the statements of a text come to.
type Answer struct {
	Form   Form
	Length int  // the Count, or the length of the Path in the metric
	Path   Path // of several, the shortest
	// Rival is, of several paths, the one most likely to earn another verdict than Path.
	Rival *Path
	// Idle says that a program might print as much before it had solved anything.
	Idle bool
	Why  string // why there is no answer
}

// Exists reports whether there is an answer to grade.
func (a *Answer) Exists() bool { return a.Form >= Unsolvable }

func refusal(form Form, format string, values ...any) Answer {
	return Answer{Form: form, Why: fmt.Sprintf(format, values...)}
}

func answerOf(p Path) Answer { return Answer{Form: Moves, Length: p.Length, Path: p} }

// Read reads an answer, in time that is linear in its length. It fails only if ctx ends.
func Read(ctx context.Context, text string, rules *Rules) (Answer, error) {
	text = strings.TrimSpace(text)
	if a, ok := readPlain(text, rules); ok {
		return a, nil
	}
	a, err := readText(ctx, text, *rules)
	switch {
	case err != nil:
		return a, err
	case a.Form == Nothing, a.Form == InDoubt:
		return tryOtherNotations(ctx, text, *rules, a)
	case a.Form == Count:
		return checkCountedTiles(ctx, text, *rules, a)
	}
	return a, nil
}

// readPlain reads the answers that come by the million, and allocates nothing: UULDR, a count,
// or "unsolvable".
func readPlain(text string, rules *Rules) (Answer, bool) {
	const mostDigits = 3 // any more might be a board
	switch {
	case text == "unsolvable":
		return Answer{Form: Unsolvable}, true
	case text == "":
		return answerOf(Path{Replay: Replay{End: rules.Start}}), true
	case !rules.Notation.HasLetters() || rules.hasMoveWords():
		return Answer{}, false
	case len(text) <= mostDigits && isDigits(text):
		return Answer{Form: Count, Length: atoi(text)}, true
	case !isLetters(text):
		return Answer{}, false
	}
	p := Path{code: text, ofTile: rules.Notation == board.TileNotation}
	p.Replay = p.Play(rules, nil)
	return answerOf(p), true
}

// readStrict reads a text that is one list of moves, one count or "unsolvable", and no more.
func readStrict(text string, rules *Rules) Answer {
	inside := text
	if len(text) > 1 && (text[0] == '[' && text[len(text)-1] == ']' || text[0] == '(' && text[len(text)-1] == ')') {
		inside = text[1 : len(text)-1]
	}
	foreign := "[]()->/↑↓←→"
	if rules.Notation == board.CellNotation {
		foreign = "->/"
	}
	if l, ok := readList(inside, rules, nil); ok && (rules.hasMoveWords() || !strings.ContainsAny(inside, foreign)) {
		p := Path{code: string(l.code)}
		p.Replay = p.Play(rules, nil)
		return answerOf(p)
	}
	switch {
	case isDigits(text):
		return Answer{Form: Count, Length: atoi(text)}
	case strings.EqualFold(text, "unsolvable"):
		return Answer{Form: Unsolvable}
	}
	return refusal(InDoubt, `under --strict it must be only a path in the %v notation, a count or "unsolvable"`, rules.Notation)
}

// mostBytesReadAgain is enough of a text to tell whether it is in another notation.
const mostBytesReadAgain = 64 << 10

func refuseNotation(asked, found board.Notation) Answer {
	return refusal(OtherNotation, "its moves are not in the %v notation: try --notation %v", asked, found)
}

// tryOtherNotations improves the refusal of a text that another notation would read as a path.
func tryOtherNotations(ctx context.Context, text string, rules Rules, refused Answer) (Answer, error) {
	text = text[:min(len(text), mostBytesReadAgain)]
	asked, best := rules.Notation, refused
	others := []board.Notation{board.NumberNotation, board.CellNotation}
	if !asked.HasLetters() || rules.hasMoveWords() {
		others = append(others, board.BlankNotation, board.TileNotation)
	}
	for _, notation := range others {
		other := rules
		other.Notation, other.MoveWords = notation, [4]string{}
		if other == rules {
			continue
		}
		a, err := readText(ctx, text, other)
		if err != nil {
			return a, err
		}
		if a.Form != Moves || a.Length == 0 {
			continue
		}
		found := refuseNotation(asked, notation)
		if notation.HasLetters() && rules.hasMoveWords() {
			found.Why = "its moves are not in the words that were given: leave out --move-words"
		}
		if a.Path.Arrives(&other) {
			return found, nil
		}
		// One illegal move after another is more likely to be no path at all.
		if best.Form != OtherNotation && (a.Path.Illegal != 1 || notation.HasLetters()) {
			best = found
		}
	}
	return best, nil
}

// MoveCount returns "1 move" or "2 moves", or in the multi-tile metric "2 slides".
func MoveCount(n int, metric board.Metric) string {
	unit := " move"
	if metric == board.MultiTile {
		unit = " slide"
	}
	if n != 1 {
		unit += "s"
	}
	return strconv.Itoa(n) + unit
}

// quote returns the start of some text, for a message.
func quote(text string) string {
	const mostRunes = 60
	text = strings.TrimSpace(text)
	if short := fmt.Sprintf("%.*s", mostRunes, text); len(short) < len(text) {
		text = short + "…"
	}
	return strconv.Quote(text)
}

// pattern compiles on first use, to keep that out of the start of every program.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// hasWord reports whether one of the words is wanted.
func hasWord(words []string, wanted ...string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return slices.Contains(wanted, w) })
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func cutDigits(text string) (digits, rest string) {
	n := 0
	for n < len(text) && isDigit(text[n]) {
		n++
	}
	return text[:n], text[n:]
}

func isDigits(text string) bool {
	digits, rest := cutDigits(text)
	return digits != "" && rest == ""
}

// atoi reads digits, and gives math.MaxInt32 for any more than that.
func atoi(digits string) int {
	n, _ := strconv.Atoi(digits) // the greatest int, if there are too many
	return min(n, math.MaxInt32)
}
