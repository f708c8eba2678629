package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/tables"
	"github.com/slidedb/slidedb/lookup"
)

func (a *app) generateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate -o FILE",
		Short: "Build a table file",
		Long: `Search backwards from the goal, and write every solvable board's distance and best
move to a file for --db. The other commands make the tables that they need by
themselves; a file is for keeping a table elsewhere, or for another program.`,
		Example: `  slidedb generate --goal spiral -o spiral.db
  slidedb generate --size 3x4 -o 3x4.db`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			goal, err := tables.Choice{Size: a.size, Goal: a.goal}.DefaultGoal()
			if err != nil {
				return err
			}
			if a.output == "" || a.output == "-" {
				return errors.New("name the file to write with -o FILE")
			}
			if err := lookup.Generate(cmd.Context(), a.output, goal, a.bar.track("Generating")); err != nil {
				return err
			}
			info, err := os.Stat(a.output)
			if err != nil {
				return err
			}
			a.bar.clear()
			_, err = fmt.Printf("%s\nWrote %s boards to %s (%s bytes).\n",
				report.Goal(goal), report.Number(goal.Size().Count()/2), record.Printable(a.output), report.Number(info.Size()))
			return err
		},
	}
	a.goalFlags(cmd)
	a.outputFlag(cmd)
	return cmd
}
