package batch

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
)

// SearchOptions say how to search, and what to show of it.
type SearchOptions struct {
	Method       search.Method
	Limits       search.Limits
	Steps, Trace bool
	Expansions   uint64 // how many the trace shows; 0 for all
}

type searching struct {
	SearchOptions
	format output.Format
	alone  sync.Mutex // held by a search that may need gigabytes
}

// Search returns the question that runs a textbook search on a board.
func Search(format output.Format, options SearchOptions) Question {
	o := &searching{SearchOptions: options, format: format}
	header := strings.Join(record.SearchColumns(o.Method.Conventions), ",")
	b := Batch{NewAnswerer: o.answerer, Header: header, Weight: pipeline.Full, Inline: o.Trace}
	if o.Method.Algorithm == search.IDAStar && o.Method.Heuristic == search.Manhattan {
		b.Weight /= 64 // it takes only microseconds
	}
	return b
}

// listsTree reports whether the trace is part of the record.
func (o *searching) listsTree() bool {
	return o.Trace && (o.format == output.JSON || o.format == output.JSONL)
}

func (o *searching) answerer(w io.Writer) Answerer {
	if o.format != output.Text {
		w = os.Stderr // a trace keeps out of the way of data
	}
	var searcher *search.Searcher
	var solver *lookup.Solver // whose goal and metric the searcher has
	return func(ctx context.Context, dst []byte, items []input.Item) ([]byte, error) {
		it := &items[0]
		if it.Solver != solver {
			solver = it.Solver
			searcher = search.New(solver.Goal(), solver.Metric(), o.Method)
			searcher.Limits = o.Limits
		}
		result, err := o.run(ctx, searcher, it, w)
		if err != nil {
			return dst, err
		}
		found, err := o.record(ctx, it, result)
		switch {
		case err != nil:
			return dst, err
		case o.format == output.Text:
			likely, err := likelyGoal(ctx, it, found.Solvable)
			return append(dst, report.Search(found, searcher.Estimate, likely)...), err
		case o.format == output.CSV:
			return record.AppendCSV(dst, found.Fields()...), nil
		case o.format == output.Moves:
			return append(dst, *cmp.Or(found.Solution, new("unsolvable"))...), nil
		}
		return record.AppendJSON(dst, found)
	}
}

// run searches, and writes any trace that is text to w.
func (o *searching) run(ctx context.Context, searcher *search.Searcher, it *input.Item, w io.Writer) (search.Result, error) {
	if o.Method.Algorithm.RunsAlone(it.Board.Size()) {
		o.alone.Lock()
		defer o.alone.Unlock()
	}
	if o.Trace && !o.listsTree() {
		lines := bufio.NewWriter(w)
		searcher.Trace = report.Trace(lines, o.Method, it.Solver.Metric(), it.Notation, o.Expansions)
		result, err := searcher.Search(ctx, it.Board)
		if result.Expanded > 0 && o.format == output.Text {
			fmt.Fprintln(lines)
		}
		return result, cmp.Or(lines.Flush(), err)
	}
	searcher.Trace = search.Trace{Tree: o.Trace, Expansions: o.Expansions}
	result, err := searcher.Search(ctx, it.Board)
	if errors.Is(err, search.ErrTreeSize) {
		err = fmt.Errorf("%w; list the first few with --expansions", err)
	}
	return result, err
}

func (o *searching) record(ctx context.Context, it *input.Item, result search.Result) (record.Search, error) {
	found, err := record.NewSearch(ctx, it.Solver, it.Board, o.Method, result, it.Notation)
	if err != nil {
		return found, err
	}
	if o.listsTree() {
		found.AddTree(result.Tree)
	}
	if o.Steps && result.Solvable {
		found.Steps, err = record.Steps(it.Board, result.Moves, found.Metric)
	}
	return found, err
}
