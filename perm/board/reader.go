package board

import (
	"io"

	"github.com/slidedb/slidedb/perm/internal/records"
)

// A Record is one board of a file, or the reason why there is none where one
// should be.
type Record struct {
	Board Board
	Goal  Board // the record's own goal, if it has one
	Line  int   // where the record begins, from 1
	Err   error // what is wrong with this record; later ones can still be read
}

// A Reader reads the boards of a file, which may hold:
//
//   - boards as Parse reads them, each on a line or in a grid of lines, with or
//     without labels, headings, numbers, size lines, a count of cases and # comments;
//   - a table (CSV, TSV, semicolons or bars) whose header names a column for the board,
//     or one for each cell;
//   - JSON objects with such fields;
//   - a bracketed list of boards or of such objects, or an object that has them as its values.
//
// Every line is part of a record, known decoration, or reported: as a record's Err, or to Notice.
//
// A goal is a field or a line that is named so: "goal", "Goal state:", "target = [...]". Such a
// line holds for the records after it, unless each board is followed by its own.
//
// The text is UTF-8, or UTF-16 with a byte-order mark. A record is at most 64 MiB,
// and memory does not grow with the file. A Reader waits for more input only when
// the next line could belong to the board in hand, and never with a line that is a
// whole board of nine cells or more.
//
// Set the exported fields before the first call to Read.
type Reader struct {
	// Size, if not zero, shapes lists of cells as Size.Parse does and settles
	// where a grid ends.
	Size Size
	// BoardField is the column or JSON field that holds the board, in any letter
	// case. The default is "board" or, failing that, a name such as "start" or "tiles".
	BoardField string
	// GoalField is the same for the goal. If it is set, every table and object must have it.
	GoalField string
	// Columns, if set, are the columns of a table that has no header. No field that is named
	// among them is taken for a goal.
	Columns []string
	// Pairs reads boards that have no fields two at a time: a start, and then its goal.
	Pairs bool
	// Notice, if set, is told of a line that was read in one way but could be meant in another.
	Notice func(line int, doubt error)

	in      *records.Reader
	started bool

	// The last record's goal, which is nearly always that of the next.
	goal      records.Goal
	goalSize  Size
	goalBoard Board
}

// NewReader returns a Reader of the boards in r.
func NewReader(r io.Reader) *Reader { return &Reader{in: records.NewReader(r)} }

// NewRowReader returns a Reader of a table that is not text, such as a Parquet file or the
// result of a query. Next returns a value for each column, nil for a null, and io.EOF after the
// last row. A record's Line is the number of its row.
func NewRowReader(columns []string, next func() ([]*string, error)) *Reader {
	return &Reader{in: records.NewRowReader(columns, next)}
}

// Read returns the next record, or io.EOF after the last. A fault in one record
// is its Err. Any other error ends the file, and comes with the Line reached.
func (r *Reader) Read() (record Record, err error) {
	if !r.started {
		r.start()
	}
	read, err := r.in.Read()
	record.Line = read.Line
	if read.Grid.Rows == 3 && read.Grid.Columns == 3 { // fromGrid, spelled out so that it is inlined
		record.Board = fromCells(size3x3, read.Grid.Packed)
	} else {
		record.Board = fromGrid(&read.Grid)
	}
	if read.Goal.IsZero() {
		record.Err = read.Err
		return record, err
	}
	if size := record.Board.Size(); read.Goal != r.goal || size != r.goalSize {
		r.goal, r.goalSize, r.goalBoard = read.Goal, size, size.fromGoal(&read.Goal)
	}
	record.Goal = r.goalBoard
	return record, nil
}

func (r *Reader) start() {
	r.started, r.in.Options = true, records.Options{
		Size: r.Size.plain(), BoardField: r.BoardField, GoalField: r.GoalField, Columns: r.Columns, Pairs: r.Pairs,
		CheckGoalName: checkGoalName, IsNamedGoal: isNamedGoal, Notice: r.Notice,
	}
}

// Field returns a column or JSON field, named in any letter case, of the record
// that Read last returned; "task.grid" names one that is nested. A JSON string comes without its quotes, and other
// JSON values as they were written. It reports false if the record has no such
// field, or has null there.
func (r *Reader) Field(name string) (string, bool) {
	text, kind := r.in.Value(name)
	return text, kind == records.Text || kind == records.Literal
}

// HasField reports whether that record has a field, be it null.
func (r *Reader) HasField(name string) bool {
	_, kind := r.in.Value(name)
	return kind != records.Missing
}

// FieldIsJSON reports whether what Field returns is JSON, such as a number, and not a string.
func (r *Reader) FieldIsJSON(name string) bool {
	_, kind := r.in.Value(name)
	return kind == records.Literal
}

// InTable reports whether that record is a row, and so has the same fields as those around it.
func (r *Reader) InTable() bool { return r.in.InTable() }

// FieldNames returns the names of the fields of the record that Read last returned,
// until the next call. It is nil if the record was neither a row nor an object, and
// empty if it was one that could not be taken apart.
func (r *Reader) FieldNames() []string { return r.in.FieldNames() }
