package statement

import (
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// stepNumber matches "3.", "(3)", "Step 3 of 5:", "| 3 |" and "Move #3 -", but not the tile in "Move 3 left".
var stepNumber = pattern(`(?i)^(?:(?:step|turn) *#?(\d+)(?: *(?:/|of) *\d+)? *(?:[:.)]|->?)?|` +
	`(?:move|action) *#?(\d+) *(?::|- |==)|(?:start +)?\(?(\d+)(?:[:)]|\. |\.\b)|[|[] *(\d+) *(?:\||\] ))`)

// mostStepBytes is how far into a line a step's number is looked for.
const mostStepBytes = 40

func cutStepNumber(text string) (n int, rest string, ok bool) {
	head := text[:min(len(text), mostStepBytes)]
	if head == "" || !strings.ContainsAny(head[:1], "0123456789(|[sStTmMaA") || !strings.ContainsAny(head, "0123456789") {
		return 0, text, false
	}
	match := stepNumber().FindStringSubmatch(head)
	if match == nil {
		return 0, text, false
	}
	rest = text[len(match[0]):]
	isDecimal := strings.HasSuffix(match[0], ".") && rest != "" && isDigit(rest[0])
	return atoi(strings.Join(match[1:], "")), rest, !isDecimal
}

// looseStep matches a line with a number and one direction, such as "Level 3: Up" or "[3/5] Up".
var looseStep = pattern(`(?i)^([^\d:]*)(\d+)(?:/\d+)? ?[\]:-]* ((?:move )?(?:up|down|left|right|[udlr]))$`)

// cutLooseStep reads a line that may be a step under a name that is not ours, or a line of a
// search's log. A line that names an attempt, a puzzle or a path is neither.
func (r *reader) cutLooseStep(line string) (n int, move string, ok bool) {
	if r.line.hasLabel || r.lead.step > 0 || len(line) > mostStepBytes || !strings.ContainsAny(line, "0123456789") {
		return 0, line, false
	}
	match := looseStep().FindStringSubmatch(line)
	if match == nil || meaningOf(wordsOf(match[1]))&^(unknown|filler|oneMove|amount|cost) != 0 {
		return 0, line, false
	}
	_, namesTile := readList(line, r.Rules, nil)
	return atoi(match[2]), match[3], !namesTile && !isDigits(strings.Fields(line)[0])
}

// asNumberedSteps reads "Move 1 Up", "Move 2 Left" again, if what were taken for tiles count the lines.
func (r *reader) asNumberedSteps(p Path) Path {
	var code []byte
	next := 1
	for s := range p.Steps() {
		switch {
		case s.Kind == ByDirection && code == nil && s.Number == 1 && r.Notation == board.BlankNotation: // "Move 0 Up"
		case s.Kind != ByBoth || s.Number != next:
			return p
		case r.Notation == board.BlankNotation:
			s.Move, next = s.Move.Opposite(), next+1
		default:
			next++
		}
		code = appendStep(code, Step{Move: s.Move})
	}
	return r.play(code)
}
