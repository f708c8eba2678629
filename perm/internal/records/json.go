package records

import (
	"bytes"
	"encoding/json"
	"errors"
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
		if !isJSON(text) {
			// Gjson recurses, so it gets a long text only once the depth of its brackets is known.
			var closed bool
			end, closed = r.bracketsEnd(from, true, MaxRecord)
			if r.cut(end) != nil {
				return passage{fatal, end + 1, nil}
			}
			text = string(r.rest[from:end])
			if !closed || !isJSON(text) {
				return r.fault(end, badJSON(r.rest[from:end]))
			}
		}
		f.splitObject(text, r.BoardField, r.GoalField)
		if f.keysLayout == nil || !slices.Equal(f.keys, f.keysLayout.names) {
			f.keysLayout = r.layoutOf(slices.Clone(f.keys), f.values)
		}
	}
	r.readFields(f.keysLayout)
	if r.record.Err != nil && r.records == 0 && r.lists == 0 && !r.alone {
		if _, more := r.contentFrom(end, false); !more {
			if p, ok := r.enterKeyed(from, text); ok {
				return p
			}
		}
	}
	if end < len(r.rest) && r.rest[end] == '\n' { // which would else be a passage of its own
		end++
	}
	return passage{role: record, end: end}
}

// nonFinite are the numbers that Python writes, although JSON has none.
var nonFinite = strings.NewReplacer("NaN", "0", "Infinity", "0")

func isJSON(text string) bool { return gjson.Valid(text) || gjson.Valid(nonFinite.Replace(text)) }

// shortLine returns the line at an offset if it is in hand and could be one of JSON Lines.
func (s *source) shortLine(from int) string {
	length := bytes.IndexByte(s.rest[from:min(from+shortText, len(s.rest))], '\n')
	if length < 0 || s.rest[from+length-1] != '}' {
		return ""
	}
	return string(s.rest[from : from+length])
}

// splitObject takes a valid object apart. For each nested name, such as "task.grid", the fields
// of the object that it is in follow, under such names.
func (f *fields) splitObject(text string, nested ...string) {
	f.keys, f.values, f.kinds, f.between = f.keys[:0], f.values[:0], f.kinds[:0], f.between[:0]
	end := 0
	for key, value := range (gjson.Result{Type: gjson.JSON, Raw: text}).ForEach {
		f.add(key.Str, value)
		f.between, end = append(f.between, text[end:value.Index]), value.Index+len(value.Raw)
	}
	f.between = append(f.between, text[end:])
	for _, name := range nested {
		parent := parentOf(name)
		if parent == "" || slices.Contains(f.keys, name) {
			continue
		}
		for key, value := range gjson.Get(text, strings.TrimSuffix(parent, ".")).ForEach {
			f.add(parent+key.String(), value)
		}
	}
}

// parentOf returns the "task." of "task.grid", or "".
func parentOf(name string) string { return name[:strings.LastIndexByte(name, '.')+1] }

func (f *fields) add(key string, value gjson.Result) {
	text, kind := fieldOf(value)
	f.keys, f.values, f.kinds = append(f.keys, key), append(f.values, text), append(f.kinds, kind)
}

func fieldOf(value gjson.Result) (string, Kind) {
	switch {
	case !value.Exists():
		return "", Missing
	case value.Type == gjson.String:
		return value.Str, Text
	case value.Type == gjson.Null || value.Raw == "NaN":
		return "", Null
	}
	return value.Raw, Literal
}

// splitAlike is a fast splitObject for a text that differs from the last object only in its
// values, as the lines of a long file do. Such a text is valid too.
func (f *fields) splitAlike(text string) bool {
	if len(f.between) == 0 {
		return false
	}
	f.values, f.kinds = f.values[:0], f.kinds[:0]
	for _, before := range f.between[:len(f.between)-1] {
		rest, alike := strings.CutPrefix(text, before)
		n := plainValue(rest)
		if !alike || n == 0 {
			return false
		}
		value, kind := rest[:n], Literal
		switch rest[0] {
		case 'n':
			value, kind = "", Null
		case '"':
			value, kind = rest[1:n-1], Text
		}
		f.values, f.kinds, text = append(f.values, value), append(f.kinds, kind), rest[n:]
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
