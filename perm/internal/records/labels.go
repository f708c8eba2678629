package records

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// maxLabel is how far into a line its label may reach, in bytes.
const maxLabel = 160

var errGoalInComment = errors.New("a goal in a comment is not used: to use it, write Goal: with no #")

// A label is the words that introduce a board or a goal: "Case 2:", "**Goal state**", or the
// part of a declaration that comes before its value, as in "int[][] start = new int[][]".
type label struct {
	names   meaning
	text    string
	value   int  // the offset after it
	sure    bool // it has the very word "goal"
	marked  bool // by : or =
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
	first := r.past(from, " \t,;|\"'`*_#/>-\u00a0")
	if !isLetter(r.at(first)) {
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
	if l.marked = rest != "" && contains(":=", rest[0]); l.marked {
		if rest = rest[1:]; emphasis != "" && strings.HasPrefix(rest, emphasis[:1]) || strings.HasPrefix(rest, "__ ") {
			rest = strings.TrimLeft(rest, emphasis)
		}
	}
	if name, value := declaration(head); value > 0 && !l.comment {
		if l.names == unknown || !l.marked {
			l.names, l.sure = meaningOf(strings.TrimRight(name, "0123456789x_"))
			l.names, l.text = max(l.names, aNoun), head[:value]
		}
		l.marked, rest = true, head[value:]
	}
	l.value = first + len(head) - len(rest)
	next := r.at(r.past(l.value, " \t,;|\"\u00a0"))
	l.alone = next == '\n'

	bareEnd := strings.EqualFold(l.text, "end") && !l.marked // which closes a case in some contests
	if bareEnd || l.names != aGoal && !l.marked && !l.alone && !isDigit(next) && !isOpener(next) {
		return label{}
	}
	return l
}

// withoutOrdinal drops what counts or describes a label: the "#2" or "(3x3)" of "Case #2 (3x3):".
func withoutOrdinal(text string) string {
	rest := strings.TrimLeft(text, " _#")
	digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
	rest = strings.TrimLeft(rest[digits:], " ")
	if strings.HasPrefix(rest, "(") {
		if _, after, ok := strings.Cut(rest, ")"); ok && strings.HasPrefix(after, ":") && distinctDigits([]byte(rest[:len(rest)-len(after)])) < 4 {
			rest = after
		}
	}
	if end := strings.TrimLeft(rest, "*_ ,;\t"); digits <= 3 && (end == "" || contains(":=", end[0])) {
		return rest
	}
	return text
}

// declaration returns the name that a line of Python, Java, C, Go or JavaScript declares, and
// where its value begins; or 0.
func declaration(line string) (name string, value int) {
	name, end := lastName(line)
	switch rest := line[end:]; {
	case name == "":
	case strings.HasPrefix(rest, "="):
		if _, typeEnd := lastName(rest[1:]); strings.HasPrefix(rest[1+typeEnd:], "{") {
			end += typeEnd
		}
		return name, end + 1
	case strings.HasPrefix(rest, "{") && !strings.Contains(strings.ReplaceAll(line[:end], "::", ""), ":"):
		return name, end
	}
	return "", 0
}

// lastName reads names and types up to the first thing that is neither. It returns the last
// name outside brackets that comes before any colon.
func lastName(text string) (name string, end int) {
	depth, annotated := 0, false
	for ; end < len(text); end++ {
		switch c := text[end]; {
		case isLetter(c) || c == '_':
			from := end
			for end+1 < len(text) && (isLetter(text[end+1]) || isDigit(text[end+1]) || text[end+1] == '_') {
				end++
			}
			if depth == 0 && !annotated {
				name = text[from : end+1]
			}
		case c == '[' || c == '<':
			depth++
		case c == ']' || c == '>':
			depth--
		case strings.HasPrefix(text[end:], "::"):
			end++
		case c == ':':
			annotated = true
		case !contains(" \t.*&", c) && (depth <= 0 || !isDigit(c) && c != ','):
			return name, end
		}
	}
	return name, end
}

// labelPassage takes the label that begins the source: with its goal, or else alone, so that
// its board is read like any other.
func (r *Reader) labelPassage() (_ passage, ok bool) {
	switch l := r.labelAt(0); {
	case l.names == aGoal:
		if p, ok := r.goalPassage(l, r.goals.holding); ok || !l.comment || !l.sure || !l.marked && !l.alone {
			return p, ok
		}
		return passage{remark, r.lineEnd(0) + 1, errGoalInComment}, true
	case l.names == unknown || l.comment:
		return passage{}, false
	case l.alone && r.records == 0 && r.headerAt(0) != nil:
		return passage{}, false
	case mentionsGoal(l.text):
		r.history.label = l.text
		return passage{remark, l.value, fmt.Errorf("what follows %s is read as a board: if it is the goal, name it goal", spelling.Quote(l.text))}, true
	default:
		r.history.label = l.text
		return passage{role: decoration, end: l.value}, true
	}
}

// caption takes a line such as "Distance: 5 moves". Below the board of one of slidedb's reports
// any such line is one, with the indented lines after it; skipping them lets a report be read back.
func (r *Reader) caption() (_ passage, ok bool) {
	words, _, found := strings.Cut(r.head(0), ":")
	if !found || !isLetter(r.at(0)) || strings.ContainsAny(words, "0123456789=,") {
		return passage{}, false
	}
	line, end := r.lineFrom(len(words) + 1)
	switch strings.ToLower(words) {
	case "distance", "solution", "unsolvable", "hint":
		ok = r.history.inReport || !isBlank(line) && distinctDigits(line) < manyDigits
	default:
		ok = r.history.inReport
	}
	if !ok || r.isWholeBoard(line) {
		return passage{}, false
	}
	for r.history.inReport && r.at(end+1) == ' ' && r.at(end+2) == ' ' {
		below, belowEnd := r.lineFrom(end + 1)
		if !bytes.Contains(below, []byte("│")) && r.isWholeBoard(below) {
			break
		}
		end = belowEnd
	}
	return passage{role: decoration, end: end + 1}, true
}

// isWholeBoard tells a board from a list of tiles to slide, which has no blank.
func (r *Reader) isWholeBoard(text []byte) bool {
	g, err := r.scanner.Parse(text, r.size())
	return err == nil && g.Cells() > 4 && !r.scanner.Blankless()
}
