package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/illustrate"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

func (a *app) searchCommand() *cobra.Command {
	var f batchFlags
	var o batch.SearchOptions
	var conventions search.Conventions
	var picture pictureFlag
	algorithm, heuristic := search.AStar, search.Manhattan
	cmd := &cobra.Command{
		Use:   "search [BOARD]",
		Short: "Run a textbook search, beside the true optimum",
		Long: `Solve a board by BFS, DFS, iterative deepening, uniform-cost, greedy best-first,
A* or IDA*, without a table, and show the effort and how the result compares with
the optimum. It can list each step of the search, and draw its tree.`,
		Example: `  slidedb search 724506831 --heuristic misplaced
  slidedb search 283164705 --goal spiral --picture tree.svg
  slidedb search 724506831 --order LURD --ties oldest --trace --expansions 5
  slidedb search -i boards.txt --algorithm idastar --format csv`,
	}
	f.add(cmd, output.JSON, output.JSONL, output.CSV, output.Moves)
	enumFlag(cmd, &algorithm, "algorithm", "", search.Algorithms())
	enumFlag(cmd, &heuristic, "heuristic", "for greedy, astar and idastar: ", search.Heuristics())
	conventionFlags(cmd, &conventions)
	limitFlags(cmd, &o.Limits)
	cmd.Flags().BoolVar(&o.Steps, "steps", false, "draw each board on the way, with g, h and f")
	cmd.Flags().BoolVar(&o.Trace, "trace", false, "print each expansion and its open list (to stderr for csv and moves); in JSON, the whole tree")
	numberFlag(cmd, &o.Expansions, "expansions", 0, "show only the first `N` expansions in the trace and the picture")
	picture.add(cmd, "the tree", illustrate.DOT)

	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		switch limited := cmd.Flags().Changed("expansions"); {
		case limited && o.Expansions == 0:
			return errors.New("--expansions must be at least 1")
		case limited && !o.Trace && picture.path == "":
			return errors.New("--expansions limits what --trace or --picture shows, so add one; to end the search, use --max-nodes")
		}
		if err := a.checkConventions(conventions, algorithm); err != nil {
			return err
		}
		o.Method = search.NewMethod(algorithm, heuristic, conventions)
		o.Limits.MaxTime = f.table.giveUp
		file, err := a.pictureFile(picture, f.out, append(f.in.paths(), f.table.db)...)
		if err != nil {
			return err
		}
		return a.answer(cmd.Context(), f, arguments, func(format output.Format) (batch.Question, error) {
			return file.Search(format, o), nil
		})
	}
	return cmd
}
