package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) sampleCommand() *cobra.Command {
	var options lookup.SampleOptions
	var table tableFlags
	var out outputFlags
	var notation board.Notation
	var picture pictureFlag
	var exclude inputFlags
	cmd := &cobra.Command{
		Use:   "sample",
		Short: "Draw random boards, at an exact distance if you like",
		Long: `Draw distinct boards uniformly from those that fit. A seed gives the same boards
on every platform and in every release.

Past 12 cells, a board drawn with --distance is proved to be at that distance, but
some are likelier than others.`,
		Example: `  slidedb sample --count 10 --distance 18..24 --seed 7
  slidedb sample --count 5 --unsolvable --format csv
  slidedb sample --count 12 --distance 4..8 --picture exam.tex -o key.csv
  slidedb sample --count 25 --even --distance 4..28
  slidedb sample --size 4x4 --count 1000 -o solved.parquet`,
		Args: noArguments,
	}
	table.add(cmd)
	table.addEffort(cmd)
	notationFlag(cmd, &notation)
	out.add(cmd, output.JSON, output.JSONL, output.CSV, output.Parquet)
	table.addPreload(cmd)
	picture.add(cmd, "the boards, numbered and under their goal,")
	distanceFlag(cmd, &options.Distance, "only boards at this distance, or in this range")
	numberFlag(cmd, &options.Count, "count", 1, "draw `N` boards")
	cmd.Flags().BoolVar(&options.Unsolvable, "unsolvable", false, "only boards that cannot reach the goal")
	cmd.Flags().BoolVar(&options.Even, "even", false, "spread the boards evenly over the distances, nearest first")
	cmd.Flags().BoolVar(&options.BlankHome, "blank-home", false, "only boards with the blank where the goal has it")
	cmd.Flags().StringArrayVar(&exclude.files, "exclude", nil, "leave out the boards of this `FILE` (repeatable; - is stdin)")
	numberFlag(cmd, &options.Seed, "seed", 0, "draw the boards of this `SEED` (default: a new one each time)")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		to, err := a.target(out, append(exclude.files, table.db)...)
		if err != nil {
			return err
		}
		solver, err := a.solver(table)
		if err != nil {
			return err
		}
		sheet, err := a.pictureFile(picture, out, append(exclude.files, table.db)...)
		if err = cmp.Or(err, sheet.CheckSheet(solver.Goal().Size(), options.Count)); err != nil {
			return err
		}
		if len(exclude.files) > 0 {
			table.size = solver.Goal().Size()
			if options.Exclude, err = a.boardsOf(cmd.Context(), exclude, table); err != nil {
				return fmt.Errorf("--exclude: %w", err)
			}
		}
		if !cmd.Flags().Changed("seed") {
			options.Seed = rand.Uint64()
		}
		options.Progress = a.screen.Track("Drawing")
		boards, err := solver.Sample(cmd.Context(), options)
		if err != nil {
			return err
		}
		if err := sheet.Sheet(solver.Goal(), boards); err != nil {
			return err
		}
		a.sampleNotice(to, solver.Goal())
		if to.Format != output.Text {
			question := batch.Solve(to.Format, record.SolveOptions{})
			return question.All(cmd.Context(), to, batch.ListedIn(notation, solver, boards, &a.screen))
		}
		return batch.Boards(cmd.Context(), to, boards)
	}
	return cmd
}

// boardsOf returns every board of some files.
func (a *app) boardsOf(ctx context.Context, files inputFlags, table tableFlags) ([]board.Board, error) {
	in, err := a.source(files, table)
	if err != nil {
		return nil, err
	}
	return in.Boards(ctx)
}

// sampleNotice names the goal beside a list that has no place for it: on the screen, or where
// whatever reads the boards back would take them for another.
func (a *app) sampleNotice(to output.Target, goal board.Board) {
	switch {
	case to.Format == output.Text && to.IsTerminal():
		a.screen.Warn("%s", report.Goal(goal))
	case to.Format == output.Text && goal != goal.Size().Standard():
		a.screen.Warn("These boards do not say that their goal is %s. To keep it, use --format jsonl.", report.GoalName(goal))
	}
}
