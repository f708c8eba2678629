package main

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) sampleCommand() *cobra.Command {
	var options lookup.SampleOptions
	var table tableFlags
	var out outputFlags
	var notation board.Notation
	cmd := &cobra.Command{
		Use:   "sample",
		Short: "Draw random boards, at an exact distance if you like",
		Long: `Draw distinct boards uniformly from those that fit. A seed gives the same boards
on every platform and in every release.`,
		Example: `  slidedb sample --count 10 --distance 18..24 --seed 7
  slidedb sample --count 5 --unsolvable --format csv`,
		Args: noArguments,
	}
	table.add(cmd)
	table.addEffort(cmd)
	notationFlag(cmd, &notation)
	out.add(cmd, output.JSON, output.JSONL, output.CSV)
	table.addPreload(cmd)
	distanceFlag(cmd, &options.Distance, "only boards at this distance, or in this range")
	numberFlag(cmd, &options.Count, "count", 1, "draw `N` boards")
	cmd.Flags().BoolVar(&options.Unsolvable, "unsolvable", false, "only boards that cannot reach the goal")
	numberFlag(cmd, &options.Seed, "seed", 0, "draw the boards of this `SEED` (default: a new one each time)")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		to, err := a.target(out, table.db)
		if err != nil {
			return err
		}
		solver, err := a.solver(table)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("seed") {
			options.Seed = rand.Uint64()
		}
		options.Progress = a.screen.Track("Scanning")
		boards, err := solver.Sample(cmd.Context(), options)
		if err != nil {
			return err
		}
		return a.printSample(cmd.Context(), to, solver, boards, notation)
	}
	return cmd
}

func (a *app) printSample(ctx context.Context, to output.Target, solver *lookup.Solver, boards []board.Board, notation board.Notation) error {
	if to.Format != output.Text {
		return batch.Solve(to.Format, solver.Metric(), record.SolveOptions{Notation: notation}).All(ctx, to, input.Feed{Screen: &a.screen, Describe: describe,
			Each: func(_ context.Context, _ func(), visit func(input.Item) error) (err error) {
				for i := 0; i < len(boards) && err == nil; i++ {
					err = visit(input.Item{Board: boards[i], Solver: solver})
				}
				return err
			}})
	}
	if to.IsTerminal() { // beside the list and not in it, which stays a board a line
		a.screen.Warn("%s", report.Goal(solver.Goal()))
	}
	return to.Write(func(w io.Writer) error {
		lines := bufio.NewWriter(w)
		for _, b := range boards {
			if _, err := lines.Write(append(b.Append(lines.AvailableBuffer()), '\n')); err != nil {
				return err
			}
		}
		return cmp.Or(lines.Flush(), context.Cause(ctx))
	})
}
