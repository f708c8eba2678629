package batch

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"sync"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/perm/board"
)

// SearchOptions say how to search, and what to show of it.
type SearchOptions struct {
	Method       search.Method
	MaxNodes     uint64
	Notation     board.Notation
	Steps, Trace bool
}

type searching struct {
	SearchOptions
	format output.Format
	alone  sync.Mutex // held by a search that may need gigabytes
}

// Search returns the question that runs a textbook search on a board.
func Search(format output.Format, metric board.Metric, options SearchOptions) Question {
	o := &searching{SearchOptions: options, format: format}
	b := Batch{NewAnswerer: o.answerer, Header: record.SearchHeader(metric), Weight: pipeline.Full, Inline: o.Trace}
	if o.Method == (search.Method{Algorithm: search.IDAStar, Heuristic: search.Manhattan}) {
		b.Weight /= 64 // it takes only microseconds
	}
	return b
}

func (o *searching) answerer(w io.Writer) Answerer {
	if o.format != output.Text {
		w = os.Stderr
	}
	var searcher *search.Searcher
	return func(ctx context.Context, dst []byte, items []input.Item) ([]byte, error) {
		it := &items[0]
		if searcher == nil || searcher.Goal() != it.Solver.Goal() {
			searcher = search.New(it.Solver.Goal(), it.Solver.Metric(), o.Method)
			searcher.MaxNodes = o.MaxNodes
		}
		result, err := o.run(ctx, searcher, it.Board, w)
		if err != nil {
			return dst, err
		}
		found, err := record.NewSearch(ctx, it.Solver, it.Board, o.Method, result, o.Notation)
		if o.Steps && result.Solvable && err == nil {
			found.Steps, err = record.Steps(it.Board, result.Moves, found.Metric)
		}
		switch {
		case err != nil:
			return dst, err
		case o.format == output.Text:
			likely, err := likelyGoal(ctx, it, found.Solvable)
			return append(dst, report.Search(found, o.Notation, searcher.Estimate, likely)...), err
		case o.format == output.CSV:
			return record.AppendCSV(dst, found.Fields()...), nil
		case o.format == output.Moves:
			return append(dst, *cmp.Or(found.Solution, new("unsolvable"))...), nil
		}
		return record.AppendJSON(dst, found)
	}
}

func (o *searching) run(ctx context.Context, searcher *search.Searcher, b board.Board, trace io.Writer) (search.Result, error) {
	if search.Workers(o.Method.Algorithm, b.Size()) == 1 {
		o.alone.Lock()
		defer o.alone.Unlock()
	}
	if !o.Trace {
		return searcher.Search(ctx, b)
	}
	lines := bufio.NewWriter(trace)
	searcher.Trace = report.Trace(lines)
	result, err := searcher.Search(ctx, b)
	return result, cmp.Or(lines.Flush(), err)
}
