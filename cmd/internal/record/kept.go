package record

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

// Kept are the fields of an input record that are carried into the output, as its first.
type Kept []Value

// A Value is what the user's own field holds.
type Value struct {
	Text    string
	Null    bool // or missing
	Literal bool // Text is JSON, such as a number, and not a string
}

// KeptNames returns the names that kept fields go by in a record that has fields of its own.
// One whose name is taken gets "input_" before it.
func KeptNames(keep, own []string) []string {
	var names []string
	taken := slices.Concat(own, keep)
	isAmong := func(names []string, name string) bool {
		return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) })
	}
	for _, name := range keep {
		if isAmong(own, name) {
			for isAmong(taken, name) {
				name = "input_" + name
			}
			taken = append(taken, name)
		}
		names = append(names, name)
	}
	return names
}

// AppendKeptHeader begins a CSV header with the names, each followed by a comma.
func AppendKeptHeader(dst []byte, names []string) []byte {
	for _, name := range names {
		dst = append(append(dst, CSVText(name)...), ',')
	}
	return dst
}

// AppendCSV begins a row with the values, each followed by a comma.
func (k Kept) AppendCSV(dst []byte) []byte {
	for _, value := range k {
		dst = append(append(dst, value.CSV()...), ',')
	}
	return dst
}

// InsertJSON makes the values the first fields of the object that is in dst from start on.
func (k Kept) InsertJSON(dst []byte, start int, names []string) []byte {
	var fields []byte
	for i, value := range k {
		fields, _ = AppendJSON(fields, names[i]) // a string always encodes
		fields = append(fields, ':')
		fields = value.AppendJSON(fields)
		fields = append(fields, ',')
	}
	return slices.Insert(dst, start+len("{"), fields...)
}

// CSV returns the value as a field that a spreadsheet does not evaluate. A negative number stays one.
func (v Value) CSV() string {
	if strings.HasPrefix(v.Text, "-") && negativeNumber.MatchString(v.Text) {
		return v.Text
	}
	return CSVText(v.Text)
}

var negativeNumber = regexp.MustCompile(`^-[0-9]+(\.[0-9]+)?([eE][-+]?[0-9]+)?$`)

// AppendJSON appends the value as JSON.
func (v Value) AppendJSON(dst []byte) []byte {
	if v.Null {
		return append(dst, "null"...)
	}
	if v.Literal && json.Valid([]byte(v.Text)) { // Python's NaN is not
		dst, _ = AppendJSON(dst, json.RawMessage(v.Text))
		return dst
	}
	dst, _ = AppendJSON(dst, v.Text)
	return dst
}
