package runner

import (
	"context"
	"errors"
	"io"
	"os"

	"github.com/slidedb/slidedb/perm/board"
)

// Run starts the program for one board, and waits for it. An error is ours and not the
// program's: it could not be started, or ctx ended.
func (p *Program) Run(ctx context.Context, b board.Board) (Outcome, error) {
	input, file := append(p.appendBoard(nil, b), '\n'), ""
	if p.uses("{file}") {
		f, err := os.CreateTemp("", "slidedb-board-*.txt")
		if err != nil {
			return Outcome{}, err
		}
		defer os.Remove(f.Name())
		if _, err := f.Write(input); errors.Join(err, f.Close()) != nil {
			return Outcome{}, errors.New("cannot write the board to " + f.Name())
		}
		file = f.Name()
	}
	if p.takesArguments() {
		input = nil
	}
	if p.AnswerFile != "" {
		defer os.Remove(p.AnswerFile)
	}

	pr, err := p.start(ctx, p.arguments(b, file), func(stdin io.Writer) {
		_, _ = stdin.Write(input) // it need not read
	})
	if err != nil {
		return Outcome{}, err
	}
	output, overflowed := p.readAll(pr.stdout)
	outcome := pr.finish(overflowed)
	if outcome.Output = output; p.AnswerFile != "" && outcome.Status <= Failed {
		p.readAnswerFile(&outcome)
	}
	return outcome, context.Cause(ctx)
}

func (p *Program) readAll(r io.Reader) (text string, overflowed bool) {
	content, _ := io.ReadAll(io.LimitReader(r, int64(p.MaxOutput)+1)) // what could be read is what there is
	return string(content), len(content) > p.MaxOutput
}

func (p *Program) readAnswerFile(outcome *Outcome) {
	var f *os.File
	info, err := os.Stat(p.AnswerFile)
	if err == nil && info.Mode().IsRegular() { // opening a FIFO would hang
		f, _ = os.Open(p.AnswerFile)
	}
	switch {
	case f != nil:
		defer f.Close()
		var overflowed bool
		if outcome.Output, overflowed = p.readAll(f); overflowed {
			outcome.Status, outcome.Detail = Died, p.overflow()
		}
	case outcome.Status == Failed:
		outcome.Status = Died
	default:
		outcome.Status, outcome.Detail = WroteNothing, "it did not write "+p.AnswerFile
	}
}
