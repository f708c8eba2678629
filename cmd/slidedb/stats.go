package main

import (
	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
)

func (a *app) statsCommand() *cobra.Command {
	var table tableFlags
	var out outputFlags
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show how many boards there are at each distance",
		Long: `Print the histogram of a complete table, of up to 12 cells, with its mean and its
hardest boards.`,
		Example: `  slidedb stats
  slidedb stats --size 2x4 --goal spiral --format json`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			to, err := a.target(out, table.db)
			if err != nil {
				return err
			}
			solver, err := a.solver(table)
			if err != nil {
				return err
			}
			stats, err := record.NewStats(cmd.Context(), solver, a.screen.Track("Scanning"))
			if err != nil {
				return err
			}
			return to.Print(func() string { return report.Stats(stats) }, stats)
		},
	}
	table.add(cmd)
	out.add(cmd, output.JSON)
	return cmd
}
