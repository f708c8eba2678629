package main

import (
	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/audit"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup/validate"
)

func (a *app) shuffleCommand() *cobra.Command {
	var table tableFlags
	var in inputFlags
	var out outputFlags
	cmd := &cobra.Command{
		Use:   "shuffle [flags] FILE...",
		Short: "Tell whether a game's shuffle is fair",
		Long: `Read boards that a game has shuffled, of any one size, and test whether each
solvable board is as likely as any other. If not, name the likely cause. A few
thousand boards show even a faint bias.

The exit status is 1 if a board is unsolvable or a test fails, which happens to
fewer than one fair file in 1,000.`,
		Example: `  slidedb validate shuffle shuffles.txt
  node shuffle.js | slidedb validate shuffle --size 4x4 --format json`,
		RunE: func(cmd *cobra.Command, files []string) error {
			in.files = append(in.files, files...)
			to, err := a.target(out, append(in.paths(), table.db)...)
			if err != nil {
				return err
			}
			source, err := a.source(in, table)
			if err != nil {
				return err
			}
			read, err := audit.ReadShuffles(cmd.Context(), source.Feed)
			if err != nil {
				return err
			}
			findings, err := validate.Shuffle(cmd.Context(), read.Solver, read.Boards)
			if err != nil {
				return err
			}
			summary := record.NewShuffle(read.Solver, findings, read.BadRecords)
			return gradeStatus(summary.Fair, read.BadRecords, to.Print(func() string { return report.Shuffle(summary, to.Colour()) }, summary))
		},
	}
	table.add(cmd)
	in.add(cmd, "read boards from this `FILE`")
	out.add(cmd, output.JSON)
	return cmd
}
