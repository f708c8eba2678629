package records

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// maxLabel is how far into a line its label may reach, in bytes.
const maxLabel = 160

// What may stand around the words of a label: spaces, the empty cells of a spreadsheet, and the
// signs that set a heading off.
const (
	padding      = " \t\u00a0,;|\""
	leadingSigns = padding + "'`*_#/>-=[$•"
	closingSigns = padding + "*_#>-=]."
)

// marks end a label and promise a value.
var marks = [...]string{":", "=", "：", "->", "<-", "→"}

// A label is the words that introduce a board or a goal: "Case 2:", "**Goal state**", or the
// part of a declaration that comes before its value, as in "int[][] start = new int[][]".
type label struct {
	names   meaning
	text    string
	value   int  // the offset after it
	sure    bool // it has the very word "goal"
	marked  bool // by one of the marks
	alone   bool // on its line
	comment bool
}

// head returns the beginning of the line at an offset.
func (s *source) head(from int) string {
	end := from
	for end < from+maxLabel && s.at(end) != '\n' {
		end++
	}
	return string(s.rest[min(from, end, len(s.rest)):min(end, len(s.rest))])
}

// labelAt returns the label of the line at an offset. It names unknown if there is none.
func (r *Reader) labelAt(from int) (l label) {
	first := r.past(r.pastItemNumber(r.past(from, leadingSigns)), leadingSigns)
	if !spelling.IsLetter(r.at(first)) {
		return label{}
	}
	head, lead := r.head(first), r.rest[from:first]
	l.comment = bytes.ContainsAny(lead, "#/")
	emphasis := ""
	if bytes.ContainsAny(lead, "*_") {
		emphasis = "*_"
	}

	var end int
	l.names, l.sure, end = knownWords(head)
	l.text = head[:end]
	rest := strings.TrimLeft(withoutOrdinal(head[end:]), " \"'`"+emphasis)
	if rest, l.marked = cutMark(rest); l.marked && (strings.HasPrefix(rest, "*") || strings.HasPrefix(rest, "__ ")) {
		rest = strings.TrimLeft(rest, emphasis)
	}
	if name, value := declaration(head); value > 0 && !l.comment {
		if l.names == unknown || !l.marked {
			l.names, l.sure = meaningOf(strings.TrimRight(name, "0123456789x_"))
			l.names, l.text = max(l.names, aNoun), head[:value]
		}
		l.marked, rest = true, head[value:]
	}
	l.value = first + len(head) - len(rest)
	if l.names != unknown && strings.HasPrefix(rest, "- ") { // a dash is the blank, unless the value does without it
		if value, _ := r.lineFrom(l.value + len("- ")); spelling.IsLetter(r.at(l.value+len("- "))) || r.isWholeBoard(value) {
			l.value += len("- ")
		}
	}
	if signsEnd := r.past(l.value, closingSigns); r.at(signsEnd) == '\n' {
		l.value, l.alone = signsEnd, true
	}

	next := r.at(r.past(l.value, padding))
	bareEnd := strings.EqualFold(l.text, "end") && !l.marked // which closes a case in some contests
	if bareEnd || l.names != aGoal && !l.marked && !l.alone && !spelling.IsDigit(next) && !isOpener(next) {
		return label{}
	}
	return l
}

// pastItemNumber returns the offset after a "2.", "b)" or "(b)" that stands at i, or else i.
func (s *source) pastItemNumber(i int) int {
	from := s.past(i, "(")
	end := s.past(from, "0123456789")
	if end == from && spelling.IsLetter(s.at(end)) && s.at(end+1) == ')' {
		end++
	}
	if end == from || end > from+3 || !contains(".):", s.at(end)) || !contains(" \t\n", s.at(end+1)) {
		return i
	}
	return end + 1
}

func cutMark(text string) (rest string, found bool) {
	for _, mark := range marks {
		if rest, found = strings.CutPrefix(text, mark); found {
			return strings.TrimLeft(rest, "="), true
		}
	}
	return text, false
}

// withoutOrdinal drops what counts or describes a label: the "#2" or "(3x3)" of "Case #2 (3x3):",
// or the "B" of "Board B".
func withoutOrdinal(text string) string {
	rest := strings.TrimLeft(text, " _#")
	digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
	if digits == 0 && len(rest) < len(text) && rest != "" && 'A' <= rest[0] && rest[0] <= 'Z' {
		digits = 1
	}
	rest = strings.TrimLeft(rest[digits:], " ")
	if strings.HasPrefix(rest, "(") {
		if _, after, ok := strings.Cut(rest, ")"); ok && strings.HasPrefix(after, ":") && distinctDigits([]byte(rest[:len(rest)-len(after)])) < 4 {
			rest = after
		}
	}
	if end := strings.TrimLeft(rest, "*_ ,;\t-]"); digits <= 3 && (end == "" || contains(":=", end[0])) {
		return rest
	}
	return text
}

// labelPassage takes the label that begins the source: with its goal, or else alone, so that
// its board is read like any other.
func (r *Reader) labelPassage() (_ passage, ok bool) {
	l := r.labelAt(0)
	switch {
	case l.names == aGoal:
		return r.goalPassage(l, r.goals.holding)
	case l.names == unknown || l.comment:
		return passage{}, false
	case l.alone && r.records == 0 && r.headerAt(0) != nil:
		return passage{}, false
	}
	r.history.label, r.history.labelLine = l.text, r.line
	if mentionsGoal(l.text) {
		return passage{remark, l.value, fmt.Errorf("what follows %s is read as a board: if it is the goal, name it goal", spelling.Quote(l.text))}, true
	}
	return passage{role: decoration, end: l.value}, true
}

// itemNumber takes a line such as "2." or "b)".
func (r *Reader) itemNumber() (_ passage, ok bool) {
	start := r.past(0, padding)
	end := r.past(r.pastItemNumber(start), padding)
	if end == start || r.at(end) != '\n' {
		return passage{}, false
	}
	r.history.label, r.history.labelLine = "case", r.line
	return passage{role: decoration, end: end + 1}, true
}

// strangeLabel reports words that stand where a label would, but are not known. They could name
// a goal as well as a board.
func (r *Reader) strangeLabel() (_ passage, ok bool) {
	line, end := r.lineFrom(0)
	words, value, marked := bytes.Cut(line, []byte(":"))
	if gap := bytes.IndexAny(line, " \t,;"); !marked && gap > 0 {
		words, value = line[:gap], line[gap+1:]
	}
	introduces := marked && isBlank(value) || r.isWholeBoard(value)
	if !introduces || len(words) < 2 || !spelling.IsLetter(words[0]) || r.labelAt(0).names != unknown {
		return passage{}, false
	}
	return r.fault(end+1, fmt.Errorf("%s is not a tile or a known label: write Start: or Goal:, or name the columns in a header with \"board\"",
		spelling.Quote(string(words)))), true
}

// isWholeBoard tells a board from a list of tiles to slide, which has no blank.
func (r *Reader) isWholeBoard(text []byte) bool {
	g, err := r.scanner.Parse(text, r.size())
	return err == nil && g.Cells() > 4 && !r.scanner.Blankless()
}
