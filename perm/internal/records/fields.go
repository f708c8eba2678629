package records

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// fields are the named parts of the record in hand, if it is a row or an object.
type fields struct {
	names  []string // nil if it is neither, and empty if it could not be taken apart
	values []string // those at the end may be left out, and are then empty
	kinds  []Kind   // nil if all are Text
	layout *layout

	keys       []string // the names of the last object
	keysLayout *layout
	between    []string // its text around its values
	room       []byte   // for a value to scan

	// What stands around a record gives it these, unless it has its own: its key, or a report's caption.
	id, metric, notation string

	toldOfGoal  bool // that the field named for it holds none
	toldOfOther bool // that another field may hold one
	toldOfRow   bool // that a row may be one
}

// A Kind is what a field holds.
type Kind uint8

// The kinds.
const (
	Missing Kind = iota
	Null
	Text
	Literal // any JSON but a string or null
)

// Value returns a field, named in any letter case, of the record in hand. A name such as
// "task.grid" also finds what is nested in the JSON of a field.
func (r *Reader) Value(name string) (string, Kind) {
	f := &r.fields
	if len(f.names) > 0 {
		switch at := f.layout.locate(name); {
		case at.field < 0:
		case at.field >= len(f.values) && f.kinds == nil:
			return "", Text
		case at.field >= len(f.values):
		case at.path != "":
			return fieldOf(gjson.Get(f.values[at.field], at.path))
		case f.kinds == nil:
			return f.values[at.field], Text
		default:
			return f.values[at.field], f.kinds[at.field]
		}
	}
	switch {
	case f.id != "" && strings.EqualFold(name, "id"):
		return f.id, Text
	case f.metric != "" && name == "metric":
		return f.metric, Text
	case f.notation != "" && name == "notation":
		return f.notation, Text
	}
	return "", Missing
}

// A location is where the field of some name is.
type location struct {
	name  string
	field int    // or -1
	path  string // within that
}

// locate keeps its first few answers, which are asked for again with every record.
func (l *layout) locate(name string) *location {
	for i := range l.located {
		if l.located[i].name == name {
			return &l.located[i]
		}
	}
	index := func(name string) int {
		return slices.IndexFunc(l.names, func(have string) bool { return strings.EqualFold(have, name) })
	}
	at := location{name: name, field: index(name)}
	if outer, path, nested := strings.Cut(name, "."); nested && at.field < 0 {
		at.field, at.path = index(outer), path
	}
	const mostKept = 16
	if len(l.located) < mostKept {
		l.located = append(l.located, at)
	}
	return &at
}

// FieldNames returns the names of the fields of the record in hand. It is nil if that is neither
// a row nor an object, and empty if it is one that could not be taken apart.
func (r *Reader) FieldNames() []string { return r.fields.names }

// InTable reports whether the record in hand is a row.
func (r *Reader) InTable() bool { return r.table != nil || r.rows != nil }

// readFields fills r.record from r.fields.values, which have this layout.
func (r *Reader) readFields(l *layout) {
	f, rec := &r.fields, &r.record
	f.names, f.layout = l.names, l
	if l.err != nil {
		rec.Err = l.err
		return
	}
	size, goal := r.size(), ""
	var goalErr error
	if l.goal.found() {
		goal = l.goal.text(f.values)
		if !isBlank([]byte(goal)) && goal != "\u00a0" {
			rec.Goal, goalErr = r.parseGoal(goal, size)
			size = cmp.Or(rec.Goal.Grid.Size, size)
		}
	}
	rec.Grid, rec.Err = r.boardOfFields(l, size)
	if rec.Err != nil {
		return
	}
	if goalErr != nil { // perhaps only for want of a size
		rec.Goal, rec.Err = r.parseGoal(goal, rec.Grid.Size)
	}
	if rec.Err != nil && !l.sureGoal && !r.isBoardLike(goal) {
		rec.Goal, rec.Err = Goal{}, nil
		if !f.toldOfGoal {
			const doubt = "%s is not used as the goal, since it holds %s"
			r.noticeOnce(&f.toldOfGoal, fmt.Errorf(doubt, spelling.Quote(l.goal.name), spelling.Quote(goal)))
		}
	}
	if !l.sureGoal {
		r.lookForGoal(l)
	}
}

func (r *Reader) boardOfFields(l *layout, size spelling.Size) (spelling.Grid, error) {
	if !l.board.found() {
		return spelling.Grid{}, r.noBoardField(l.names)
	}
	text, cells := l.board.text(r.fields.values), len(l.board.fields)
	grid, err := r.parseValue(text, size)
	switch {
	case err == nil && cells > 1 && grid.Cells() != cells:
		return grid, fmt.Errorf("found %d cells from %s on, but %d fields are named for cells", grid.Cells(), spelling.Quote(l.board.name), cells)
	case err == nil:
	case strings.Trim(text, " \t\u00a0,") == "":
		return grid, fmt.Errorf("the record has no %s", spelling.Quote(l.board.name))
	case text[0] == '#':
		return grid, cmp.Or(hashFault([]byte(text)), err)
	case strings.HasPrefix(text, "{") && strings.Contains(text, `":`):
		const cause = `%s holds an object: give each board a record, as pandas does with orient="records", or %w`
		return grid, fmt.Errorf(cause, spelling.Quote(l.board.name), ErrNeedField)
	}
	return grid, err
}

func (r *Reader) noBoardField(names []string) error {
	return fmt.Errorf("found no %q, only %.100q: %w", r.boardField(), names[:min(len(names), 20)], ErrNeedField)
}

// closeLooks is how many records are searched for a goal in all their fields. More would slow a
// long file down.
const closeLooks = 100

// lookForGoal gives notice of what may be a goal, in a record with no field that surely is: a row
// that is named as one, or a field that holds one.
func (r *Reader) lookForGoal(l *layout) {
	f := &r.fields
	l.looked++
	if l.looked > closeLooks && (len(f.values[0]) != len("goal") || !strings.EqualFold(f.values[0], "goal")) {
		return
	}
	for i, value := range f.values {
		name := l.names[i]
		switch {
		case len(value) < len("goal") || i == l.board.fields[0] || l.goal.found() && i == l.goal.fields[0]:
		case slices.ContainsFunc(r.Columns, func(own string) bool { return strings.EqualFold(own, name) }):
		case namesGoal(value):
			r.noticeOnce(&f.toldOfRow, errors.New("this row is read as a board: if it is the goal, give it a column, or put it above the header"))
		case !f.toldOfOther && r.goals.standing.IsZero() && r.mayHoldGoal(name, value):
			r.noticeOnce(&f.toldOfOther, fmt.Errorf("%s is not used, but may hold the goal: if so, %w", spelling.Quote(name), ErrNeedField))
		}
	}
}

// mayHoldGoal reports whether a field has a board of the record's size, a goal under a name that
// speaks of one, or an object with a goal inside.
func (r *Reader) mayHoldGoal(name, value string) bool {
	size := r.record.Grid.Size
	if value[0] == '{' && gjson.Get(value, "goal").Exists() {
		return true
	}
	g, err := r.parseGoal(value, size)
	return err == nil && (g.Grid.Size == size && size.Cells() > 4 || mentionsGoal(name))
}
