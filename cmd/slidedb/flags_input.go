package main

import (
	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
)

// inputFlags say which files to read, and how.
type inputFlags struct {
	files []string
}

func (f *inputFlags) add(cmd *cobra.Command, usage string) {
	cmd.Flags().StringArrayVarP(&f.files, "input", "i", nil, usage+" (repeatable; - is stdin)")
}

// paths returns the files of -i, or else stdin.
func (f inputFlags) paths() []string {
	if len(f.files) == 0 {
		return []string{"-"}
	}
	return f.files
}

// source opens the paths.
func (a *app) source(f inputFlags, table tableFlags) (*input.Source, error) {
	choice, err := a.choice(table)
	if err != nil {
		return nil, err
	}
	return input.Open(f.paths(), choice, &a.screen, describe)
}
