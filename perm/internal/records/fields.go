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
	null   []bool   // nil where there is no such thing
	layout *layout

	keys       []string // the names of the last object
	keysLayout *layout
	between    []string // its text around its values
	room       []byte   // for a value to scan

	toldOfGoal  bool // that the field named for it holds none
	toldOfOther bool // that another field may hold one
	toldOfRow   bool // that a row may be one
}

// Field returns a field, named in any letter case, of the record in hand. It reports false if
// there is no such field, or it is null.
func (r *Reader) Field(name string) (string, bool) {
	f := &r.fields
	if len(f.names) == 0 {
		return "", false
	}
	switch i := f.layout.index(name); {
	case i < 0 || f.null != nil && f.null[i]:
		return "", false
	case i < len(f.values):
		return f.values[i], true
	}
	return "", true
}

// HasField reports whether the record in hand has a field, be it null.
func (r *Reader) HasField(name string) bool {
	return len(r.fields.names) > 0 && r.fields.layout.index(name) >= 0
}

// index finds a name, or returns -1. It keeps the first few answers, which are asked for again with
// every record.
func (l *layout) index(name string) int {
	for i := range l.asked {
		if l.asked[i].name == name {
			return l.asked[i].at
		}
	}
	at := slices.IndexFunc(l.names, func(have string) bool { return strings.EqualFold(have, name) })
	if len(l.asked) < 16 {
		l.asked = append(l.asked, question{name, at})
	}
	return at
}

type question struct {
	name string
	at   int
}

// FieldNames returns the names of the fields of the record in hand. It is nil if that is neither
// a row nor an object, and empty if it is one that could not be taken apart.
func (r *Reader) FieldNames() []string { return r.fields.names }

// readFields fills r.record from r.fields.values, which have this layout.
func (r *Reader) readFields(l *layout) {
	f, rec := &r.fields, &r.record
	f.names, f.layout = l.names, l
	if rec.Err = l.err; rec.Err != nil {
		return
	}
	size, goal := r.size(), ""
	var goalErr error
	if l.goal.found() {
		if goal = l.goal.text(f.values); !isBlank([]byte(goal)) && goal != "\u00a0" {
			rec.Goal, goalErr = r.parseGoal(goal, size)
			size = cmp.Or(rec.Goal.Grid.Size, size)
		}
	}
	if rec.Grid, rec.Err = r.boardOfFields(l, size); rec.Err != nil {
		return
	}
	if goalErr != nil { // perhaps only for want of a size
		rec.Goal, rec.Err = r.parseGoal(goal, rec.Grid.Size)
	}
	if rec.Err != nil && !l.sureGoal && !r.isBoardLike(goal) {
		if rec.Goal, rec.Err = (Goal{}), nil; !f.toldOfGoal {
			r.noticeOnce(&f.toldOfGoal, fmt.Errorf("%s is not used as the goal, since it holds %s", spelling.Quote(l.goal.name), spelling.Quote(goal)))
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
		return grid, fmt.Errorf(`%s holds an object: give each board a record, as pandas does with orient="records"`, spelling.Quote(l.board.name))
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
