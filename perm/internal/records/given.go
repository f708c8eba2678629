package records

import "cmp"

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
	f.values, f.kinds = f.values[:0], f.kinds[:0]
	for i := range f.keys {
		value, kind := "", Null
		if i < len(row) && row[i] != nil {
			value, kind = *row[i], Text
		}
		f.values, f.kinds = append(f.values, value), append(f.kinds, kind)
	}
	if f.layout == nil {
		f.layout = r.layoutOf(f.keys, f.values)
	}
	if f.layout.err != nil || !f.layout.board.found() {
		r.fatal = cmp.Or(f.layout.err, r.noBoardField(f.keys))
		return r.fatal
	}
	r.readFields(f.layout)
	if r.record.Err != nil {
		r.record = Record{Line: r.record.Line, Err: r.record.Err}
	}
	r.takeRecord()
	r.records++
	return nil
}
