package main

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/lookup/export"
)

func (a *app) exportCommand() *cobra.Command {
	var options export.Options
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
	a.tableFlags(cmd)
	a.notationFlag(cmd)
	a.outputFlag(cmd)
	distance := distanceFlag(cmd, "only boards at this distance, or in this range")
	enumFlag(cmd, &options.Format, "format", "", []export.Format{export.CSV, export.TSV, export.JSONL, export.Parquet, export.Bytes})
	cmd.Flags().StringSliceVar(&options.Columns, "columns", nil,
		"a `LIST` from "+strings.Join(export.Columns(), ", ")+" (default: the first three)")
	complete(cmd, "columns", export.Columns()...)
	cmd.Flags().BoolVar(&options.IncludeUnsolvable, "include-unsolvable", false, "add a row for each unsolvable board")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if options.Format == "" {
			options.Format = formatOf(a.output)
		}
		options.Distance, options.Notation = distance(), a.notation
		if err := options.Check(); err != nil {
			return err
		}
		if a.output == "" && isTerminal(os.Stdout) && (options.Format == export.Parquet || options.Format == export.Bytes) {
			return fmt.Errorf("%s is not text: write it to a file with -o", options.Format)
		}
		a.preload = true // the order of ranks is not that of the table's blocks
		table, err := a.table(cmd.Context())
		if err != nil {
			return err
		}
		options.Progress = a.bar.track("Exporting")
		return a.writeTo(a.output, func(w io.Writer) error { return export.Write(cmd.Context(), w, table, options) })
	}
	return cmd
}

func formatOf(path string) export.Format {
	name, _ := splitCompression(path)
	switch filepath.Ext(name) {
	case ".tsv":
		return export.TSV
	case ".jsonl", ".ndjson":
		return export.JSONL
	case ".parquet":
		return export.Parquet
	case ".bin":
		return export.Bytes
	}
	return export.CSV
}
