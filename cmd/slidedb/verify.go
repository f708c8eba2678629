package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) verifyCommand() *cobra.Command {
	var table tableFlags
	var out outputFlags
	cmd := &cobra.Command{
		Use:   "verify [FILE]",
		Short: "Prove every entry of a table right",
		Long: `Prove a table right from the rules alone: the goal is at 0, every other board is
one further than its nearest neighbour, and its move leads there.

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
	type proof struct {
		Size      board.Size  `json:"size"`
		Goal      board.Board `json:"goal"`
		Positions uint64      `json:"positions"`
	}
	goals := []string{table.goal}
	if table.db == "" && table.goal == "" && table.size.IsZero() {
		goals = []string{"standard", "102345678", "spiral"} // the blank in a corner, on an edge, in the centre
	}
	var proofs []proof
	var text strings.Builder
	for _, table.goal = range goals {
		solver, err := a.solver(table)
		if err == nil {
			_, err = solver.Verify(ctx, a.screen.Track("Verifying"))
		}
		if err != nil {
			return err
		}
		size := solver.Goal().Size()
		proofs = append(proofs, proof{size, solver.Goal(), size.Count() / 2})
		fmt.Fprintf(&text, "Proved: all %s entries are right for the goal %s\n", report.Number(size.Count()/2), report.GoalName(solver.Goal()))
	}
	return to.Print(text.String, proofs)
}
