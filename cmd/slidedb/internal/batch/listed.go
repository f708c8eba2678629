package batch

import (
	"bufio"
	"cmp"
	"context"
	"io"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

const boardsBetweenReports = 64

// ListedIn returns the Feed of boards that are at hand, to be answered in a notation.
func ListedIn(notation board.Notation, solver *lookup.Solver, boards []board.Board, screen *terminal.Screen) input.Feed {
	progress := screen.Track("Solving")
	return input.Feed{Screen: screen, Describe: error.Error, Each: func(_ context.Context, _ func(), visit func(*input.Item) error) error {
		it := &input.Item{Solver: solver, Notation: notation, GoalStated: true, File: "board"}
		for i, b := range boards {
			if i%boardsBetweenReports == 0 {
				progress(uint64(i), uint64(len(boards)))
			}
			it.Board, it.Line, it.Err = b, i+1, nil
			if err := visit(it); err != nil {
				return err
			}
		}
		return nil
	}}
}

// Boards prints boards, one a line.
func Boards(ctx context.Context, to output.Target, boards []board.Board) error {
	return to.Write(func(w io.Writer) error {
		lines := bufio.NewWriterSize(w, 64<<10)
		for _, b := range boards {
			line := append(b.Append(lines.AvailableBuffer()), '\n')
			if _, err := lines.Write(line); err != nil || ctx.Err() != nil {
				return cmp.Or(err, context.Cause(ctx))
			}
		}
		return lines.Flush()
	})
}
