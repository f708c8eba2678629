package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

func (a *app) solveCommand() *cobra.Command {
	f := batchFlags{keepsBest: true}
	var options record.SolveOptions
	var moves movesFlags
	var picture pictureFlag
	cmd := &cobra.Command{
		Use:   "solve [BOARD]",
		Short: "Print a shortest solution",
		Long: `Print a solution of a board, or say why there is none. Up to 16 cells it is
optimal; in multi-tile moves, up to 12 cells and on 4x4. Otherwise, to 128x128, it
comes with a lower bound, and is called optimal only if that is proved. --optimal
searches for the proof, and Ctrl-C or --give-up ends a search with the best
solution and bound so far.

Write the board any way you like: nine digits, a list, nested lists, rows with
/ between them. With no board and no -i, boards are read from stdin.`,
		Example: `  slidedb solve 867254301
  slidedb solve '[[2,8,3],[1,6,4],[7,0,5]]' --goal spiral --steps
  slidedb solve '14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3' --goal blank-first
  slidedb solve 182043765 --steps --picture steps.svg
  slidedb solve --size 4x4 --scramble 'L3 U2 R D'
  slidedb solve --size 4x4 --solved-by 'U L D R2' --metric multi-tile
  slidedb solve -i boards.txt -o solved.csv`,
	}
	f.add(cmd, output.JSON, output.JSONL, output.CSV, output.Moves, output.Length, output.Parquet)
	f.in.addKeep(cmd)
	f.table.addPreload(cmd)
	picture.add(cmd, "the board, or with --steps its solution,")
	cmd.Flags().BoolVar(&options.Steps, "steps", false, "show every board on the way")
	cmd.Flags().BoolVar(&options.All, "all", false, "list every optimal solution")
	moves.add(cmd)

	ask := func(format output.Format) (batch.Question, error) {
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
		return file.Solve(options, func(o record.SolveOptions) batch.Question { return batch.Solve(format, o) }), nil
	}
	cmd.RunE = func(cmd *cobra.Command, arguments []string) error {
		name, err := moves.given()
		if err != nil {
			return err
		}
		if name == "" {
			return a.answer(cmd.Context(), f, arguments, ask)
		}
		return a.answerOne(cmd.Context(), f, ask, func(in *input.Source) (it input.Item, err error) {
			it, options.Known, err = moves.read(name, in, f, arguments)
			return it, err
		})
	}
	return cmd
}
