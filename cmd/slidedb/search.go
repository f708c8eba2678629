package main

import (
	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) searchCommand() *cobra.Command {
	var f batchFlags
	o := batch.SearchOptions{Method: search.Method{Algorithm: search.AStar, Heuristic: search.Manhattan}}
	cmd := &cobra.Command{
		Use:   "search [BOARD]",
		Short: "Run a textbook search, beside the true optimum",
		Long: `Solve a board by BFS, DFS, iterative deepening, greedy best-first, A* or IDA*,
without a table, and show the effort and how the result compares with the optimum.`,
		Example: `  slidedb search 724506831 --heuristic misplaced
  slidedb search 283164705 --goal spiral --trace
  slidedb search -i boards.txt --algorithm idastar --format csv`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			return a.answer(cmd.Context(), f, arguments, func(format output.Format, metric board.Metric) (batch.Question, error) {
				o.Method, o.Notation = search.NewMethod(o.Method.Algorithm, o.Method.Heuristic), f.notation
				return batch.Search(format, metric, o), nil
			})
		},
	}
	f.add(cmd, output.JSON, output.JSONL, output.CSV, output.Moves)
	enumFlag(cmd, &o.Method.Algorithm, "algorithm", "", search.Algorithms())
	enumFlag(cmd, &o.Method.Heuristic, "heuristic", "for greedy, astar and idastar: ", search.Heuristics())
	maxNodesFlag(cmd, &o.MaxNodes)
	cmd.Flags().BoolVar(&o.Steps, "steps", false, "draw each board on the way, with g, h and f")
	cmd.Flags().BoolVar(&o.Trace, "trace", false, "print the expansions in order (to stderr, unless the format is text)")
	return cmd
}

func maxNodesFlag(cmd *cobra.Command, value *uint64) {
	numberFlag(cmd, value, "max-nodes", 0, "give up after generating `N` nodes (default: 10 million, or fewer past 16 cells; 1 billion for ids and idastar)")
}
