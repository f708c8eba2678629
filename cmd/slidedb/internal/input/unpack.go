package input

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"os"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/parquet-go/parquet-go"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

// unpack returns the text of a file that is read through in, going by its name. With it,
// whatever export writes boards into can be read back.
func unpack(path string, f *os.File, in io.Reader) (io.ReadCloser, error) {
	switch ending, isParquet := output.Compression(path), output.FormatOf(path) == output.Parquet; {
	case isParquet && ending != "":
		return nil, errors.New("a Parquet file is read from its end: decompress it first")
	case isParquet:
		return parquetAsCSV(f)
	case ending == ".gz":
		return gzip.NewReader(in)
	case ending == ".zst":
		decoder, err := zstd.NewReader(in, zstd.WithDecoderConcurrency(1))
		return decoder.IOReadCloser(), err
	}
	return io.NopCloser(in), nil
}

func parquetAsCSV(f *os.File) (io.ReadCloser, error) {
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	file, err := parquet.OpenFile(f, info.Size())
	if err != nil {
		return nil, err
	}
	r, w := io.Pipe()
	go func() {
		defer func() {
			if recover() != nil {
				w.CloseWithError(errors.New("the Parquet file is damaged"))
			}
		}()
		w.CloseWithError(writeParquetRows(csv.NewWriter(bufio.NewWriterSize(w, 64<<10)), file))
	}()
	return r, nil
}

// writeParquetRows writes a header and every row. A list becomes its elements with spaces
// between, and the goal in the metadata becomes a column.
func writeParquetRows(w *csv.Writer, file *parquet.File) error {
	var fields []string
	for _, path := range file.Schema().Columns() {
		fields = append(fields, path[0])
	}
	goal, hasGoal := file.Lookup("slidedb.goal")
	if hasGoal {
		fields = append(fields, "goal")
	}
	err := w.Write(fields)
	reader, rows := parquet.NewReader(file), make([]parquet.Row, 256)
	for err == nil {
		var n int
		n, err = reader.ReadRows(rows)
		for _, row := range rows[:n] {
			if clear(fields); hasGoal {
				fields[len(fields)-1] = goal
			}
			for _, value := range row {
				if field := &fields[value.Column()]; !value.IsNull() && *field == "" {
					*field = value.String()
				} else if !value.IsNull() {
					*field += " " + value.String()
				}
			}
			if err := w.Write(fields); err != nil {
				return err
			}
		}
	}
	if w.Flush(); errors.Is(err, io.EOF) {
		return w.Error()
	}
	return err
}
