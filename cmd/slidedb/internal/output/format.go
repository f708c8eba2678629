package output

import (
	"io"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// A Format is a way to write results.
type Format string

// The formats. Each command offers some of them.
const (
	Text    Format = "text"
	JSON    Format = "json"
	JSONL   Format = "jsonl"
	CSV     Format = "csv"
	TSV     Format = "tsv"
	Moves   Format = "moves"
	Length  Format = "length"
	JUnit   Format = "junit"
	Parquet Format = "parquet"
	Bytes   Format = "bytes"
)

// FormatOf returns the format that a file's extension names, or "" if it names none.
func FormatOf(path string) Format {
	switch extension := Extension(path); extension {
	case ".json", ".jsonl", ".csv", ".tsv", ".moves", ".junit", ".parquet":
		return Format(extension[1:])
	case ".ndjson":
		return JSONL
	case ".xml":
		return JUnit
	case ".bin":
		return Bytes
	}
	return ""
}

// Extension returns the extension before any .gz or .zst, in lower case.
func Extension(path string) string {
	return strings.ToLower(filepath.Ext(path[:len(path)-len(Compression(path))]))
}

// Compression returns ".gz" or ".zst" if a file's name ends so in any letter case, and otherwise "".
func Compression(path string) string {
	if ending := strings.ToLower(filepath.Ext(path)); ending == ".gz" || ending == ".zst" {
		return ending
	}
	return ""
}

// compress lets write fill w, compressed as the file's name asks.
func compress(path string, w io.Writer, write func(io.Writer) error) (err error) {
	var packer io.WriteCloser
	switch Compression(path) {
	case ".gz":
		packer, err = gzip.NewWriterLevel(w, gzip.DefaultCompression)
	case ".zst":
		packer, err = zstd.NewWriter(w)
	default:
		return write(w)
	}
	if err != nil {
		return err
	}
	if err := write(packer); err != nil {
		return err
	}
	return packer.Close()
}
