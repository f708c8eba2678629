package records

import (
	"bytes"
	"errors"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

const (
	// maxLists bounds the lists within lists that a Reader enters.
	maxLists = 8
	// maxDepth bounds the brackets within brackets of one record.
	maxDepth = 200
	// shortText is how many bytes are worth trying as one record before it is known where that ends.
	shortText = 1 << 10
)

func isOpener(c byte) bool { return c == '[' || c == '(' || c == '{' }
func isCloser(c byte) bool { return c == ']' || c == ')' || c == '}' }

// bracketsEnd returns where the text at offset from ends: at the first newline outside
// brackets or, for an element of a list, just after its last byte. It reports false if it gave
// up: at the end of the input, too deep, or after so many bytes.
//
// A line that opens as many brackets as the first one did begins another record,
// so that one missing bracket does not swallow the file.
func (s *source) bracketsEnd(from int, element bool, most int) (end int, ok bool) {
	opened, bare := s.openers(from)
	depth := 0
	for end = from; end-from <= most && s.has(end); end++ {
		switch c := s.rest[end]; {
		case spelling.IsDigit(c):
		case c == '"' || c == '\'' && element && depth == 0:
			end = s.stringEnd(end) - 1
			if element && depth == 0 {
				return end + 1, true
			}
		case c == '#':
			end = s.commentEnd(end) - 1
		case isOpener(c):
			depth++
			if depth > maxDepth {
				return s.lineEnd(end), false
			}
		case depth <= 0 && (c == '\n' || element && (c == ',' || c == ' ' || isCloser(c))):
			return end, true
		case isCloser(c):
			depth--
			if depth == 0 && element {
				return end + 1, true
			}
		case c == '\n' && !bare && opened > 0:
			if n, _ := s.openers(end + 1); n == opened {
				return end, true
			}
		}
	}
	return min(end, len(s.rest)), depth <= 0 && end-from <= most
}

// closesOnLine reports whether the line at an offset is short and has its brackets in pairs.
func (s *source) closesOnLine(from int) bool {
	depth := 0
	for i := from; i < from+shortText && s.has(i); i++ {
		switch c := s.rest[i]; {
		case c == '\n':
			return depth == 0
		case isOpener(c):
			depth++
		case isCloser(c):
			depth--
		}
	}
	return false
}

// commentEnd returns the offset after the comment at i, or after its # if that stands as a
// cell does, before a comma or a bracket.
func (s *source) commentEnd(i int) int {
	if c := s.at(i + 1); c == ',' || c == '\'' || isCloser(c) {
		return i + 1
	}
	return s.lineEnd(i)
}

// openers counts the brackets that open a line, and reports whether the line has
// nothing else.
func (s *source) openers(i int) (count int, bare bool) {
	for i = s.past(i, " \t"); isOpener(s.at(i)) && count <= maxDepth; i = s.past(i+1, " \t") {
		count++
	}
	return count, s.at(i) == '\n'
}

// stringEnd returns the offset after the quoted string at i. It ends with its
// line at the latest.
func (s *source) stringEnd(i int) int {
	mark := s.rest[i]
	for s.at(i+1) != '\n' {
		i++
		if s.rest[i] == mark {
			break
		}
		if s.rest[i] == '\\' && s.at(i+1) != '\n' {
			i++
		}
	}
	return i + 1
}

// listOpening takes the opening bracket at offset i, with any "np.array(" before it, if what it
// encloses are boards and not cells or rows.
func (r *Reader) listOpening(i int) (_ passage, ok bool) {
	if first := i; spelling.IsLetter(r.at(i)) {
		for c := r.at(i); i < first+maxLabel && (spelling.IsLetter(c) || c == '.' || c == '_'); c = r.at(i) {
			i++
		}
	}
	if !isOpener(r.at(i)) || r.lists == maxLists {
		return passage{}, false
	}
	first := r.past(i+1, " \t\n")
	for r.at(first) == '#' && r.commentEnd(first) > first+1 {
		first = r.past(r.lineEnd(first), " \t\n")
	}
	if !r.isObject(first) && r.at(first) != ']' && !r.beginsBoards(first) {
		return passage{}, false
	}
	r.lists++
	if !r.grouped {
		r.fields.id = ""
	}
	return passage{role: decoration, end: i + 1}, true
}

// beginsBoards reports whether the element at offset i is more than a row: it has rows of its
// own, or is as long as a board and the next element does not go on from it.
func (r *Reader) beginsBoards(i int) bool {
	s := &r.scanner
	s.Reset(spelling.Plain)
	scan := func(i int) (end int, ok bool) {
		end, ok = r.bracketsEnd(i, true, spelling.MaxText)
		if !ok || i >= end {
			return end, false
		}
		text := string(r.rest[i:end])
		if !strings.ContainsAny(text[1:], "([{#/") && strings.Contains(text, ",\n") { // one list, however its lines are broken
			text = strings.ReplaceAll(text, "\n", " ")
		}
		return end, s.Scan([]byte(unquote(text))) == nil
	}
	// Another list or an object is in a list of boards, however long it is.
	inner := r.past(i+1, " \t\n")
	if isOpener(r.at(i)) && (isOpener(r.at(inner)) && isOpener(r.at(r.past(inner+1, " \t\n"))) || r.isObject(inner)) {
		return true
	}
	end, ok := scan(i)
	switch {
	case !ok:
		return end-i > spelling.MaxText
	case s.Rows() > 1 && s.Width(0) > 1, s.Rows() == 1 && !s.CouldBeRow(0, r.size()):
		return true
	case s.Cells() < 4:
		return false
	case s.Rows() > 1: // a cell a line
		return s.Cells() > 6
	}
	_, err := s.Grid(r.size())
	next, short := r.past(end, ", \t\n"), s.Cells() <= 6
	if short && err != nil {
		return false
	}
	if _, ok := scan(next); !ok || s.Rows() != 2 {
		return !short || isCloser(r.at(next))
	}
	return !s.Continues()
}

// nextInList says what begins the source, in a list of boards.
func (r *Reader) nextInList() passage {
	switch c := r.at(0); {
	case contains(", \t\n", c):
		return passage{role: decoration, end: len(r.rest) - len(bytes.TrimLeft(r.rest, ", \t\n"))}
	case c == '#' || c == '/' && r.at(1) == '/':
		line, end := r.lineFrom(0)
		if err := hashFault(line); err != nil {
			return r.fault(end, err)
		}
		return passage{role: decoration, end: end}
	case isCloser(c):
		r.lists--
		return passage{role: decoration, end: 1}
	case r.isObject(0):
		return r.object(0)
	case c == '"' && r.keyed && r.lists == 1 && r.at(r.past(r.stringEnd(0), " \t\n")) == ':':
		return r.key()
	}
	if spelling.IsLetter(r.at(0)) && r.labelAt(0).names == aGoal {
		end, _ := r.bracketsEnd(0, true, spelling.MaxText)
		return r.fault(end, errors.New("a goal inside brackets is not used: put it on a line of its own, above them"))
	}
	r.form.sized, r.form.blankless = true, true // its brackets close it, and it says nothing of the lines after them
	if end, short := r.bracketsEnd(0, true, shortText); short && end <= shortText {
		r.record.Grid, _ = r.parseValue(unquote(string(r.rest[:end])), r.size())
		if !r.record.Grid.IsZero() {
			return passage{role: record, end: end}
		}
	}
	if p, ok := r.listOpening(0); ok {
		return p
	}
	end, _ := r.bracketsEnd(0, true, MaxRecord)
	if r.cut(end) != nil {
		return passage{fatal, end + 1, nil}
	}
	text := unquote(string(r.rest[:end]))
	if strings.HasPrefix(text, "dtype=") && distinctDigits(r.rest[:end]) < 4 {
		return passage{role: decoration, end: end}
	}
	r.record.Grid, r.record.Err = r.parseValue(text, r.size())
	return passage{role: record, end: end}
}
