package main

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
)

func (a *app) verifyCommand() *cobra.Command {
	var table tableFlags
	var out outputFlags
	cmd := &cobra.Command{
		Use:   "verify [FILE]",
		Short: "Prove every entry of a table right",
		Long: `Prove a table right from the rules alone: the goal is at 0, every other board is
one further than its nearest neighbour, and its move leads there. The values of
the tables for 13 to 25 cells are found anew by a plain search.

With no file, size or goal, it proves the three built-in tables. The exit status
is 1 if a file is not a sound table, and 2 if it cannot be read.`,
		Example: `  slidedb verify
  slidedb verify 3x4.db`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, arguments []string) error {
			if len(arguments) > 0 {
				if table.db != "" || arguments[0] == "" {
					return errors.New("name one file, either as the argument or with --db")
				}
				table.db = arguments[0]
			}
			err := a.verify(cmd.Context(), table, out)
			if errors.Is(err, lookup.ErrCorrupt) {
				a.screen.Warn("slidedb: %s", describe(err))
				return foundFault
			}
			return err
		},
	}
	table.add(cmd)
	out.add(cmd, output.JSON)
	return cmd
}

func (a *app) verify(ctx context.Context, table tableFlags, out outputFlags) error {
	to, err := a.target(out, table.db)
	if err != nil {
		return err
	}
	goals := []string{table.goal}
	if table.db == "" && table.goal == "" && table.size.IsZero() {
		goals = []string{"standard", "102345678", "spiral"} // the blank in a corner, on an edge, in the centre
	}
	var proofs []record.Proof
	for _, table.goal = range goals {
		solver, err := a.solver(table)
		if err != nil {
			return err
		}
		entries, err := solver.Verify(ctx, a.screen.Track("Verifying"))
		if err != nil {
			return err
		}
		proofs = append(proofs, record.Proof{Size: solver.Goal().Size(), Goal: solver.Goal(), Positions: entries, Metric: solver.Metric()})
	}
	return to.Print(func() string { return report.Proofs(proofs) }, proofs)
}
