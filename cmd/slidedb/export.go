package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/lookup/export"
	"github.com/slidedb/slidedb/perm/board"
)

type exportFlags struct {
	export.Options
	table tableFlags
	in    inputFlags
	out   outputFlags
}

func (a *app) exportCommand() *cobra.Command {
	var f exportFlags
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write a table, or chosen boards, as CSV, TSV, JSON Lines, Parquet or bytes",
		Long: `Write a row for every solvable board of up to 12 cells, in lexicographic order.
With -i, write the rows of just those boards, at any size.

The format follows the file's extension (.bin for bytes), and is CSV otherwise.
A further .gz or .zst compresses it.`,
		Example: `  slidedb export -o table.csv.gz
  slidedb export --columns cells,distance,manhattan -o features.parquet
  slidedb export --distance 30..31 --columns board,solution --format jsonl
  slidedb sample --size 4x4 --count 100000 | slidedb export -i - -o train.parquet`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.export(cmd.Context(), f) },
	}
	f.table.add(cmd)
	f.table.addEffort(cmd)
	notationFlag(cmd, &f.Notation)
	f.in.add(cmd, "export the boards of this `FILE`")
	f.out.addFormats(cmd, []output.Format{output.CSV, output.TSV, output.JSONL, output.Parquet, output.Bytes})
	distanceFlag(cmd, &f.Distance, "only boards at this distance, or in this range")
	cmd.Flags().StringSliceVar(&f.Columns, "columns", nil, "a `LIST` from "+strings.Join(export.Columns(), ", ")+" (default: the first three)")
	complete(cmd, "columns", export.Columns()...)
	cmd.Flags().BoolVar(&f.IncludeUnsolvable, "include-unsolvable", false, "add a row for each unsolvable board, as -i does unless there is a --distance")
	return cmd
}

func (a *app) export(ctx context.Context, f exportFlags) error {
	to, err := a.target(f.out, append(f.in.files, f.table.db)...)
	if err != nil {
		return err
	}
	f.Format, f.Progress = export.Format(to.Format), a.screen.Track("Exporting")
	if err := f.Check(); err != nil {
		return err
	}
	if len(f.in.files) > 0 {
		in, err := a.source(f.in, f.table)
		if err != nil {
			return err
		}
		f.IncludeUnsolvable = f.IncludeUnsolvable || f.Distance == nil
		a.metricNotice(f.Options, in.Choice.Root.Metric())
		ofGoal, ofBounds := a.goalNotice(f.Options), a.boundsNotice(f)
		return batch.Export{Options: f.Options, NewGoal: func(goal board.Board) { ofGoal(goal); ofBounds(goal.Size()) }}.All(ctx, to, in.Feed)
	}

	solver, err := a.solver(f.table.preloaded()) // the order of ranks is not that of the table's blocks
	if err != nil {
		return err
	}
	if _, err := solver.Table(ctx); errors.Is(err, board.ErrTooLarge) {
		return fmt.Errorf("%w; -i FILE exports chosen boards of any size", err)
	} else if err != nil {
		return err
	}
	a.goalNotice(f.Options)(solver.Goal())
	a.metricNotice(f.Options, solver.Metric())
	return to.Write(func(w io.Writer) error { return export.Write(ctx, w, solver, f.Options) })
}
