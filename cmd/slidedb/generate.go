package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) generateCommand() *cobra.Command {
	var table tableFlags
	var path string
	cmd := &cobra.Command{
		Use:   "generate -o FILE",
		Short: "Build a table file",
		Long: `Search backwards from the goal, and write a file for --db: every solvable board's
distance and best move up to 12 cells, pattern tables up to 25, and the multi-tile
tables of 4x4. The other commands make the tables that they need by themselves; a
file is for keeping a table elsewhere, or for another program.`,
		Example: `  slidedb generate --goal spiral -o spiral.db
  slidedb generate --size 3x4 --metric multi-tile -o 3x4.db
  slidedb generate --size 4x4 -o 4x4.db`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.generate(cmd.Context(), table, path) },
	}
	table.addGoal(cmd)
	table.addMetric(cmd)
	outputFlag(cmd, &path)
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		if errors.Is(err, board.ErrTooLarge) {
			err = fmt.Errorf("%w, and a table file stops at 25 cells", err)
		}
		return flagError(cmd, err)
	})
	return cmd
}

func (a *app) generate(ctx context.Context, table tableFlags, path string) error {
	solver, err := a.solver(table)
	if err != nil {
		return err
	}
	if path == "" {
		return errors.New("name the file to write with -o FILE")
	} else if !(output.Target{Path: path}).IsFile() {
		return fmt.Errorf("a table is not written from start to end, so -o must name a regular file, and %s is none", path)
	}
	if err := (output.Target{Path: path}).Check(); err != nil {
		return err
	}
	if named := output.FormatOf(path); output.Compression(path) != "" || named != "" && named != output.Bytes {
		a.screen.Warn("%s is written as a table file for --db, whatever its extension says. For other formats, use slidedb export.", record.Printable(path))
	}
	if err := solver.Save(ctx, path, a.screen.Track("Generating")); err != nil {
		return err
	}
	info, err := os.Stat(path)
	if err == nil {
		_, err = io.WriteString(&a.screen, report.Generated(solver, path, info.Size()))
	}
	return err
}
