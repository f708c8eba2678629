package export

import (
	"io"
	"strconv"
	"sync"
)

// A plain encoder writes a format whose rows simply follow one another.
type plain struct {
	w         io.Writer
	appendRow func([]byte, *row) []byte
	buffers   sync.Pool
}

func (*plain) chunkLen() uint64 { return 20160 }

func (*plain) close() error { return nil }

func (p *plain) encode(rows func(func(*row)) error) (func() error, error) {
	buffer, ok := p.buffers.Get().(*[]byte)
	if !ok {
		buffer = new([]byte)
	}
	chunk := (*buffer)[:0]
	err := rows(func(r *row) { chunk = p.appendRow(chunk, r) })
	return func() error {
		_, err := p.w.Write(chunk)
		*buffer = chunk
		p.buffers.Put(buffer)
		return err
	}, err
}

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
		for i := range columns {
			if c := &columns[i]; !c.isNull(r) {
				dst = appendValue(dst, c, r)
			}
			dst = append(dst, delimiter)
		}
		if dst = dst[:len(dst)-1]; len(dst) == start {
			dst = append(dst, `""`...) // readers skip an empty line, which would lose the row
		}
		return append(dst, '\n')
	}}, err
}

func newJSONLines(w io.Writer, columns []column) encoder {
	return &plain{w: w, appendRow: func(dst []byte, r *row) []byte {
		before := byte('{')
		for i := range columns {
			c := &columns[i]
			dst, before = append(append(append(dst, before, '"'), c.name...), '"', ':'), ','
			switch {
			case c.isNull(r):
				dst = append(dst, "null"...)
			case c.kind == text:
				dst = append(c.text(append(dst, '"'), r), '"')
			default:
				dst = appendValue(dst, c, r)
			}
		}
		return append(dst, '}', '\n')
	}}
}

func newBytes(w io.Writer) encoder {
	return &plain{w: w, appendRow: func(dst []byte, r *row) []byte {
		if !r.solvable {
			return append(dst, 255)
		}
		return append(dst, byte(r.distance))
	}}
}
