package main

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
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

	keepsBest bool // whether Ctrl-C ends the search of a lone board with the best answer so far
}

func (f *batchFlags) add(cmd *cobra.Command, formats ...output.Format) {
	f.table.add(cmd)
	f.table.addEffort(cmd)
	notationFlag(cmd, &f.notation)
	f.in.add(cmd, "read boards from this `FILE`")
	f.out.add(cmd, formats...)
}

var errKeepNeedsFile = errors.New("--keep carries fields over from a file: give one with -i")

// A questioner returns a command's question, once the format is known.
type questioner func(output.Format) (batch.Question, error)

// answer puts a question to the board of the arguments, or to those of files or stdin.
func (a *app) answer(ctx context.Context, f batchFlags, arguments []string, ask questioner) error {
	switch files := len(f.in.files); {
	case len(arguments) == 1 && arguments[0] == "-" && files == 0:
	case len(arguments) > 0 && files > 0:
		return errors.New("give either a board or -i, not both; each file needs an -i of its own")
	case len(arguments) > 0:
		return a.answerOne(ctx, f, ask, func(in *input.Source) (input.Item, error) { return in.Argument(arguments) })
	case files == 0 && terminal.Is(os.Stdin):
		return errors.New("give a board, such as 867254301, or a file of boards with -i FILE")
	}
	a.catchSignals()
	to, err := a.target(f.out, append(f.in.paths(), f.table.db)...)
	if err != nil {
		return err
	}
	in, err := a.source(f.in, f.table)
	if err != nil {
		return err
	}
	question, err := ask(to.Format)
	if err != nil {
		return err
	}
	return question.All(ctx, to, in.Feed)
}

func (a *app) answerOne(ctx context.Context, f batchFlags, ask questioner, read func(*input.Source) (input.Item, error)) error {
	if len(f.in.Keep) > 0 {
		return errKeepNeedsFile
	}
	in, err := a.source(f.in, f.table)
	if err != nil {
		return err
	}
	it, err := read(in)
	if err != nil {
		return err
	}
	it.Notation = f.notation
	if !it.Solver.Traits().Instant || f.out.path != "" { // a search may be long, or a file half written
		a.catchSignals()
	}
	to, err := a.target(f.out, f.table.db)
	if err != nil {
		return err
	}
	question, err := ask(to.Format)
	if err != nil {
		return err
	}
	if f.keepsBest && !it.Solver.Traits().Complete {
		return batch.OneOrBest(ctx, question, to, it)
	}
	return question.One(ctx, to, it)
}
