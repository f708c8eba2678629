package main

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) sampleCommand() *cobra.Command {
	var options lookup.SampleOptions
	cmd := &cobra.Command{
		Use:   "sample",
		Short: "Draw random boards, at an exact distance if you like",
		Long: `Draw distinct boards uniformly from those that fit. A seed gives the same boards
on every platform and in every release.`,
		Example: `  slidedb sample --count 10 --distance 18..24 --seed 7
  slidedb sample --count 5 --unsolvable --format csv`,
		Args: noArguments,
	}
	a.tableFlags(cmd)
	a.notationFlag(cmd)
	a.resultFlags(cmd, jsonFormat, jsonlFormat, csvFormat)
	a.preloadFlag(cmd)
	distance := distanceFlag(cmd, "only boards at this distance, or in this range")
	numberFlag(cmd, &options.Count, "count", 1, "draw `N` boards")
	cmd.Flags().BoolVar(&options.Unsolvable, "unsolvable", false, "only boards that cannot reach the goal")
	numberFlag(cmd, &options.Seed, "seed", 0, "draw the boards of this `SEED` (default: a new one each time)")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		table, err := a.table(cmd.Context())
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("seed") {
			options.Seed = rand.Uint64()
		}
		options.Distance, options.Progress = distance(), a.bar.track("Scanning")
		boards, err := table.Sample(cmd.Context(), options)
		if err != nil {
			return err
		}
		return a.printSample(cmd.Context(), table, boards)
	}
	return cmd
}

func (a *app) printSample(ctx context.Context, table *lookup.Table, boards []board.Board) error {
	if a.format != textFormat {
		return a.answerAll(ctx, a.solveBatch(record.SolveOptions{}), func(_ context.Context, p *pipeline) (err error) {
			for i := 0; i < len(boards) && err == nil; i++ {
				err = p.add("", item{board: boards[i], table: table})
			}
			return err
		})
	}
	if a.output == "" && isTerminal(os.Stdout) { // beside the list and not in it, which stays a board a line
		a.warn("%s", report.Goal(table.Goal()))
	}
	return a.write(func(w io.Writer) error {
		lines := bufio.NewWriter(w)
		for _, b := range boards {
			if _, err := lines.Write(append(b.Append(lines.AvailableBuffer()), '\n')); err != nil {
				return err
			}
		}
		return cmp.Or(lines.Flush(), context.Cause(ctx))
	})
}
