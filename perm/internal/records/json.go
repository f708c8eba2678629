package records

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// isObject reports whether a JSON object begins at offset i.
// A list of strings in C or Java begins alike, but has a comma after the first.
func (s *source) isObject(i int) bool {
	if s.at(i) != '{' {
		return false
	}
	key := s.past(i+1, " \t\n")
	return s.at(key) == '"' && s.at(s.past(s.stringEnd(key), " ")) != ','
}

// object reads the JSON object at offset from.
func (r *Reader) object(from int) passage {
	f := &r.fields
	f.names = []string{}
	text := r.shortLine(from)
	end := from + len(text)
	if !f.splitAlike(text) {
		if !gjson.Valid(text) {
			// Gjson recurses, so it gets a long text only once the depth of its brackets is known.
			var closed bool
			if end, closed = r.bracketsEnd(from, true, MaxRecord); r.cut(end) != nil {
				return passage{fatal, end + 1, nil}
			}
			if text = string(r.rest[from:end]); !closed || !gjson.Valid(text) {
				return r.fault(end, badJSON(r.rest[from:end]))
			}
		}
		if f.splitObject(text); f.keysLayout == nil || !slices.Equal(f.keys, f.keysLayout.names) {
			f.keysLayout = r.layoutOf(slices.Clone(f.keys), f.values)
		}
	}
	if r.readFields(f.keysLayout); !f.keysLayout.board.found() {
		r.record.Err = cmp.Or(r.wrappedList(), r.record.Err)
	}
	if end < len(r.rest) && r.rest[end] == '\n' { // which would else be a passage of its own
		end++
	}
	return passage{role: record, end: end}
}

// wrappedList says so if the object in hand has a list of boards or of objects, which no choice
// of a field would read.
func (r *Reader) wrappedList() error {
	for i, value := range r.fields.values {
		if !strings.HasPrefix(value, "[") {
			continue
		}
		if first := gjson.Get(value, "0"); first.IsObject() || r.isWholeBoard([]byte(first.Raw)) && !r.isWholeBoard([]byte(value)) {
			return fmt.Errorf("%s holds a list of records: make that list the whole file", spelling.Quote(r.fields.keys[i]))
		}
	}
	return nil
}

// pythonDict reports a line that would be an object if its quotes were double.
func (r *Reader) pythonDict() (_ passage, ok bool) {
	line, end := r.lineFrom(0)
	if !bytes.Contains(line, []byte("{'")) || !bytes.Contains(line, []byte("':")) {
		return passage{}, false
	}
	return r.fault(end+1, errors.New("this is a Python dict, and not JSON: write it with json.dumps")), true
}

// shortLine returns the line at an offset if it is in hand and could be one of JSON Lines.
func (s *source) shortLine(from int) string {
	length := bytes.IndexByte(s.rest[from:min(from+shortText, len(s.rest))], '\n')
	if length < 0 || s.rest[from+length-1] != '}' {
		return ""
	}
	return string(s.rest[from : from+length])
}

// splitObject takes a valid object apart.
func (f *fields) splitObject(text string) {
	f.keys, f.values, f.null, f.between = f.keys[:0], f.values[:0], f.null[:0], f.between[:0]
	end := 0
	gjson.Result{Type: gjson.JSON, Raw: text}.ForEach(func(key, value gjson.Result) bool {
		if value.Type != gjson.String && value.Type != gjson.Null {
			value.Str = value.Raw
		}
		f.keys, f.values, f.null = append(f.keys, key.Str), append(f.values, value.Str), append(f.null, value.Type == gjson.Null)
		f.between, end = append(f.between, text[end:value.Index]), value.Index+len(value.Raw)
		return true
	})
	f.between = append(f.between, text[end:])
}

// splitAlike is a fast splitObject for a text that differs from the last object only in its
// values, as the lines of a long file do. Such a text is valid too.
func (f *fields) splitAlike(text string) bool {
	if len(f.between) == 0 {
		return false
	}
	f.values, f.null = f.values[:0], f.null[:0]
	for _, before := range f.between[:len(f.between)-1] {
		rest, alike := strings.CutPrefix(text, before)
		n := plainValue(rest)
		if !alike || n == 0 {
			return false
		}
		value, null := rest[:n], rest[0] == 'n'
		if null {
			value = ""
		} else if rest[0] == '"' {
			value = rest[1 : n-1]
		}
		f.values, f.null, text = append(f.values, value), append(f.null, null), rest[n:]
	}
	return text == f.between[len(f.between)-1]
}

// plainValue returns the length of the value that begins a text if that is a whole number,
// a word, or a string with no escapes; or else 0.
func plainValue(text string) (n int) {
	if strings.HasPrefix(text, `"`) {
		for n = 1; n < len(text) && text[n] != '\\' && text[n] >= ' '; n++ {
			if text[n] == '"' {
				return n + 1
			}
		}
		return 0
	}
	for n < len(text) && spelling.IsDigit(text[n]) && (n == 0 || text[0] != '0') {
		n++
	}
	for _, word := range [...]string{"null", "true", "false"} {
		if n == 0 && strings.HasPrefix(text, word) {
			return len(word)
		}
	}
	return n
}

// badJSON says what is wrong, which gjson cannot.
func badJSON(text []byte) error {
	if err := json.Unmarshal(text, new(struct{})); err != nil {
		return errors.New("bad JSON: " + err.Error())
	}
	return errors.New("bad JSON: it is nested too deeply")
}

// unquote returns the content of a JSON string, and any other text as it is.
func unquote(text string) string {
	if len(text) < 2 || text[0] != '"' || !gjson.Valid(text) {
		return text
	}
	return gjson.Parse(text).Str
}
