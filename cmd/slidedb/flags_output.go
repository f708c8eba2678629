package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

// outputFlags say where results go, and in what form.
type outputFlags struct {
	path    string
	format  output.Format   // "" if not given
	offered []output.Format // the default first
}

// add adds -o, and --format with text and these others.
func (f *outputFlags) add(cmd *cobra.Command, others ...output.Format) {
	f.addFormats(cmd, append([]output.Format{output.Text}, others...))
}

func (f *outputFlags) addFormats(cmd *cobra.Command, offered []output.Format) {
	f.offered = offered
	enumFlag(cmd, &f.format, "format", "", offered)
	cmd.Flags().Lookup("format").Usage += " (default: as the file's extension says, else " + string(offered[0]) + ")"
	outputFlag(cmd, &f.path)
}

func outputFlag(cmd *cobra.Command, path *string) {
	cmd.Flags().StringVarP(path, "output", "o", "", "write to this `FILE`, whole or not at all")
}

// target returns where the results go. Call it before any work, with every file that the
// run reads or runs ("-" for stdin): it refuses to write to one of them.
func (a *app) target(f outputFlags, uses ...string) (output.Target, error) {
	t := output.Target{Path: f.path, Format: f.format, Screen: &a.screen, Stop: a.interrupted}
	named := output.FormatOf(f.path)
	if t.Format == "" && slices.Contains(f.offered, named) {
		t.Format = named
	} else if t.Format == "" {
		t.Format = f.offered[0]
	}
	switch {
	case named == output.Parquet && !slices.Contains(f.offered, named):
		return t, fmt.Errorf("%s: this command does not write Parquet; give the file another name", f.path)
	case (t.Format == output.Parquet || t.Format == output.Bytes) && t.IsTerminal():
		return t, fmt.Errorf("%s is not text: write it to a file with -o", t.Format)
	}
	if err := output.CheckStderr(uses...); err != nil {
		if (output.Target{}).Check(uses...) == nil { // stdout is the only place left to say so
			fmt.Println("slidedb:", record.Printable(err.Error()))
		}
		return t, failed
	}
	if err := t.Check(uses...); err != nil {
		return t, err
	}
	if f.format == "" && named != t.Format && !slices.Contains([]string{"", ".txt", ".text", ".log", ".out"}, output.Extension(f.path)) {
		a.screen.Warn("%s is written as %s: its extension names no format of this command (--format takes %s)",
			record.Printable(f.path), t.Format, strings.Join(words(f.offered), ", "))
	}
	return t, nil
}
