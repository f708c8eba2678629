// Package export writes a table out as CSV, TSV, JSON Lines, Parquet or bytes.
package export

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"

	"github.com/sourcegraph/conc/stream"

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
	Parquet Format = "parquet" // typed columns, zstd; slidedb.size and slidedb.goal in the metadata
	Bytes   Format = "bytes"   // one distance a rank with no header, 255 if unsolvable
)

// Options says what to write. The zero Options give every solvable board as CSV,
// with the columns board, distance and move.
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
	// chunkLen is how many ranks to encode at a time.
	chunkLen() uint64
	// encode may run beside other calls. The functions that it returns write the
	// rows out, and are called one at a time, in order.
	encode(rows func(visit func(*row)) error) (write func() error, err error)
	close() error
}

// Write streams the table's rows to w in order of rank, working on all cores in
// bounded memory. It writes nothing if the options are wrong.
func Write(ctx context.Context, w io.Writer, table *lookup.Table, options Options) error {
	out, err := newEncoder(w, table.Goal(), &options)
	if err != nil {
		return err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	puzzle, total := board.NewPuzzle(table.Goal()), table.Goal().Size().Count()
	chunks := stream.New().WithMaxGoroutines(min(runtime.GOMAXPROCS(0), 16))
	for from := uint64(0); from < total && ctx.Err() == nil; from += out.chunkLen() {
		to := min(from+out.chunkLen(), total)
		chunks.Go(func() stream.Callback {
			r := &row{table: table, puzzle: &puzzle, notation: options.Notation}
			write, err := out.encode(func(visit func(*row)) error { return r.each(ctx, from, to, &options, visit) })
			return func() {
				if err == nil && ctx.Err() == nil {
					err = write()
				}
				if err != nil {
					fail(err)
				} else if options.Progress != nil {
					options.Progress(to, total)
				}
			}
		})
	}
	if chunks.Wait(); ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return out.close()
}

// Check returns the error that Write would give for these options, if any.
func (o Options) Check() error {
	_, err := newEncoder(io.Discard, board.MustParse("1 2/3 0"), &o)
	return err
}

func newEncoder(w io.Writer, goal board.Board, options *Options) (encoder, error) {
	columns, err := chooseColumns(options.Columns, goal.Size())
	if err != nil {
		return nil, err
	}
	switch options.Format {
	case "", CSV:
		return newDelimited(w, columns, ',')
	case TSV:
		return newDelimited(w, columns, '\t')
	case JSONL:
		return newJSONLines(w, columns), nil
	case Parquet:
		return newParquet(w, columns, goal, options.Notation), nil
	case Bytes:
		if len(options.Columns) > 0 || options.Distance != nil {
			return nil, errors.New("the bytes format is one distance for every rank, so it takes no columns and no distance")
		}
		options.IncludeUnsolvable = true
		return newBytes(w), nil
	}
	return nil, fmt.Errorf("%.40q is not a format: choose csv, tsv, jsonl, parquet or bytes", options.Format)
}

// A row is one board, with what its columns need.
type row struct {
	table    *lookup.Table
	puzzle   *board.Puzzle
	notation board.Notation
	moves    board.Moves // scratch
	err      error       // from a column

	rank     uint64
	board    board.Board
	solvable bool
	distance int
	best     board.Move
}

// each makes r each wanted row among the ranks from up to to, and visits it.
func (r *row) each(ctx context.Context, from, to uint64, options *Options, visit func(*row)) error {
	for r.rank, r.board = range r.table.Goal().Size().Boards(from) {
		if r.rank == to || r.err != nil {
			break
		}
		if r.rank%1024 == 0 && ctx.Err() != nil {
			return context.Cause(ctx)
		}
		var err error
		r.best, r.distance, err = r.table.BestMove(r.board)
		switch r.solvable = err == nil; {
		case r.solvable && (options.Distance == nil || options.Distance.Contains(r.distance)):
			visit(r)
		case r.solvable:
		case !errors.Is(err, lookup.ErrUnsolvable):
			return err
		case options.IncludeUnsolvable:
			visit(r)
		}
	}
	return r.err
}
