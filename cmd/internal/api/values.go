package api

import (
	"bytes"
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Values are the arguments of a call, by name.
type Values map[string]Value

// A Value is an argument as text.
type Value struct {
	Text string
	List bool // whether Text is a JSON array, and not a string that may look like one
}

// DecodeValues reads the members of a JSON object. A member that is null is not given.
func DecodeValues(object []byte) (Values, error) {
	values := Values{}
	err := EachMember(object, func(name string, value *Value) error { return values.Add(name, value) })
	return values, err
}

// EachMember visits the members of a JSON object in order, with nil for null. A number, an
// array or an object is given as it was written.
func EachMember(object []byte, visit func(name string, value *Value) error) error {
	members := json.NewDecoder(bytes.NewReader(object))
	if first, _ := members.Token(); first != json.Delim('{') || !json.Valid(object) {
		return ErrorOf(errors.New(`the values must be a JSON object, like {"board": "123456708"}`))
	}
	// The object is valid, so no decoding below can fail.
	for members.More() {
		token, _ := members.Token()
		name, _ := token.(string)
		var raw json.RawMessage
		_ = members.Decode(&raw)
		if err := visit(name, valueOf(raw)); err != nil {
			return err
		}
	}
	return nil
}

// valueOf converts a valid JSON value. It returns nil for null.
func valueOf(raw json.RawMessage) *Value {
	switch raw[0] {
	case 'n':
		return nil
	case '"':
		var value Value
		_ = json.Unmarshal(raw, &value.Text)
		return &value
	}
	return &Value{Text: string(raw), List: raw[0] == '['}
}

// Add adds a value, unless it is nil. It refuses a second one, since keeping either of two goals
// could answer the wrong question.
func (v Values) Add(name string, value *Value) error {
	if value == nil {
		return nil
	}
	if v.Has(name) {
		return ErrorOf(fmt.Errorf("the value of %.40s is given more than once", name))
	}
	v[name] = *value
	return nil
}

// Has reports whether a value is given.
func (v Values) Has(name string) bool {
	_, given := v[name]
	return given
}

// Get returns a value's text, or "" if it is not given.
func (v Values) Get(name string) string { return v[name].Text }

func (v Values) size() (total int) {
	for _, value := range v {
		total += len(value.Text)
	}
	return total
}

// maxOptionBytes bounds every value but the longValues, which hold boards or moves.
const maxOptionBytes = 64 << 10

var longValues = []string{"board", "goal", "answer", "scramble", "solved_by", "known", "exclude", "moves", "solution"}

// check refuses an unknown name, since a misspelled goal that was ignored would answer the
// wrong question, and an option that is too long.
func (v Values) check(known []string) error {
	for name, value := range v {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no parameter %.40q: choose from %s", name, strings.Join(known, ", "))
		}
		if len(value.Text) > maxOptionBytes && !slices.Contains(longValues, name) {
			return badValue(name, fmt.Errorf("it is longer than the limit of %d bytes", maxOptionBytes))
		}
	}
	return nil
}

// A reader converts values. It keeps the first fault, so that its caller checks once.
type reader struct {
	values Values
	err    error
}

// fail notes what is wrong with a value, unless err is nil.
func (r *reader) fail(name string, err error) {
	if err != nil {
		r.err = cmp.Or(r.err, badValue(name, err))
	}
}

func badValue(name string, err error) error {
	return fmt.Errorf("there is a problem with %s: %w", name, err)
}

// parse reads a value, if it is given.
func (r *reader) parse(name string, value encoding.TextUnmarshaler) {
	if text := r.values.Get(name); text != "" {
		r.fail(name, value.UnmarshalText([]byte(text)))
	}
}

// flag reads true or false. A value that is given but empty is true.
func (r *reader) flag(name string) bool {
	if !r.values.Has(name) {
		return false
	}
	value, err := strconv.ParseBool(cmp.Or(r.values.Get(name), "true"))
	if err != nil {
		r.fail(name, errors.New("it must be true or false"))
	}
	return value
}

func (r *reader) number(name string, otherwise, least, most uint64) uint64 {
	if r.values.Get(name) == "" {
		return otherwise
	}
	value, err := strconv.ParseUint(r.values.Get(name), 10, 64)
	if err != nil || value < least || value > most {
		r.fail(name, fmt.Errorf("it must be a whole number from %d to %d", least, most))
	}
	return value
}

// duration reads a time such as 30s. It returns 0 if there is none.
func (r *reader) duration(name string) time.Duration {
	value, err := time.ParseDuration(cmp.Or(r.values.Get(name), "0"))
	if err != nil || value < 0 {
		r.fail(name, errors.New("it must be a time with its unit, like 500ms or 30s"))
	}
	return value
}

// items returns the texts of a list's items.
func (r *reader) items(name string) []string {
	var list []json.RawMessage
	if json.Unmarshal([]byte(r.values.Get(name)), &list) != nil {
		r.fail(name, errors.New("it must be a list, as JSON writes one"))
	}
	texts := make([]string, len(list))
	for i, raw := range list {
		texts[i] = cmp.Or(valueOf(raw), &Value{Text: "null"}).Text
	}
	return texts
}

// joined returns a value's text or, if it is a list, its items with a separator between them.
func (r *reader) joined(name, separator string) string {
	if r.values[name].List {
		return strings.Join(r.items(name), separator)
	}
	return r.values.Get(name)
}
