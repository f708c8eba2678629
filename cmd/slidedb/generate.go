package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
)

func (a *app) generateCommand() *cobra.Command {
	var table tableFlags
	var path string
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
			solver, err := a.solver(table)
			if err != nil {
				return err
			}
			if path == "" || path == "-" {
				return errors.New("name the file to write with -o FILE")
			}
			goal := solver.Goal()
			if err := solver.Save(cmd.Context(), path, a.screen.Track("Generating")); err != nil {
				return err
			}
			info, err := os.Stat(path)
			if err != nil {
				return err
			}
			a.screen.Clear()
			_, err = fmt.Printf("%s\nWrote %s boards to %s (%s bytes).\n",
				report.Goal(goal), report.Number(goal.Size().Count()/2), record.Printable(path), report.Number(info.Size()))
			return err
		},
	}
	table.addGoal(cmd)
	table.addMetric(cmd)
	outputFlag(cmd, &path)
	return cmd
}
