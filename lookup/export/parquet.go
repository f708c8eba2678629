package export

import (
	"cmp"
	"fmt"
	"io"
	"reflect"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go"
)

// A parquetFile encodes each chunk of a table as a row group, and gathers chosen boards into groups.
type parquetFile struct {
	writer   *parquet.GenericWriter[any]
	columns  []column
	gaps     bool
	gathered int // bytes, about, in the open group
}

// groupRanks is how many ranks of a table make a row group: all those of 3x3.
const groupRanks = 362_880

// groupBytes bounds what an open row group holds in memory.
const groupBytes = 32 << 20

func newParquet(w io.Writer, columns []column, gaps bool) (encoder, error) {
	// A parquet.Group would sort the columns by name; a struct keeps their order.
	types := [...]any{smallInteger: int32(0), largeInteger: int64(0), boolean: false, text: ""}
	fields := make([]reflect.StructField, len(columns))
	for i, c := range columns {
		if c.name == "-" || strings.Contains(c.name, ",") { // which mean something else in a tag
			return nil, fmt.Errorf("%.40q cannot be the name of a Parquet column", c.name)
		}
		tag := c.name
		if c.known != nil || gaps {
			tag += ",optional"
		}
		if c.name == "rank" {
			tag += ",delta"
		}
		fields[i] = reflect.StructField{
			Name: "C" + strconv.Itoa(i), Type: reflect.TypeOf(types[c.kind]), Tag: reflect.StructTag(fmt.Sprintf("parquet:%q", tag)),
		}
	}
	return &parquetFile{columns: columns, gaps: gaps, writer: parquet.NewGenericWriter[any](w,
		parquet.NewSchema("slidedb", parquet.SchemaOf(reflect.New(reflect.StructOf(fields)).Interface())),
		parquet.Compression(&parquet.Zstd),
		parquet.DefaultEncodingFor(parquet.ByteArray, &parquet.Plain), // the encoding that every reader knows
	)}, nil
}

func (p *parquetFile) add(rows *Rows, r *row) {
	if rows.values == nil {
		rows.values = make([][]parquet.Value, len(p.columns))
	}
	for i := range p.columns {
		c, defined := &p.columns[i], 0
		var value parquet.Value // null
		if !c.isNull(r) {
			value, rows.text = parquetValue(c, r, rows.text)
			if c.known != nil || p.gaps {
				defined = 1
			}
		}
		rows.values[i] = append(rows.values[i], value.Level(0, defined, i))
	}
}

// drain empties rows into the columns of a row group.
func drain(rows *Rows, columns []*parquet.ColumnWriter) (err error) {
	for i, values := range rows.values {
		if len(values) > 0 && err == nil {
			_, err = columns[i].WriteRowValues(values)
		}
		rows.values[i] = values[:0]
	}
	rows.text = rows.text[:0]
	return err
}

func (p *parquetFile) write(rows *Rows) error {
	if rows.values != nil {
		p.gathered += len(rows.text) + 4*len(rows.values)*len(rows.values[0])
	}
	if err := drain(rows, p.writer.ColumnWriters()); err != nil || p.gathered < groupBytes {
		return err
	}
	p.gathered = 0
	return p.writer.Flush()
}

func (*parquetFile) chunkLen() uint64 { return groupRanks }

func (p *parquetFile) encode(each func(func(*row)) error) (func() error, error) {
	const batchLen = 1024
	group, rows := p.writer.BeginRowGroup(), new(Rows)
	var failed error
	err := each(func(r *row) {
		p.add(rows, r)
		if len(rows.values[0]) == batchLen {
			failed = cmp.Or(failed, drain(rows, group.ColumnWriters()))
		}
	})
	return func() error {
		_, err := group.Commit()
		return err
	}, cmp.Or(err, failed, drain(rows, group.ColumnWriters()), group.Flush())
}

func (p *parquetFile) close(all shared) error {
	if all.hasRows && !all.goalsDiffer {
		p.writer.SetKeyValueMetadata("slidedb.size", all.goal.Size().String())
		p.writer.SetKeyValueMetadata("slidedb.goal", all.goal.String())
	}
	if !all.metricsDiffer {
		p.writer.SetKeyValueMetadata("slidedb.metric", all.metric.String())
	}
	if !all.notationsDiffer {
		p.writer.SetKeyValueMetadata("slidedb.notation", all.notation.String())
	}
	return p.writer.Close()
}

func parquetValue(c *column, r *row, texts []byte) (parquet.Value, []byte) {
	switch c.kind {
	case text:
		longer := c.text(texts, r)
		return parquet.ByteArrayValue(longer[len(texts):]), longer
	case boolean:
		return parquet.BooleanValue(c.number(r) != 0), texts
	case largeInteger:
		return parquet.Int64Value(c.number(r)), texts
	}
	return parquet.Int32Value(int32(c.number(r))), texts
}
