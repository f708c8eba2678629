package export

import (
	"cmp"
	"fmt"
	"io"
	"reflect"
	"strconv"

	"github.com/parquet-go/parquet-go"

	"github.com/slidedb/slidedb/perm/board"
)

// A parquetFile encodes each chunk as a row group.
type parquetFile struct {
	writer  *parquet.GenericWriter[any]
	columns []column
}

func newParquet(w io.Writer, columns []column, goal board.Board, notation board.Notation) encoder {
	// A parquet.Group would sort the columns by name; a struct keeps their order.
	types := [...]any{smallInteger: int32(0), largeInteger: int64(0), boolean: false, text: ""}
	fields := make([]reflect.StructField, len(columns))
	for i, c := range columns {
		tag := c.name
		if c.solvableOnly {
			tag += ",optional"
		}
		if c.name == "rank" {
			tag += ",delta"
		}
		fields[i] = reflect.StructField{
			Name: "C" + strconv.Itoa(i), Type: reflect.TypeOf(types[c.kind]), Tag: reflect.StructTag(fmt.Sprintf("parquet:%q", tag)),
		}
	}
	return &parquetFile{columns: columns, writer: parquet.NewGenericWriter[any](w,
		parquet.NewSchema("slidedb", parquet.SchemaOf(reflect.New(reflect.StructOf(fields)).Interface())),
		parquet.Compression(&parquet.Zstd),
		parquet.DefaultEncodingFor(parquet.ByteArray, &parquet.Plain), // the encoding that every reader knows
		parquet.KeyValueMetadata("slidedb.size", goal.Size().String()),
		parquet.KeyValueMetadata("slidedb.goal", goal.String()),
		parquet.KeyValueMetadata("slidedb.notation", notation.String()),
	)}
}

func (*parquetFile) chunkLen() uint64 { return 362880 }

func (p *parquetFile) close() error { return p.writer.Close() }

func (p *parquetFile) encode(rows func(func(*row)) error) (func() error, error) {
	const batchLen = 1024
	group, values := p.writer.BeginRowGroup(), make([][]parquet.Value, len(p.columns))
	var texts []byte // what the values of one batch point into
	var failed error
	flush := func() {
		for i, column := range group.ColumnWriters() {
			if len(values[i]) > 0 && failed == nil {
				_, failed = column.WriteRowValues(values[i])
			}
			values[i] = values[i][:0]
		}
		texts = texts[:0]
	}
	err := rows(func(r *row) {
		for i := range p.columns {
			var value parquet.Value
			value, texts = parquetValue(&p.columns[i], r, texts)
			defined := 0
			if p.columns[i].solvableOnly && r.solvable {
				defined = 1
			}
			values[i] = append(values[i], value.Level(0, defined, i))
		}
		if len(values[0]) == batchLen {
			flush()
		}
	})
	flush()
	return func() error {
		_, err := group.Commit()
		return err
	}, cmp.Or(err, failed, group.Flush())
}

func parquetValue(c *column, r *row, texts []byte) (parquet.Value, []byte) {
	switch {
	case c.isNull(r):
		return parquet.NullValue(), texts
	case c.kind == text:
		longer := c.text(texts, r)
		return parquet.ByteArrayValue(longer[len(texts):]), longer
	case c.kind == boolean:
		return parquet.BooleanValue(c.number(r) != 0), texts
	case c.kind == largeInteger:
		return parquet.Int64Value(c.number(r)), texts
	}
	return parquet.Int32Value(int32(c.number(r))), texts
}
