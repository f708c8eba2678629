package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) solveCommand() *cobra.Command {
	var f batchFlags
	var options record.SolveOptions
	cmd := &cobra.Command{
		Use:   "solve [BOARD]",
		Short: "Print an optimal solution",
		Long: `Print an optimal solution of a board, or say why there is none.

Write the board any way you like: nine digits, a list, nested lists, rows with
/ between them. With no board and no -i, boards are read from stdin.`,
		Example: `  slidedb solve 867254301
  slidedb solve '[[2,8,3],[1,6,4],[7,0,5]]' --goal spiral --steps
  slidedb solve -i boards.txt --format csv`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			return a.answer(cmd.Context(), f, arguments, func(format output.Format, metric board.Metric) (batch.Batch, error) {
				if options.Notation = f.notation; options.Steps && format == output.Moves {
					return batch.Batch{}, errors.New("--format moves has no place for --steps")
				}
				return batch.Solve(format, metric, options), nil
			})
		},
	}
	f.add(cmd, output.JSON, output.JSONL, output.CSV, output.Moves, output.Length)
	f.table.addPreload(cmd)
	cmd.Flags().BoolVar(&options.Steps, "steps", false, "show every board on the way")
	cmd.Flags().BoolVar(&options.All, "all", false, "list every optimal solution")
	return cmd
}
