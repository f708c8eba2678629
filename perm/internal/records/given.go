package records

import "github.com/slidedb/slidedb/perm/internal/spelling"

// A RowFunc returns the values of the next row of a table that is not text, with nil for a
// null, or io.EOF after the last.
type RowFunc func() ([]*string, error)

// NewRowReader returns a Reader of such rows. A record's line is the number of its row, from 1.
func NewRowReader(names []string, rows RowFunc) *Reader {
	return &Reader{rows: rows, fields: fields{keys: names}}
}

func (r *Reader) readGivenRow() error {
	f := &r.fields
	r.record, f.names = Record{Line: r.records + 1}, nil
	var row []*string
	if r.fatal == nil {
		row, r.fatal = r.rows()
	}
	if r.fatal != nil {
		return r.fatal
	}
	f.values, f.null = f.values[:0], f.null[:0]
	for i := range f.keys {
		value, null := "", i >= len(row) || row[i] == nil
		if !null {
			value = *row[i]
		}
		f.values, f.null = append(f.values, value), append(f.null, null)
	}
	if f.layout == nil {
		if f.layout = r.layoutOf(f.keys, f.values); f.layout.err == nil && !f.layout.board.found() {
			f.layout.err = r.noBoardField(f.keys)
		}
		if r.fatal = f.layout.err; r.fatal != nil {
			return r.fatal
		}
	}
	if r.readFields(f.layout); r.record.Err != nil {
		r.record.Grid, r.record.Goal = spelling.Grid{}, Goal{}
	}
	r.takeRecord()
	r.records++
	return nil
}
