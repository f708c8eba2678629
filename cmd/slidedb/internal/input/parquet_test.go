package input

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math"
	"testing"
	"time"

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

func TestAParquetValueIsWhatItsLogicalTypeSays(t *testing.T) {
	type task struct {
		Grid []int32 `parquet:"grid,list"`
	}
	type row struct {
		Task     task      `parquet:"task"`
		Small    int32     `parquet:"small,decimal(1:5)"`
		Wide     [2]byte   `parquet:"wide,decimal(2:4)"`
		Whole    int64     `parquet:"whole,decimal(3:12)"`
		Unsigned uint32    `parquet:"unsigned"`
		Huge     uint64    `parquet:"huge"`
		Double   float64   `parquet:"double"`
		Single   float32   `parquet:"single"`
		Missing  float64   `parquet:"missing"`
		UUID     [16]byte  `parquet:"uuid,uuid"`
		Day      int32     `parquet:"day,date"`
		Moment   time.Time `parquet:"moment,timestamp(millisecond)"`
		Span     [12]byte  `parquet:"span,interval"`
	}
	var file bytes.Buffer
	err := parquet.Write(&file, []row{{
		task{[]int32{1, 2, 0, 3}}, 5, [2]byte{0xff, 0x83}, 20_000, 3_000_000_000, math.MaxUint64, 12345678, 0.1, math.NaN(),
		[16]byte{0: 0xab, 15: 1}, 365, time.UnixMilli(1500), [12]byte{0: 1, 4: 2, 8: 250},
	}})
	if err != nil {
		t.Fatal(err)
	}
	o, err := openParquet(t.Context(), bytes.NewReader(file.Bytes()), int64(file.Len()), func(_, _ uint64) {})
	if err != nil {
		t.Fatal(err)
	}
	o.BoardField = "task.grid"
	if record, err := o.Read(); err != nil || record.Board.String() != "1 2/0 3" {
		t.Fatalf("%+v, %v", record, err)
	}
	for name, want := range map[string]string{
		"small": "0.5", "wide": "-1.25", "whole": "20", "unsigned": "3000000000", "huge": "18446744073709551615", "double": "12345678",
		"single": "0.1", "missing": "", "uuid": "ab000000-0000-0000-0000-000000000001", "day": "1971-01-01", "moment": "1970-01-01T00:00:01.5Z",
		"span": "P1M2DT0.25S",
	} {
		if got, given := o.Field(name); got != want || given != (want != "") {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestHalfFloats(t *testing.T) {
	for bits, want := range map[uint16]string{0x3800: "0.5", 0xc000: "-2", 0x7bff: "65504", 0x0200: "3.0517578125e-05", 0x7e00: "NaN"} {
		if got := halfFloat(parquet.FixedLenByteArrayValue(binary.LittleEndian.AppendUint16(nil, bits))); got != want {
			t.Errorf("%#x is %s, want %s", bits, got, want)
		}
	}
}
