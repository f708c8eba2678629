package main

import (
	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

func (a *app) explainCommand() *cobra.Command {
	f := batchFlags{keepsBest: true}
	cmd := &cobra.Command{
		Use:   "explain [BOARD]",
		Short: "Show a board's inversions, heuristics and moves",
		Long: `Say why a board is as far from the goal as it is: its inversions and the parity
argument, three heuristics, where each legal move leads, and how many optimal
solutions there are. On large boards, what is not proved is left out.`,
		Example: `  slidedb explain '1 8 2/_ 4 3/7 6 5'`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			return a.answer(cmd.Context(), f, arguments, func(format output.Format) (batch.Question, error) {
				return batch.Explain(format), nil
			})
		},
	}
	f.add(cmd, output.JSON, output.JSONL)
	f.table.addPreload(cmd)
	return cmd
}
