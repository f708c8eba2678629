package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
	"github.com/slidedb/slidedb/perm/board"
)

// batchFlags are those of a command that answers the board of its arguments, or those of files.
type batchFlags struct {
	table    tableFlags
	notation board.Notation
	in       inputFlags
	out      outputFlags
}

func (f *batchFlags) add(cmd *cobra.Command, formats ...output.Format) {
	f.table.add(cmd)
	f.table.addEffort(cmd)
	notationFlag(cmd, &f.notation)
	f.in.add(cmd, "read boards from this `FILE`")
	f.out.add(cmd, formats...)
}

// answer runs a batch on the board of the arguments, or on those of files or stdin.
func (a *app) answer(ctx context.Context, f batchFlags, arguments []string, question func(output.Format, board.Metric) (batch.Batch, error)) error {
	switch files := len(f.in.files); {
	case len(arguments) == 1 && arguments[0] == "-" && files == 0:
		arguments = nil
	case len(arguments) > 0 && files > 0:
		return errors.New("give either a board or -i, not both; each file needs an -i of its own")
	case len(arguments)+files == 0 && terminal.Is(os.Stdin):
		return errors.New("give a board, such as 867254301, or a file of boards with -i FILE")
	}
	uses := []string{f.table.db}
	if len(arguments) == 0 {
		uses = append(uses, f.in.paths()...)
	}
	if len(arguments) == 0 || f.out.path != "" {
		a.catchSignals()
	}
	to, err := a.target(f.out, uses...)
	if err != nil {
		return err
	}
	in, err := a.source(f.in, f.table)
	if err != nil {
		return err
	}
	b, err := question(to.Format, in.Choice.Root.Metric())
	if err != nil {
		return err
	}
	if len(arguments) == 0 {
		return b.All(ctx, to, in.Feed)
	}
	it, err := in.Argument(arguments)
	if err != nil {
		return err
	}
	if it.Board.Size().Cells() > 10 {
		a.catchSignals()
	}
	return b.One(ctx, to, it)
}
