package input

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/perm/board"
)

// An opened is a file that is ready to be read.
type opened struct {
	*board.Reader
	Metadata
	close func() error
}

// unpack returns the records of a file, going by its name. With it, whatever slidedb writes
// boards into can be read back.
func (s *Source) unpack(ctx context.Context, f *os.File, beforeWait func()) (o opened, err error) {
	info, err := f.Stat()
	if err != nil {
		return o, err
	}
	ending, regular := output.Compression(s.Path), info.Mode().IsRegular()
	if output.FormatOf(s.Path) == output.Parquet {
		if ending != "" || !regular {
			return o, errors.New("a Parquet file is read from its end: it cannot be compressed as a whole, or come through a pipe")
		}
		return openParquet(ctx, f, info.Size(), s.Screen.Track("Reading"))
	}

	in := &patientReader{ctx: ctx, in: f, mayBlock: !regular, beforeWait: beforeWait, onStall: s.onStall}
	if regular {
		in.in = &trackedReader{in: f, size: uint64(info.Size()), progress: s.Screen.Track("Reading")}
	}
	text := io.NopCloser(in)
	switch ending {
	case ".gz":
		text, err = gzip.NewReader(in)
	case ".zst":
		var decoder *zstd.Decoder
		decoder, err = zstd.NewReader(in, zstd.WithDecoderConcurrency(1))
		text = decoder.IOReadCloser()
	}
	if errors.Is(err, io.EOF) {
		err = errors.New("the file is empty")
	}
	if err != nil {
		return o, err
	}
	o.close = text.Close
	if regular && ending != "" {
		o.Reader = board.NewReader(fullReader{ctx, text})
	} else {
		o.Reader = board.NewReader(text)
	}
	return o, nil
}

// A fullReader fills every buffer, as a file does and a decompressor does not. That is how a
// board.Reader knows that it can look at the next line without waiting.
type fullReader struct {
	ctx context.Context
	in  io.Reader
}

func (r fullReader) Read(p []byte) (n int, err error) {
	// Unlike io.ReadFull, this keeps the end of a file apart from that of one which is cut off.
	for err = r.ctx.Err(); n < len(p) && err == nil; {
		var more int
		more, err = r.in.Read(p[n:])
		n += more
	}
	return n, err
}
