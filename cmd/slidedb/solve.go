package main

import (
	"context"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) solveCommand() *cobra.Command {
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
			if options.Steps && a.format == movesFormat {
				return errors.New("--format moves has no place for --steps")
			}
			return a.answer(cmd.Context(), arguments, a.solveBatch(options))
		},
	}
	a.tableFlags(cmd)
	a.notationFlag(cmd)
	a.inputFlag(cmd, "read boards from this `FILE`")
	a.resultFlags(cmd, jsonFormat, jsonlFormat, csvFormat, movesFormat)
	a.preloadFlag(cmd)
	cmd.Flags().BoolVar(&options.Steps, "steps", false, "show every board on the way")
	cmd.Flags().BoolVar(&options.All, "all", false, "list every optimal solution")
	return cmd
}

func (a *app) solveBatch(options record.SolveOptions) batch {
	options.Notation = a.notation
	b := batch{header: options.CSVHeader(), chunkLen: 4096}
	if options.Steps || options.All || a.format == textFormat {
		b.chunkLen = 128
	}
	appendAnswer := (*record.Solve).AppendJSON
	switch a.format {
	case textFormat:
		appendAnswer = report.AppendSolve
	case csvFormat:
		appendAnswer = (*record.Solve).AppendCSV
	case movesFormat:
		appendAnswer = (*record.Solve).AppendMoves
	}
	b.newAnswerer = func(context.Context, io.Writer) answerer {
		answer := &record.Solve{SolveOptions: options}
		return func(dst []byte, table *lookup.Table, b board.Board) ([]byte, error) {
			if err := answer.Fill(table, b); err != nil {
				return dst, err
			}
			return appendAnswer(answer, dst), nil
		}
	}
	return b
}
