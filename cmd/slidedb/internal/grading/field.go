package grading

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/perm/board"
)

// A Field is one that each record must have beside its board. It tells a file that lacks
// the field from one whose first few records do.
type Field struct {
	Name  string
	Holds string // "answer", "value" or "owner"

	seen    bool  // in the current file
	missing error // until it is
}

// A FieldError says that a file lacks a field.
type FieldError struct {
	*Field
	File  string
	Line  int
	Names []string // those that it has, or nil if it has no header
}

func (e *FieldError) Error() string {
	if e.Names == nil {
		return fmt.Sprintf("%s: found no header with a field for the board and the field %q", e.File, e.Name)
	}
	return fmt.Sprintf("%s:%d: found no field %q among %.200q", e.File, e.Line, e.Name, e.Names[:min(len(e.Names), 30)])
}

// Expect makes the field the second column, after the board, of a table with no header.
func (f *Field) Expect(in *input.Source) {
	in.Prepare = func(r *board.Reader) { r.Columns = []string{cmp.Or(r.BoardField, "board"), f.Name} }
}

// Look must see each record. It fails once they show that a whole file lacks the field.
func (f *Field) Look(in *input.Source, it *input.Item) error {
	const patience = 100 // records
	if in.Record == 1 {
		f.seen = false
		if f.missing != nil {
			return f.missing
		}
	}
	if f.seen {
		return nil
	}
	switch names := in.Reader.FieldNames(); {
	case names != nil && len(names) == 0:
		return nil
	case in.Reader.HasField(f.Name) && names != nil:
		f.seen, f.missing = true, nil
		return nil
	case names == nil:
		return &FieldError{f, in.File, it.Line, nil}
	case f.missing == nil:
		f.missing = &FieldError{f, in.File, it.Line, slices.Clone(names)}
	}
	if it.Err != nil || in.Record >= patience {
		return f.missing
	}
	return nil
}

// Missing returns, after the last record, the error for a short file that lacks the field.
func (f *Field) Missing() error { return f.missing }
