package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/illustrate"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
)

// pictureFlag is --picture.
type pictureFlag struct {
	path       string
	extensions []string // those that the command draws
}

// add adds the flag, which draws a subject as SVG, as TikZ or in these other ways.
func (f *pictureFlag) add(cmd *cobra.Command, subject string, others ...string) {
	f.extensions = append([]string{illustrate.SVG, illustrate.TikZ}, others...)
	cmd.Flags().StringVar(&f.path, "picture", "", "also draw "+subject+" into this `FILE`: "+strings.Join(f.extensions, ", "))
}

// pictureFile returns where the picture goes, or nil if none is wanted. Call it before any work,
// with the output and every file that the run reads: it refuses to write to one of them.
func (a *app) pictureFile(f pictureFlag, out outputFlags, uses ...string) (*illustrate.File, error) {
	if f.path == "" {
		return nil, nil
	}
	if !slices.Contains(f.extensions, output.Extension(f.path)) {
		return nil, fmt.Errorf("--picture: the name of %s must end in one of %s", record.Printable(f.path), strings.Join(f.extensions, ", "))
	}
	a.catchSignals()
	file := &illustrate.File{Target: output.Target{Path: f.path, Screen: &a.screen, Stop: a.interrupted}}
	return file, file.Check(append(uses, cmp.Or(out.path, "/dev/stdout"))...)
}
