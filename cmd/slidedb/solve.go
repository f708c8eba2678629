package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) solveCommand() *cobra.Command {
	var f batchFlags
	var options record.SolveOptions
	var scramble string
	var picture pictureFlag
	cmd := &cobra.Command{
		Use:   "solve [BOARD]",
		Short: "Print a shortest solution",
		Long: `Print a solution of a board, or say why there is none. Up to 16 cells it is
optimal. Past that, to 128x128, it comes with a lower bound, and is called optimal
only if that is proved.

Write the board any way you like: nine digits, a list, nested lists, rows with
/ between them. With no board and no -i, boards are read from stdin.`,
		Example: `  slidedb solve 867254301
  slidedb solve '[[2,8,3],[1,6,4],[7,0,5]]' --goal spiral --steps
  slidedb solve '14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3' --goal blank-first
  slidedb solve 182043765 --steps --picture steps.svg
  slidedb solve --size 4x4 --scramble 'L3 U2 R D'
  slidedb solve -i boards.txt -o solved.csv`,
	}
	f.add(cmd, output.JSON, output.JSONL, output.CSV, output.Moves, output.Length, output.Parquet)
	f.in.addKeep(cmd)
	f.table.addPreload(cmd)
	picture.add(cmd, "the board, or with --steps its solution,")
	cmd.Flags().BoolVar(&options.Steps, "steps", false, "show every board on the way")
	cmd.Flags().BoolVar(&options.All, "all", false, "list every optimal solution")
	cmd.Flags().StringVar(&scramble, "scramble", "", "solve the board that these `MOVES` reach from the goal")

	ask := func(format output.Format, metric board.Metric) (batch.Question, error) {
		switch bare := format == output.Length || format == output.Parquet; {
		case options.Steps && (bare || format == output.Moves):
			return nil, fmt.Errorf("--format %s has no place for --steps", format)
		case options.All && bare:
			return nil, fmt.Errorf("--format %s has no place for --all", format)
		}
		file, err := a.pictureFile(picture, f.out, append(f.in.paths(), f.table.db)...)
		if err != nil {
			return nil, err
		}
		return file.Solve(options, func(o record.SolveOptions) batch.Question { return batch.Solve(format, metric, o) }), nil
	}
	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		if !cmd.Flags().Changed("scramble") {
			return a.answer(cmd.Context(), f, arguments, ask)
		} else if len(arguments)+len(f.in.files) > 0 {
			return errors.New("--scramble stands for the board, so give no other; put quotes around moves with spaces")
		}
		return a.answerOne(cmd.Context(), f, ask, func(in *input.Source) (input.Item, error) { return scrambled(in.Choice, scramble, f.notation) })
	}
	return cmd
}

// scrambled returns the board that the moves of --scramble reach.
func scrambled(choice tables.Choice, scramble string, notation board.Notation) (it input.Item, err error) {
	if it.Solver, err = choice.Default(); err != nil {
		return it, err
	}
	goal := it.Solver.Goal()
	moves, err := notation.Parse(goal, scramble)
	if err == nil {
		it.Board, _ = moves.Play(goal)
		return it, nil
	}
	advice := fmt.Sprintf("it is played from the goal of %v (--size, --goal) in %v notation (--notation)", goal.Size(), notation)
	for _, other := range board.Notations() {
		if _, err := other.Parse(goal, scramble); err == nil {
			advice = fmt.Sprint("it can be played with --notation ", other)
		}
	}
	return it, fmt.Errorf("--scramble: %w; %s", err, advice)
}
