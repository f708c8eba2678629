package records

import (
	"bytes"
	"fmt"
	"regexp"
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

var (
	// mark ends a label and promises a value.
	mark = regexp.MustCompile(`^(:|=|：|->|<-|→|- )=*`)
	// itemMark is a "2.", "b)" or "(b)".
	itemMark = regexp.MustCompile(`^\(?(\d{1,3}[.):]|[A-Za-z]\))(\s|$)`)
)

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
	first := r.past(from, leadingSigns)
	first = r.past(first+len(itemMark.FindString(r.head(first))), leadingSigns)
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
	if parts := ordinal.FindStringSubmatch(head[end:]); parts != nil {
		end += len(parts[1])
	}
	rest := strings.TrimLeft(head[end:], " \"'`"+emphasis)
	sign := mark.FindString(rest)
	rest, l.marked = rest[len(sign):], sign != ""
	if l.marked && (strings.HasPrefix(rest, "*") || strings.HasPrefix(rest, "__ ")) {
		rest = strings.TrimLeft(rest, emphasis)
	}
	if strings.ContainsAny(head, "={") && !l.comment && declaration.MatchString(head) {
		parts := declaration.FindStringSubmatch(head)
		name, value := parts[1], len(strings.TrimSuffix(parts[0], "{"))
		if l.names == unknown || !l.marked {
			l.names, l.sure = meaningOf(strings.TrimRight(name, "0123456789x_"))
			l.names, l.text = max(l.names, aNoun), head[:value]
		}
		l.marked, rest = true, head[value:]
	}
	l.value = first + len(head) - len(rest)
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

var (
	// ordinal counts or describes a label that ends after it: the "#2 (3x3)" of "Case #2 (3x3):",
	// or the "B" of "Board B".
	ordinal = regexp.MustCompile(`^((?:[ _#]*\d{1,3}|[ _#]+[A-Z])?[ _#]*(?:\((?:\D*\d){0,3}\D*\))?)[-*_ ,;\t\]]*(?:[:=]|$)`)

	// declaration is what comes before the value in Python, Java, C, Go or JavaScript.
	declaration = regexp.MustCompile(`^(?:\w(?:[\w.]|::|<[^=]*>|\[\w*\])*[ \t*&]+)*?` + // the modifiers and the type
		`(?:\w+\.)*([A-Za-z_]\w*) ?(?:\[\w*\])*\s*` + // the name, and C's dimensions
		`(?:(?::[\w.<>,[\] ]*)?=(?:[\w.:<>,[\] ]*{)?|{)`) // an annotation and =, or just a brace
)

// labelPassage takes the label that begins the source: with its goal, or else alone, so that
// its board is read like any other.
func (r *Reader) labelPassage() (_ passage, ok bool) {
	l := r.labelAt(0)
	switch {
	case l.names == unknown || r.records == 0 && !l.marked && r.headerAt(0) != nil:
		return passage{}, false
	case l.names == aGoal:
		return r.goalPassage(l, r.goals.holding)
	case l.comment:
		return passage{}, false
	}
	r.history.label, r.history.labelLine = l.text, r.line
	if mentionsGoal(l.text) {
		doubt := fmt.Errorf("what follows %s is read as a board: if it is the goal, name it goal", spelling.Quote(l.text))
		return passage{remark, l.value, doubt}, true
	}
	return passage{role: decoration, end: l.value}, true
}

// itemNumber takes the "2." or "b)" that begins a line, unless it is the first of several floats.
func (r *Reader) itemNumber() (_ passage, ok bool) {
	start := r.past(0, padding)
	line := strings.TrimRight(r.head(start), padding)
	item := itemMark.FindString(line)
	if item == "" || strings.Contains(line[len(item):]+" ", ". ") {
		return passage{}, false
	}
	r.history.label, r.history.labelLine = "case", r.line
	return passage{role: decoration, end: start + len(item)}, true
}

// isWholeBoard tells a board from a list of tiles to slide, which has no blank.
func (r *Reader) isWholeBoard(text []byte) bool {
	g, err := r.scanner.Parse(text, r.size())
	return err == nil && g.Cells() > 4 && !r.scanner.Blankless()
}
