package board

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

// fields are the named parts of the last record, if it was a row or an object.
type fields struct {
	names, values []string
	json          bool     // the values are JSON
	members       []string // room for the names of an object
}

// Field returns a column or JSON field, named in any letter case, of the record
// that Read last returned. A JSON string comes without its quotes, and other
// JSON values as they were written. It reports false if the record has no such
// field, or has null there.
func (r *Reader) Field(name string) (string, bool) {
	for i, have := range r.names {
		switch {
		case len(have) != len(name) || !strings.EqualFold(have, name):
		case i >= len(r.values):
			return "", true
		case !r.json:
			return r.values[i], true
		case r.values[i] != "null":
			return unquote(r.values[i]), true
		}
	}
	return "", false
}

// FieldNames returns the names of the fields of the record that Read last returned,
// until the next call. It is nil if the record was neither a row nor an object, and
// empty if it was one that could not be taken apart.
func (r *Reader) FieldNames() []string { return r.names }

// recordOfFields finds the board and the goal among the fields.
func (r *Reader) recordOfFields(line int) Record {
	record := Record{Line: line}
	text, ok := r.Field(r.boardField())
	cells := 0
	if !ok {
		text, cells = r.joinCells()
	}
	switch {
	case !ok && cells == 0:
		record.Err = fmt.Errorf("the record has no %q, only %.100q", r.boardField(), r.names)
	case strings.TrimSpace(text) == "":
		record.Err = fmt.Errorf("the record has no %q", r.boardField())
	case r.json && strings.HasPrefix(text, "{") && strings.Contains(text, `":`):
		record.Err = fmt.Errorf(`%q holds an object: give each board a record, as pandas does with orient="records"`, r.boardField())
	}
	if record.Err != nil {
		return record
	}

	goal, _ := r.Field("goal")
	size, hasGoal := r.Size, strings.TrimSpace(goal) != ""
	if hasGoal && !IsGoalName(goal) {
		record.Goal, _ = size.parseValue(goal) // only for its size; a fault comes out below
		size = cmp.Or(record.Goal.Size(), size)
	}
	record.Board, record.Err = size.parseValue(text)
	if found := record.Board.Size().Cells(); record.Err == nil && !ok && found != cells {
		record.Board, record.Err = Board{}, fmt.Errorf("found %d cells from c0 on, but %d fields are named for cells", found, cells)
	}
	if hasGoal && record.Goal.IsZero() && record.Err == nil {
		if record.Goal, record.Err = record.Board.Size().ParseGoal(goal); record.Err != nil {
			record.Board = Board{}
		}
	}
	return record
}

// joinCells spells the board of a record that has a field a cell: c0, c1, ...
// It also counts the fields with such a name, whether or not they are in that series.
func (r *Reader) joinCells() (text string, named int) {
	for _, name := range r.names {
		if len(name) > 1 && name[0]|0x20 == 'c' && isDigit(name[1]) {
			named++
		}
	}
	var cells []string
	for {
		tile, ok := r.Field("c" + strconv.Itoa(len(cells)))
		if !ok {
			return strings.Join(cells, ","), named
		}
		cells = append(cells, tile)
	}
}
