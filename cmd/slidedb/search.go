package main

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"os"
	"sync"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/search"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

type searchOptions struct {
	method       search.Method
	maxNodes     uint64
	steps, trace bool
	alone        sync.Mutex // held by a search that may need gigabytes
}

func (a *app) searchCommand() *cobra.Command {
	o := &searchOptions{method: search.Method{Algorithm: search.AStar, Heuristic: search.Manhattan}}
	cmd := &cobra.Command{
		Use:   "search [BOARD]",
		Short: "Run a textbook search, beside the true optimum",
		Long: `Solve a board by BFS, DFS, iterative deepening, greedy best-first, A* or IDA*,
without the table, and show the effort and how the result compares with the optimum.`,
		Example: `  slidedb search 724506831 --heuristic misplaced
  slidedb search 283164705 --goal spiral --trace
  slidedb search -i boards.txt --algorithm idastar --format csv`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			o.method = search.NewMethod(o.method.Algorithm, o.method.Heuristic)
			b := batch{header: record.SearchHeader, chunkLen: 1, inline: o.trace}
			if o.method == (search.Method{Algorithm: search.IDAStar, Heuristic: search.Manhattan}) {
				b.chunkLen = 64 // it takes only microseconds
			}
			b.newAnswerer = func(ctx context.Context, w io.Writer) answerer { return a.searchAnswerer(ctx, w, o) }
			return a.answer(cmd.Context(), arguments, b)
		},
	}
	a.tableFlags(cmd)
	a.notationFlag(cmd)
	a.inputFlag(cmd, "read boards from this `FILE`")
	a.resultFlags(cmd, jsonFormat, jsonlFormat, csvFormat, movesFormat)
	enumFlag(cmd, &o.method.Algorithm, "algorithm", "", search.Algorithms())
	enumFlag(cmd, &o.method.Heuristic, "heuristic", "for greedy, astar and idastar: ", search.Heuristics())
	maxNodesFlag(cmd, &o.maxNodes)
	cmd.Flags().BoolVar(&o.steps, "steps", false, "draw each board on the way, with g, h and f")
	cmd.Flags().BoolVar(&o.trace, "trace", false, "print the expansions in order (to stderr, unless the format is text)")
	return cmd
}

func maxNodesFlag(cmd *cobra.Command, value *uint64) {
	numberFlag(cmd, value, "max-nodes", 0, "give up after generating `N` nodes (default: 10 million; 1 billion for ids and idastar)")
}

func (a *app) searchAnswerer(ctx context.Context, w io.Writer, o *searchOptions) answerer {
	if a.format != textFormat {
		w = os.Stderr
	}
	var searcher *search.Searcher
	return func(dst []byte, table *lookup.Table, b board.Board) ([]byte, error) {
		if searcher == nil || searcher.Goal() != table.Goal() {
			searcher = search.New(table.Goal(), o.method)
			searcher.MaxNodes = o.maxNodes
		}
		result, err := o.run(ctx, searcher, b, w)
		if err != nil {
			return dst, err
		}
		found, err := record.NewSearch(table, b, o.method, result, a.notation)
		if o.steps && result.Solvable {
			found.Steps = result.Moves.Steps(b)
		}
		switch {
		case err != nil:
			return dst, err
		case a.format == textFormat:
			return append(dst, report.Search(found, result.Moves, a.notation, searcher.Estimate)...), nil
		case a.format == csvFormat:
			return record.AppendCSV(dst, found.Fields()...), nil
		case a.format == movesFormat:
			return append(dst, *cmp.Or(found.Solution, new("unsolvable"))...), nil
		}
		return record.AppendJSON(dst, found)
	}
}

func (o *searchOptions) run(ctx context.Context, searcher *search.Searcher, b board.Board, trace io.Writer) (search.Result, error) {
	if search.Workers(o.method.Algorithm, b.Size()) == 1 {
		o.alone.Lock()
		defer o.alone.Unlock()
	}
	if !o.trace {
		return searcher.Search(ctx, b)
	}
	lines := bufio.NewWriter(trace)
	searcher.Trace = report.Trace(lines)
	result, err := searcher.Search(ctx, b)
	return result, cmp.Or(lines.Flush(), err)
}
