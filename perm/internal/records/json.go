package records

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/tidwall/gjson"
)

// isObject reports whether a JSON object begins at offset i.
func (s *source) isObject(i int) bool { return s.at(i) == '{' && s.at(s.past(i+1, " \t\n")) == '"' }

// object reads the JSON object at offset from.
func (r *Reader) object(from int) passage {
	f := &r.fields
	f.names = []string{}
	text, valid := r.objectOnLine(from)
	end := from + len(text)
	if !valid {
		// Only now is the depth of its brackets known to be safe for gjson, which recurses.
		var closed bool
		if end, closed = r.bracketsEnd(from, true, MaxRecord); r.cut(end) != nil {
			return passage{fatal, end + 1, nil}
		}
		if text = string(r.rest[from:end]); !closed || !gjson.Valid(text) {
			return r.fault(end, badJSON(r.rest[from:end]))
		}
	}

	f.keys, f.values, f.null = f.keys[:0], f.values[:0], f.null[:0]
	gjson.Result{Type: gjson.JSON, Raw: text}.ForEach(func(key, value gjson.Result) bool {
		if value.Type != gjson.String && value.Type != gjson.Null {
			value.Str = value.Raw
		}
		f.keys, f.values, f.null = append(f.keys, key.Str), append(f.values, value.Str), append(f.null, value.Type == gjson.Null)
		return true
	})
	if f.layout == nil || !slices.Equal(f.keys, f.layout.names) {
		f.layout = r.layoutOf(slices.Clone(f.keys))
	}
	r.readFields(f.layout)
	if end < len(r.rest) && r.rest[end] == '\n' { // which would else be a passage of its own
		end++
	}
	return passage{role: record, end: end}
}

// objectOnLine returns the line at an offset if it is short and valid, as those of JSON Lines are.
func (r *Reader) objectOnLine(from int) (text string, valid bool) {
	const short = 1 << 10
	length := bytes.IndexByte(r.rest[from:min(from+short, len(r.rest))], '\n')
	if length < 0 || r.rest[from+length-1] != '}' {
		return "", false
	}
	text = string(r.rest[from : from+length])
	return text, gjson.Valid(text)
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
