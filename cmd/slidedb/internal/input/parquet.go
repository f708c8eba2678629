package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/parquet-go/parquet-go"

	"github.com/slidedb/slidedb/perm/board"
)

// Metadata is what a file says of all its records. Only Parquet has a place for it.
type Metadata struct {
	Goal     board.Board     // of the records that have none of their own; it may be zero
	Notation *board.Notation // of its moves, or nil
	Metric   *board.Metric   // of its distances, or nil

	numbers []string // the columns that hold a number or a boolean
}

func (m *Metadata) isNumber(name string) bool {
	return slices.ContainsFunc(m.numbers, func(column string) bool { return strings.EqualFold(column, name) })
}

var errDamaged = errors.New("the Parquet file is damaged")

// recoverDamage turns a panic into an error. The library trusts the lengths and types in a file.
func recoverDamage(err *error) {
	if recover() != nil {
		*err = errDamaged
	}
}

// A column is a leaf of a file's schema.
type column struct {
	name    string // with dots between the names of structs and their fields
	depth   int    // of the lists that it is in
	defined int    // the definition level from which the outermost list, or else the value, is no null
	spell   speller
}

// columnsOf appends the leaves of a node to columns. Above says what the node's parents make of them.
func columnsOf(columns []column, node parquet.Node, above column) []column {
	if node.Repeated() {
		above.depth++
	} else if node.Optional() && above.depth == 0 {
		above.defined++
	}
	if node.Leaf() {
		above.spell = spellerOf(node.Type())
		return append(columns, above)
	}
	for _, field := range node.Fields() {
		below := above
		// A list is a group around a repeated group around its element, whose names mean nothing.
		if isWrapper := len(node.Fields()) == 1 && above.name != "" && (field.Repeated() || node.Repeated()); !isWrapper {
			below.name = strings.TrimPrefix(above.name+"."+field.Name(), ".")
		}
		columns = columnsOf(columns, field, below)
	}
	return columns
}

// parquetRows hands out the rows of a Parquet file as text.
type parquetRows struct {
	ctx      context.Context
	reader   *parquet.GenericReader[any]
	columns  []column
	progress func(done, total uint64)

	room, batch []parquet.Row
	done, total int64
	err         error // what follows the batch

	texts  []string
	fields []*string
	list   []byte
}

// batchRows is how many rows are decoded at a time.
const batchRows = 256

func openParquet(ctx context.Context, f io.ReaderAt, size int64, progress func(done, total uint64)) (o opened, err error) {
	defer recoverDamage(&err)
	file, err := parquet.OpenFile(f, size, parquet.SkipPageIndex(true), parquet.SkipBloomFilters(true))
	if err != nil {
		return o, fmt.Errorf("%w: %w", errDamaged, err)
	}
	if o.Metadata, err = metadataOf(file); err != nil {
		return o, err
	}
	rows := &parquetRows{
		ctx: ctx, reader: parquet.NewGenericReader[any](file), progress: progress,
		total: file.NumRows(), room: make([]parquet.Row, batchRows), columns: columnsOf(nil, file.Schema(), column{}),
	}
	markHalfFloats(rows.columns, file.Metadata().Schema)
	if !slices.ContainsFunc(file.RowGroups(), func(g parquet.RowGroup) bool { return g.NumRows() > 0 }) {
		rows.err = io.EOF // Arrow writes such a group with no data page, which the library would look for
	}
	var names []string
	for _, c := range rows.columns {
		names = append(names, c.name)
		if c.depth == 0 && c.spell.isNumber {
			o.numbers = append(o.numbers, c.name)
		}
	}
	rows.texts, rows.fields = make([]string, len(names)), make([]*string, len(names))
	o.Reader, o.close = board.NewRowReader(names, rows.next), rows.close
	return o, nil
}

func metadataOf(file *parquet.File) (m Metadata, err error) {
	for _, pair := range file.Metadata().KeyValueMetadata {
		switch text := []byte(pair.Value); pair.Key {
		case "slidedb.goal":
			err = m.Goal.UnmarshalText(text)
		case "slidedb.notation":
			m.Notation = new(board.Notation)
			err = m.Notation.UnmarshalText(text)
		case "slidedb.metric":
			m.Metric = new(board.Metric)
			err = m.Metric.UnmarshalText(text)
		}
		if err != nil {
			return m, fmt.Errorf("%s: %w", pair.Key, err)
		}
	}
	return m, nil
}

func (p *parquetRows) close() (err error) {
	defer recoverDamage(&err)
	return p.reader.Close()
}

func (p *parquetRows) next() (_ []*string, err error) {
	defer recoverDamage(&err)
	if len(p.batch) == 0 {
		if err := p.readBatch(); err != nil {
			return nil, err
		}
	}
	clear(p.fields)
	p.batch[0].Range(func(i int, values []parquet.Value) bool {
		if text, present := p.text(&p.columns[i], values); present {
			p.texts[i] = text
			p.fields[i] = &p.texts[i]
		}
		return true
	})
	p.batch = p.batch[1:]
	return p.fields, nil
}

func (p *parquetRows) readBatch() error {
	if err := p.ctx.Err(); err != nil {
		return err
	}
	n := 0
	if p.err == nil {
		n, p.err = p.reader.ReadRows(p.room)
	}
	p.batch, p.done = p.room[:n], p.done+int64(n)
	switch ended := errors.Is(p.err, io.EOF); {
	case n > 0:
		p.progress(uint64(p.done), uint64(max(p.total, p.done)))
		return nil
	case ended && p.done == p.total:
		return io.EOF
	case ended || p.err == nil:
		return fmt.Errorf("%w: it should have %d rows, but has %d", errDamaged, p.total, p.done)
	}
	return fmt.Errorf("%w: %s", errDamaged, p.err.Error()) // which must not pass for io.EOF
}

// text spells what one row has in a column, and reports false for a null. A list has spaces
// between its elements, and a list of lists / between those.
func (p *parquetRows) text(c *column, values []parquet.Value) (_ string, present bool) {
	switch first := values[0]; {
	case c.depth == 0:
		return c.spell.text(first)
	case first.IsNull() && len(values) == 1: // a null, or else an empty list
		return "", first.DefinitionLevel() >= c.defined
	}
	p.list = p.list[:0]
	for i, value := range values {
		if i > 0 && value.RepetitionLevel() < c.depth {
			p.list = append(p.list, '/')
		} else if i > 0 {
			p.list = append(p.list, ' ')
		}
		text, present := c.spell.text(value)
		if !present {
			text = "null"
		}
		p.list = append(p.list, text...)
	}
	return string(p.list), true
}
