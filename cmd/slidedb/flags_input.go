package main

import (
	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/perm/board"
)

// inputFlags say which files to read, and how.
type inputFlags struct {
	files []string
	input.Layout

	cmd *cobra.Command // which may have --notation
}

func (f *inputFlags) add(cmd *cobra.Command, usage string) {
	f.cmd = cmd
	flags := cmd.Flags()
	flags.StringArrayVarP(&f.files, "input", "i", nil, usage+" (repeatable; - is stdin)")
	flags.StringVar(&f.BoardColumn, "board-column", "board", "the `NAME` of the field that holds the board")
	flags.StringVar(&f.GoalColumn, "goal-column", "", "the `NAME` of the field that holds the goal, if not goal, target or the like")
	flags.BoolVar(&f.Pairs, "pairs", false, "read bare boards in pairs: a start, then its goal")
}

// addKeep adds --keep.
func (f *inputFlags) addKeep(cmd *cobra.Command) {
	cmd.Flags().StringSliceVar(&f.Keep, "keep", nil, "carry this `LIST` of the input's fields into each row, as its first columns")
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
	f.MetricGiven = table.metric != nil
	if f.cmd != nil && f.cmd.Flags().Changed("notation") {
		f.Notation = new(board.Notation)
		if err := f.Notation.UnmarshalText([]byte(f.cmd.Flag("notation").Value.String())); err != nil {
			return nil, err
		}
	}
	return input.Open(f.paths(), f.Layout, choice, &a.screen, describe)
}
