package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) explainCommand() *cobra.Command {
	explain := func(dst []byte, table *lookup.Table, b board.Board) ([]byte, error) {
		why, err := record.NewExplain(table, b, a.notation)
		switch {
		case err != nil:
			return dst, err
		case a.format == textFormat:
			return append(dst, report.Explain(why, a.notation)...), nil
		}
		return record.AppendJSON(dst, why)
	}
	cmd := &cobra.Command{
		Use:   "explain [BOARD]",
		Short: "Show a board's inversions, heuristics and moves",
		Long: `Say why a board is as far from the goal as it is: its inversions and the parity
argument, three heuristics, where each legal move leads, and how many optimal
solutions there are.`,
		Example: `  slidedb explain '1 8 2/_ 4 3/7 6 5'`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			return a.answer(cmd.Context(), arguments, batch{chunkLen: 128, newAnswerer: func(context.Context, io.Writer) answerer { return explain }})
		},
	}
	a.tableFlags(cmd)
	a.notationFlag(cmd)
	a.inputFlag(cmd, "read boards from this `FILE`")
	a.resultFlags(cmd, jsonFormat, jsonlFormat)
	a.preloadFlag(cmd)
	return cmd
}
