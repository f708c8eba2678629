package runner

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"
)

// Run starts the program for one board, and waits for it. An error is a *StartError, or is
// ours and not the program's: there is no room for a temporary file, or ctx ended.
func (p *Program) Run(ctx context.Context, t Task) (_ Outcome, err error) {
	var file string
	if p.takesFile() {
		if file, err = p.writeBoardFile(t); err != nil {
			return Outcome{}, err
		}
		defer os.Remove(file)
	}
	if p.AnswerFile != "" {
		defer os.Remove(p.Path(p.AnswerFile))
	}

	pr, err := p.start(ctx, p.arguments(t, file))
	if err != nil {
		return Outcome{}, err
	}
	pr.feed(func(stdin io.Writer) {
		if p.Stdin != "" || !p.takesArguments() {
			_, _ = stdin.Write(p.appendFilled(nil, lines(p.Stdin), t, file))
		}
	})
	output, overflowed := pr.answers.readAll(p.MaxOutput)
	outcome := pr.finish(overflowed)
	if outcome.Output = output; p.AnswerFrom == Stderr {
		outcome.Stderr = output[:min(len(output), 2*keptEnd)]
	}
	if p.AnswerFile != "" && outcome.Answered() {
		p.readAnswerFile(&outcome)
	}
	return outcome, context.Cause(ctx)
}

// writeBoardFile returns the full path of a new file, which holds in any Dir.
func (p *Program) writeBoardFile(t Task) (string, error) {
	dir, err := filepath.Abs(cmp.Or(p.TempDir, os.TempDir()))
	if err != nil {
		return "", err
	}
	f, err := os.CreateTemp(dir, "slidedb-board-*.txt")
	if err != nil {
		return "", err
	}
	_, err = f.Write(p.appendFilled(nil, lines(p.FileTemplate), t, f.Name()))
	if err = errors.Join(err, f.Close()); err != nil {
		os.Remove(f.Name())
	}
	return f.Name(), err
}

func (p *Program) readAnswerFile(outcome *Outcome) {
	var f *os.File
	info, err := os.Stat(p.Path(p.AnswerFile))
	if err == nil && info.Mode().IsRegular() { // opening a FIFO would hang
		f, _ = os.Open(p.Path(p.AnswerFile))
	}
	switch {
	case f != nil:
		defer f.Close()
		var overflowed bool
		if outcome.Output, overflowed = readUpTo(f, p.MaxOutput); overflowed {
			outcome.exceed(p, Overflowed)
		}
	case outcome.Status == Failed:
		outcome.Status = Died
	default:
		outcome.Status, outcome.Detail = WroteNothing, "it did not write "+p.AnswerFile
	}
}

// Build runs a line of the system's shell in the program's Dir, within its MaxMemory. The
// outcome's Stderr has what it printed on either stream.
func (p *Program) Build(ctx context.Context, line string, timeout time.Duration) (Outcome, error) {
	builder := Program{Dir: p.Dir, TempDir: p.TempDir, AnswerFrom: Both, Timeout: timeout, MaxMemory: p.MaxMemory}
	pr, err := builder.start(ctx, shell(line))
	if err != nil {
		return Outcome{}, err
	}
	pr.stdin.Close()
	var printed ends
	_, _ = io.Copy(&printed, &pr.answers) // neither fails
	outcome := pr.finish(false)
	if outcome.Stderr = printed.String(); outcome.Status == TimedOut {
		outcome.Detail = "it had not finished after " + timeout.String()
	}
	return outcome, context.Cause(ctx)
}
