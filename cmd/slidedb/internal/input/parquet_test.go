package input

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"testing"

	"github.com/parquet-go/parquet-go"
	"github.com/parquet-go/parquet-go/encoding/thrift"
	"github.com/parquet-go/parquet-go/format"
)

// withFooter returns a file of one board, whose footer has been changed.
func withFooter(t *testing.T, change func(*format.FileMetaData)) *bytes.Reader {
	t.Helper()
	type row struct {
		Board string `parquet:"board"`
	}
	var written bytes.Buffer
	if err := parquet.Write(&written, []row{{"123456078"}}); err != nil {
		t.Fatal(err)
	}
	file, err := parquet.OpenFile(bytes.NewReader(written.Bytes()), int64(written.Len()))
	if err != nil {
		t.Fatal(err)
	}
	change(file.Metadata())
	footer, err := thrift.Marshal(new(thrift.CompactProtocol), file.Metadata())
	if err != nil {
		t.Fatal(err)
	}
	changed := binary.LittleEndian.AppendUint32(append(written.Bytes(), footer...), uint32(len(footer)))
	return bytes.NewReader(append(changed, "PAR1"...))
}

func TestAParquetFileWithNoRows(t *testing.T) {
	for stated, want := range map[int64]error{0: io.EOF, 1: errDamaged} {
		file := withFooter(t, func(m *format.FileMetaData) { // as Arrow writes an empty table
			m.NumRows, m.RowGroups[0].NumRows = stated, 0
			column := &m.RowGroups[0].Columns[0].MetaData
			column.NumValues, column.DictionaryPageOffset, column.DataPageOffset = 0, 4, 0
		})
		o, err := openParquet(t.Context(), file, file.Size(), func(_, _ uint64) {})
		if err == nil {
			_, err = o.Read()
		}
		if !errors.Is(err, want) {
			t.Errorf("said to have %d rows: %v, want %v", stated, err, want)
		}
	}
}
