package records

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// maxHeading is the longest line, in bytes, that can be a heading.
const maxHeading = 4 << 10

const date = `\b(\d{4}[-./]\d\d[-./]\d\d|\d\d?[-./]\d\d?[-./]\d{4})`

var (
	// Two letters, one of a script in which that is a word, or a date.
	letters     = regexp.MustCompile(`\pL.*\pL|\p{Lo}|` + date)
	wordOrColon = regexp.MustCompile(`\b\pL{2,}\b|\b\pL+_?\d\d?\b|:|` + date)
	noHeading   = regexp.MustCompile(`(?i)^\W*(n/?a|nan|null|none|nil)\W*$|{'.*':`)
	smallNumber = regexp.MustCompile(`^\d{1,3}$`)
)

// isHeading reports whether a line is words with no board in it. One that is mostly small
// numbers is none, but a bad row. Nor is what a program writes for a missing value, or a Python dict.
func (r *Reader) isHeading(line []byte) bool {
	if r.alone || len(line) > maxHeading || !letters.Match(line) || noHeading.Match(line) || hashFault(line) != nil {
		return false
	}
	fields := bytes.FieldsFunc(line, partsCells)
	all, words := len(fields), len(slices.DeleteFunc(fields, smallNumber.Match))
	return 2*words >= all && !r.holdsBoard(string(line))
}

// holdsBoard reports whether a board, be it mistyped, may stand between the words of a text.
// Four cells are too few to tell from a year.
func (r *Reader) holdsBoard(text string) bool {
	return slices.ContainsFunc(wordOrColon.Split(text, -1), func(part string) bool {
		return distinctDigits([]byte(part)) >= manyDigits || r.isBoardLike(part) && r.scanner.Cells() > 4
	})
}

// heading takes such a line. The first of a file gets a notice, and so does any that speaks of a
// goal or has the digits for a 2x2 board.
func (r *Reader) heading() (_ passage, ok bool) {
	line, end := r.lineFrom(0)
	if !r.isHeading(line) {
		return passage{}, false
	}
	doubt := fmt.Errorf("%s is skipped as a heading", spelling.Quote(string(line)))
	switch m, _ := meaningOf(string(line)); {
	case m == aGoal || mentionsGoal(string(line)):
		return passage{remark, end + 1, fmt.Errorf(`%w: a goal needs "Goal:" before it, above or below its board`, doubt)}, true
	case r.top.heading.line > 0 && distinctDigits(line) < len("1230"):
	case r.top.heading.line > 0 || r.records > 0:
		r.top.heading.line = cmp.Or(r.top.heading.line, r.line) // the first one's notice may be still to come
		return passage{remark, end + 1, doubt}, true
	default: // it may yet turn out to be a table's title, or the first line of another format
		r.top.heading.line, r.top.heading.doubt = r.line, doubt
	}
	return passage{role: decoration, end: end + 1}, true
}

// caption takes a line such as "Distance: 5 moves" below the board of one of slidedb's reports,
// with the indented lines after it. Skipping them lets a report be read back.
func (r *Reader) caption() (_ passage, ok bool) {
	if !r.history.inReport || !spelling.IsLetter(r.at(0)) {
		return passage{}, false
	}
	words, _, found := strings.Cut(r.head(0), ":")
	line, end := r.lineFrom(len(words) + 1)
	if !found || strings.ContainsAny(words, "0123456789=,") || r.isWholeBoard(line) {
		return passage{}, false
	}
	for r.at(end+1) == ' ' && r.at(end+2) == ' ' {
		below, belowEnd := r.lineFrom(end + 1)
		if !bytes.Contains(below, []byte("│")) && r.isWholeBoard(below) {
			break
		}
		end = belowEnd
	}
	return passage{role: decoration, end: end + 1}, true
}
