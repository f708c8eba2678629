// Package export writes a whole table, or chosen boards of any size, as CSV, TSV,
// JSON Lines, Parquet or bytes.
package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"

	"github.com/destel/rill"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Format is a kind of file.
type Format string

// The formats.
const (
	CSV     Format = "csv"
	TSV     Format = "tsv"
	JSONL   Format = "jsonl"
	Parquet Format = "parquet" // typed columns, zstd; slidedb.size, .goal, .notation and .metric in the metadata
	Bytes   Format = "bytes"   // one distance a rank with no header, 255 if unsolvable
)

// Options says what to write. The zero Options give every solvable board as CSV,
// with the columns board, distance and move. Unless Columns are chosen, goal, metric and notation
// follow those where they are not the defaults.
type Options struct {
	Format            Format
	Columns           []string      // from those that Columns lists
	Distance          *lookup.Range // the solvable boards to keep; nil for all
	IncludeUnsolvable bool
	Notation          board.Notation
	Progress          lookup.Progress
}

// An encoder turns rows into one format.
type encoder interface {
	// add may run beside other calls, for other Rows.
	add(rows *Rows, r *row)
	write(rows *Rows) error

	// chunkLen is how many ranks of a table to encode at a time.
	chunkLen() uint64
	// encode is add for such a chunk, and may run beside other calls. The functions that it
	// returns write the rows out, and are called one at a time, in order.
	encode(rows func(visit func(*row)) error) (write func() error, err error)

	// close ends the file, given what all its rows share.
	close(shared) error
}

// mostWorkers bounds the chunks that are in memory at once.
const mostWorkers = 16

// Write streams the rows of a complete table to w in order of rank, working on all cores in
// bounded memory. It writes nothing if the options are wrong, and past 12 cells, where it
// fails with board.ErrTooLarge. A Writer takes boards of any size.
func Write(ctx context.Context, w io.Writer, source lookup.Source, options Options) error {
	solver := source.Solver()
	if err := options.Check(); err != nil {
		return err
	}
	table, err := solver.Table(ctx)
	if err != nil {
		return err
	}
	size := solver.Goal().Size()
	if len(options.Columns) == 0 && options.Format != Bytes {
		options.Columns = append(DefaultColumns(), unusual(solver, options.Notation)...)
	}
	columns, out, err := options.open(w, size, nil, false)
	if err != nil {
		return err
	}
	options.IncludeUnsolvable = options.IncludeUnsolvable || options.Format == Bytes
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	starts := rill.Generate(func(send func(uint64), _ func(error)) {
		for from := uint64(0); from < size.Count() && ctx.Err() == nil; from += out.chunkLen() {
			send(from)
		}
	})
	encode := func(from uint64) (write func() error, err error) {
		r := &row{}
		r.prepare(solver, &options, columns)
		to := min(from+out.chunkLen(), size.Count())
		return out.encode(func(visit func(*row)) error { return r.each(ctx, table, from, to, visit) })
	}
	var written uint64
	for chunk := range rill.OrderedMap(starts, min(runtime.GOMAXPROCS(0), mostWorkers), encode) {
		err := cmp.Or(chunk.Error, context.Cause(ctx))
		if err == nil {
			err = chunk.Value()
		}
		written = min(written+out.chunkLen(), size.Count())
		if err != nil {
			fail(err) // and go on until the workers have stopped
		} else if options.Progress != nil {
			options.Progress(written, size.Count())
		}
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return out.close(sharedBy(solver, options.Notation))
}

// Check returns the error that Write would give for these options, if any.
func (o Options) Check() error {
	_, _, err := o.open(io.Discard, board.MustParse("1 2/3 0").Size(), nil, false)
	return err
}

// open begins a file. With gaps, any value may be missing.
func (o *Options) open(w io.Writer, size board.Size, extra []string, gaps bool) (columns []column, out encoder, err error) {
	if columns, err = chooseColumns(o.Columns, size); err != nil {
		return nil, nil, err
	}
	columns = append(extraColumns(extra), columns...)
	switch o.Format {
	case "", CSV:
		out, err = newDelimited(w, columns, ',')
	case TSV:
		out, err = newDelimited(w, columns, '\t')
	case JSONL:
		out = newJSONLines(w, columns)
	case Parquet:
		out, err = newParquet(w, columns, gaps)
	case Bytes:
		columns, out = nil, newBytes(w)
		if len(o.Columns) > 0 || o.Distance != nil {
			err = errors.New("the bytes format is one distance for every rank, so it takes no columns and no distance")
		}
	default:
		err = fmt.Errorf("%.40q is not a format: choose csv, tsv, jsonl, parquet or bytes", o.Format)
	}
	return columns, out, err
}
