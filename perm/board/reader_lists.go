package board

import (
	"bytes"
	"strings"
)

// maxListDepth bounds the lists within lists that a Reader enters.
const maxListDepth = 8

func isOpener(c byte) bool { return c == '[' || c == '(' || c == '{' }
func isCloser(c byte) bool { return c == ']' || c == ')' || c == '}' }

// bracketsEnd returns where the text at offset from ends: at the first newline
// outside brackets or, for an element of a list, just after its last byte.
//
// A line that opens as many brackets as the first one did begins another record,
// so that one missing bracket does not swallow the file.
func (s *source) bracketsEnd(from int, element bool) int {
	opened, bare := s.openers(from)
	depth := 0
	for i := from; s.has(i); i++ {
		switch c := s.rest[i]; {
		case c == '"' || c == '\'' && element && depth == 0:
			if i = s.stringEnd(i) - 1; element && depth == 0 {
				return i + 1
			}
		case c == '#':
			i = s.lineEnd(i) - 1
		case isOpener(c):
			depth++
		case depth <= 0 && (c == '\n' || element && (c == ',' || c == ' ' || isCloser(c))):
			return i
		case isCloser(c):
			if depth--; depth == 0 && element {
				return i + 1
			}
		case c == '\n' && !bare && opened > 0:
			if n, _ := s.openers(i + 1); n == opened {
				return i
			}
		}
	}
	return len(s.rest)
}

// openers counts the brackets that open a line, and reports whether the line has
// nothing else.
func (s *source) openers(i int) (count int, bare bool) {
	for i = s.past(i, " \t"); isOpener(s.at(i)); i = s.past(i+1, " \t") {
		count++
	}
	return count, s.at(i) == '\n'
}

// stringEnd returns the offset after the quoted string at i. It ends with its
// line at the latest.
func (s *source) stringEnd(i int) int {
	mark := s.rest[i]
	if n := bytes.IndexByte(s.rest[i+1:], mark); n >= 0 { // nearly always, the first mark ends it
		if content := s.rest[i+1:][:n]; bytes.IndexByte(content, '\\') < 0 && bytes.IndexByte(content, '\n') < 0 {
			return i + n + 2
		}
	}
	for s.at(i+1) != '\n' {
		if i++; s.rest[i] == mark {
			break
		}
		if s.rest[i] == '\\' && s.at(i+1) != '\n' {
			i++
		}
	}
	return i + 1
}

// enterList moves past the opening bracket at offset i, with any name before it,
// if what it encloses are boards and not cells or rows.
func (r *Reader) enterList(i int) bool {
	if isLetter(r.at(i)) {
		for c := r.at(i); isLetter(c) || isDigit(c) || contains("._ =", c); c = r.at(i) {
			i++
		}
	}
	if !isOpener(r.at(i)) || r.listDepth == maxListDepth {
		return false
	}
	first := r.past(i+1, " \t\n")
	if !r.isObject(first) && r.at(first) != ']' && !r.beginsBoards(first) {
		return false
	}
	r.skip(i + 1)
	r.listDepth++
	return true
}

// beginsBoards reports whether the element at offset i is more than a row, or it
// and the next are both boards, which no two rows of one board can be.
func (r *Reader) beginsBoards(i int) bool {
	for range 2 {
		end := r.bracketsEnd(i, true)
		if r.keep(0); i >= end || r.cut(end) != nil || r.scan([]byte(unquote(string(r.rest[i:end])))) != nil {
			return false
		}
		if len(r.cells) > maxColumns || len(r.rows) > 1 && r.rows[0].width() > 1 {
			return true
		}
		if len(r.cells) < 4 {
			return false
		}
		if _, err := r.board(r.rows, r.Size); err != nil {
			return false
		}
		i = r.past(end, ", \t\n")
	}
	return true
}

// readElement consumes the next thing in a list of boards.
func (r *Reader) readElement() (Record, bool) {
	switch c := r.at(0); {
	case contains(", \t\n", c):
		r.skip(1)
	case c == '#':
		r.skip(r.lineEnd(0))
	case isCloser(c):
		r.skip(1)
		r.listDepth--
	case r.isObject(0):
		return r.readObject(0)
	case !r.enterList(0):
		end := r.bracketsEnd(0, true)
		if r.fatal = r.cut(end); r.fatal != nil {
			break
		}
		text, record := unquote(string(r.rest[:end])), Record{Line: r.line}
		r.skip(end)
		record.Board, record.Err = r.Size.parseValue(text)
		return record, !strings.HasPrefix(text, "dtype=")
	}
	return Record{}, false
}

// parseValue reads an element of a list or a JSON field. Its brackets hold it
// together, so it needs no Reader of its own even if it has several lines.
func (s Size) parseValue(text string) (Board, error) {
	if b, ok := quick(text); ok {
		return b, nil
	}
	if strings.ContainsAny(text, "([{") {
		return s.parsePiece(text)
	}
	return s.Parse(text)
}
