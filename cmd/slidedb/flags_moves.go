package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// movesFlags are those of solve that take moves. Each is about one board, and gives a solution of it.
type movesFlags struct {
	text string
	cmd  *cobra.Command
}

var movesFlagNames = []string{"scramble", "solved-by", "known"}

func (f *movesFlags) add(cmd *cobra.Command) {
	f.cmd = cmd
	cmd.Flags().StringVar(&f.text, "scramble", "", "solve the board that these `MOVES` reach from the goal")
	cmd.Flags().StringVar(&f.text, "solved-by", "", "solve the board that these `MOVES` solve")
	cmd.Flags().StringVar(&f.text, "known", "", "give a solution no longer than these `MOVES`, which solve the board")
}

// given returns the name of the flag that was given, or "".
func (f *movesFlags) given() (name string, err error) {
	for _, other := range movesFlagNames {
		if f.cmd.Flags().Changed(other) && name != "" {
			return "", fmt.Errorf("give --%s or --%s, not both", name, other)
		} else if f.cmd.Flags().Changed(other) {
			name = other
		}
	}
	return name, nil
}

// read returns the board that a flag is about, and the solution that it gives.
func (f *movesFlags) read(name string, in *input.Source, batch batchFlags, arguments []string) (it input.Item, known board.Moves, err error) {
	switch {
	case name == "known" && (len(arguments) == 0 || len(batch.in.files) > 0):
		return it, nil, errors.New("--known is a solution of one board, which must be given as the argument")
	case name == "known":
		it, err = in.Argument(arguments)
	case len(arguments)+len(batch.in.files) > 0:
		return it, nil, fmt.Errorf("--%s stands for the board, so give no other; put quotes around moves with spaces", name)
	default:
		it.Solver, err = in.Choice.Default()
	}
	if err != nil {
		return it, nil, err
	}
	b, known, err := f.parse(name, it.Solver, it.Board, batch.notation)
	if err == nil {
		it.Board = b
		return it, known, nil
	}
	advice := fmt.Sprintf("the moves are read in %v notation (--notation), for the goal of %v (--size, --goal)", batch.notation, it.Solver.Goal().Size())
	for _, other := range board.Notations() {
		if _, _, err := f.parse(name, it.Solver, it.Board, other); err == nil {
			advice = fmt.Sprint("it can be played with --notation ", other)
		}
	}
	return it, nil, fmt.Errorf("--%s: %w; %s", name, err, advice)
}

func (f *movesFlags) parse(name string, solver *lookup.Solver, b board.Board, notation board.Notation) (board.Board, board.Moves, error) {
	switch name {
	case "scramble":
		return record.Scrambled(solver.Goal(), notation, f.text)
	case "solved-by":
		return record.SolvedBy(solver.Goal(), solver.Metric(), notation, f.text)
	}
	known, err := notation.Parse(b, f.text)
	if end, _ := known.Play(b); err == nil && end != solver.Goal() {
		err = errors.New("the moves do not solve the board")
	}
	return b, known, err
}
