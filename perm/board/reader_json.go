package board

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
)

// isObject reports whether a JSON object begins at offset i.
func (s *source) isObject(i int) bool { return s.at(i) == '{' && s.at(s.past(i+1, " \t\n")) == '"' }

// readObject consumes the JSON object at offset from.
func (r *Reader) readObject(from int) (Record, bool) {
	line := r.line
	end, plain := r.splitPlainObject(from)
	if !plain {
		end = r.bracketsEnd(from, true)
	}
	if r.fatal = r.cut(end); r.fatal != nil {
		return Record{}, false
	}
	next := end
	if end < len(r.rest) && r.rest[end] == '\n' { // which would else be read as a line of its own
		next++
	}
	defer r.skip(next)
	if !plain {
		if r.names = []string{}; !json.Valid(r.rest[from:end]) {
			err := json.Unmarshal(r.rest[from:end], new(struct{}))
			return Record{Line: line, Err: errors.New("bad JSON: " + err.Error())}, true
		}
		r.splitObject(from, end)
	}
	r.names, r.json = r.members, true
	return r.recordOfFields(line), true
}

// splitObject finds the members of a valid object by their brackets, several times
// faster than decoding into a map would.
func (r *Reader) splitObject(from, end int) {
	text := string(r.rest[:end])
	r.members, r.values = r.members[:0], r.values[:0]
	for i := r.past(from+1, " \t\n"); text[i] == '"'; i = r.past(i, ", \t\n") {
		nameEnd := r.stringEnd(i)
		r.members = append(r.members, unquote(text[i:nameEnd]))
		value := r.past(nameEnd, ": \t\n")
		i = r.jsonValueEnd(value)
		r.values = append(r.values, strings.TrimSpace(text[value:i]))
	}
}

// splitPlainObject is the fast path, for what long files hold: an object on one line whose
// values are whole numbers, or strings with no escapes. It returns the offset after it.
func (r *Reader) splitPlainObject(from int) (end int, ok bool) {
	length := bytes.IndexByte(r.rest[from:min(from+256, len(r.rest))], '}') + 1
	text := string(r.rest[from:][:length])
	r.members, r.values = r.members[:0], r.values[:0]
	for before := "{"; text != "}"; before = "," {
		var name, value string
		if name, text = plainValue(text, before); name == "" || name[0] != '"' {
			return 0, false
		}
		if value, text = plainValue(text, ":"); value == "" {
			return 0, false
		}
		r.members, r.values = append(r.members, name[1:len(name)-1]), append(r.values, value)
	}
	return from + length, true
}

// plainValue cuts off the plain value that text has after a mark, or returns "".
func plainValue(text, mark string) (value, rest string) {
	text, ok := strings.CutPrefix(text, mark)
	if text = strings.TrimPrefix(text, " "); !ok || text == "" {
		return "", ""
	}
	n := 0
	if text[0] == '"' {
		for n = 1; n < len(text) && text[n] != '"' && text[n] != '\\' && text[n] >= ' '; {
			n++
		}
		if n == len(text) || text[n] != '"' {
			return "", ""
		}
		return text[:n+1], text[n+1:]
	}
	for n < len(text) && isDigit(text[n]) && (n == 0 || text[0] != '0') {
		n++
	}
	return text[:n], text[n:]
}

// jsonValueEnd returns the offset of the comma or brace after a value in a valid
// JSON object.
func (s *source) jsonValueEnd(i int) int {
	for depth := 0; ; i++ {
		switch c := s.rest[i]; {
		case c == '"':
			i = s.stringEnd(i) - 1
		case isOpener(c):
			depth++
		case depth == 0 && (c == ',' || c == '}'):
			return i
		case isCloser(c):
			depth--
		}
	}
}

// unquote returns the content of a JSON string, and any other text as it is.
func unquote(text string) string {
	if len(text) < 2 || text[0] != '"' || text[len(text)-1] != '"' {
		return text
	}
	if !strings.Contains(text, `\`) {
		return text[1 : len(text)-1]
	}
	content := text
	_ = json.Unmarshal([]byte(text), &content) // what is not JSON stays as it is
	return content
}
