package main

import (
	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
)

// inputFlags say which files to read, and how.
type inputFlags struct {
	files []string
	input.Layout
}

func (f *inputFlags) add(cmd *cobra.Command, usage string) {
	flags := cmd.Flags()
	flags.StringArrayVarP(&f.files, "input", "i", nil, usage+" (repeatable; - is stdin)")
	flags.StringVar(&f.BoardColumn, "board-column", "board", "the `NAME` of the field that holds the board")
	flags.StringVar(&f.GoalColumn, "goal-column", "", "the `NAME` of the field that holds the goal, if not goal, target or the like")
	flags.BoolVar(&f.Pairs, "pairs", false, "read bare boards in pairs: a start, then its goal")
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
	return input.Open(f.paths(), f.Layout, choice, &a.screen, describe)
}
