package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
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
	f.in.addKeep(cmd)
	f.out.addFormats(cmd, []output.Format{output.CSV, output.TSV, output.JSONL, output.Parquet, output.Bytes})
	distanceFlag(cmd, &f.Distance, "only boards at this distance, or in this range")
	cmd.Flags().StringSliceVar(&f.Columns, "columns", nil, "a `LIST` from "+strings.Join(export.Columns(), ", ")+
		" (default: the first three, then goal, metric and notation where they are not the defaults)")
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
	for i, name := range f.Columns {
		f.Columns[i] = strings.ToLower(strings.TrimSpace(name))
	}
	if len(f.in.files) > 0 {
		return a.exportChosen(ctx, f, to)
	}
	if len(f.in.Keep) > 0 {
		return errKeepNeedsFile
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
	a.meaningNotice(f.Options)(solver, f.Notation)
	return to.Write(func(w io.Writer) error { return export.Write(ctx, w, solver, f.Options) })
}

// exportChosen writes the rows of the boards of -i.
func (a *app) exportChosen(ctx context.Context, f exportFlags, to output.Target) error {
	in, err := a.source(f.in, f.table)
	if err != nil {
		return err
	}
	e := batch.Export{Options: f.Options}
	e.IncludeUnsolvable = f.IncludeUnsolvable || f.Distance == nil
	if len(f.Columns) == 0 && f.Format != export.Bytes {
		e.Columns, e.AddMeaning = export.DefaultColumns(), true
	} else {
		f.Columns = slices.Concat(f.Columns, in.Forced.Columns())
	}
	ofMeaning, ofBounds := a.meaningNotice(f.Options), a.boundsNotice(f)
	e.NewPuzzle = func(it *input.Item) {
		ofMeaning(it.Solver, it.Notation)
		ofBounds(it.Solver)
	}
	return e.All(ctx, to, in.Feed)
}
