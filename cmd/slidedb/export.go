package main

import (
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/lookup/export"
)

func (a *app) exportCommand() *cobra.Command {
	var options export.Options
	var table tableFlags
	var out outputFlags
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write the table as CSV, TSV, JSON Lines, Parquet or bytes",
		Long: `Write a row for every solvable board, in lexicographic order.

The format follows the file's extension (.bin for bytes), and is CSV otherwise.
A further .gz or .zst compresses it.`,
		Example: `  slidedb export -o table.csv.gz
  slidedb export --columns cells,distance,manhattan -o features.parquet
  slidedb export --distance 30..31 --columns board,solution --format jsonl`,
		Args: noArguments,
	}
	table.add(cmd)
	notationFlag(cmd, &options.Notation)
	out.addFormats(cmd, []output.Format{output.CSV, output.TSV, output.JSONL, output.Parquet, output.Bytes})
	distanceFlag(cmd, &options.Distance, "only boards at this distance, or in this range")
	cmd.Flags().StringSliceVar(&options.Columns, "columns", nil,
		"a `LIST` from "+strings.Join(export.Columns(), ", ")+" (default: the first three)")
	complete(cmd, "columns", export.Columns()...)
	cmd.Flags().BoolVar(&options.IncludeUnsolvable, "include-unsolvable", false, "add a row for each unsolvable board")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		to, err := a.target(out, table.db)
		if err != nil {
			return err
		}
		solver, err := a.solver(table.preloaded())
		if err != nil {
			return err
		}
		options.Format, options.Progress = export.Format(to.Format), a.screen.Track("Exporting")
		if err := options.Check(); err != nil {
			return err
		}
		complete, err := solver.Table(cmd.Context())
		if err != nil {
			return err
		}
		return to.Write(func(w io.Writer) error { return export.Write(cmd.Context(), w, complete, options) })
	}
	return cmd
}
