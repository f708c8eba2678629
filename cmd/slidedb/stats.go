package main

import (
	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
)

func (a *app) statsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show how many boards there are at each distance",
		Example: `  slidedb stats
  slidedb stats --size 2x4 --goal spiral --format json`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table, err := a.table(cmd.Context())
			if err != nil {
				return err
			}
			stats, err := table.Stats(cmd.Context(), a.bar.track("Scanning"))
			if err != nil {
				return err
			}
			return a.print(func() string { return report.Stats(stats) }, stats)
		},
	}
	a.tableFlags(cmd)
	a.resultFlags(cmd, jsonFormat)
	return cmd
}
