package export

import (
	"io"
	"strconv"
	"sync"

	"github.com/slidedb/slidedb/perm/board"
)

// A plain encoder writes a format whose rows simply follow one another.
type plain struct {
	w         io.Writer
	appendRow func([]byte, *row) []byte
	spare     sync.Pool // of Rows
}

func (p *plain) add(rows *Rows, r *row) { rows.text = p.appendRow(rows.text, r) }

func (p *plain) write(rows *Rows) error {
	_, err := p.w.Write(rows.text)
	rows.text = rows.text[:0]
	return err
}

// chunkRanks makes a chunk a few hundred kilobytes of text.
const chunkRanks = 20_160

func (*plain) chunkLen() uint64 { return chunkRanks }

func (p *plain) encode(each func(func(*row)) error) (func() error, error) {
	rows, ok := p.spare.Get().(*Rows)
	if !ok {
		rows = new(Rows)
	}
	err := each(func(r *row) { p.add(rows, r) })
	return func() error {
		defer p.spare.Put(rows)
		return p.write(rows)
	}, err
}

func (*plain) close(shared) error { return nil }

func appendValue(dst []byte, c *column, r *row) []byte {
	switch c.kind {
	case text:
		return c.text(dst, r)
	case boolean:
		return strconv.AppendBool(dst, c.number(r) != 0)
	}
	return strconv.AppendInt(dst, c.number(r), 10)
}

func newDelimited(w io.Writer, columns []column, delimiter byte) (encoder, error) {
	var header []byte
	for _, c := range columns {
		header = append(append(header, c.name...), delimiter)
	}
	header[len(header)-1] = '\n'
	_, err := w.Write(header)
	return &plain{w: w, appendRow: func(dst []byte, r *row) []byte {
		start := len(dst)
		quoteMoves := delimiter == ',' && r.notation == board.CellNotation
		for i := range columns {
			switch c := &columns[i]; {
			case c.isNull(r):
			case quoteMoves && c.hasMoves():
				dst = append(c.text(append(dst, '"'), r), '"')
			default:
				dst = appendValue(dst, c, r)
			}
			dst = append(dst, delimiter)
		}
		dst = dst[:len(dst)-1]
		if len(dst) == start {
			dst = append(dst, `""`...) // readers skip an empty line, which would lose the row
		}
		return append(dst, '\n')
	}}, err
}

func newJSONLines(w io.Writer, columns []column) encoder {
	var keys []string
	for _, c := range columns {
		if c.extra {
			keys = append(keys, c.name+":")
		} else {
			keys = append(keys, `"`+c.name+`":`)
		}
	}
	return &plain{w: w, appendRow: func(dst []byte, r *row) []byte {
		before := byte('{')
		for i := range columns {
			c := &columns[i]
			dst = append(append(dst, before), keys[i]...)
			before = ','
			switch {
			case c.isNull(r):
				dst = append(dst, "null"...)
			case c.kind == text && !c.extra:
				dst = append(c.text(append(dst, '"'), r), '"')
			default:
				dst = appendValue(dst, c, r)
			}
		}
		return append(dst, '}', '\n')
	}}
}

const unsolvableByte = 255

func newBytes(w io.Writer) encoder {
	return &plain{w: w, appendRow: func(dst []byte, r *row) []byte {
		if !r.solvable {
			return append(dst, unsolvableByte)
		}
		return append(dst, byte(r.answer.Length))
	}}
}
