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
		file, err = p.writeBoardFile(t)
		if err != nil {
			return Outcome{}, err
		}
		defer os.Remove(file)
	}
	if p.AnswerFile != "" {
		defer p.removeAnswerFile()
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
	if !outcome.OutOfTime { // or it would seem to have answered and then hung
		outcome.Output = output
	}
	if p.AnswerFrom == Stderr {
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
	err = errors.Join(err, f.Close())
	if err != nil {
		os.Remove(f.Name())
	}
	return f.Name(), err
}

// inRoot returns the program's Root, and the name of the AnswerFile in it. We have more rights
// than a confined program, so we must not follow its links to other files.
func (p *Program) inRoot() (root *os.Root, name string, err error) {
	name, err = filepath.Rel(p.Root, p.Path(p.AnswerFile))
	if err != nil {
		return nil, "", err
	}
	root, err = os.OpenRoot(p.Root)
	return root, name, err
}

func (p *Program) removeAnswerFile() {
	if p.Root == "" {
		os.Remove(p.Path(p.AnswerFile))
	} else if root, name, err := p.inRoot(); err == nil {
		defer root.Close()
		_ = root.Remove(name) // it may have written none
	}
}

// openAnswerFile returns nil unless that is a regular file: opening a FIFO would hang.
func (p *Program) openAnswerFile() (f *os.File) {
	if info, err := os.Stat(p.Path(p.AnswerFile)); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	if p.Root == "" {
		f, _ = os.Open(p.Path(p.AnswerFile))
	} else if root, name, err := p.inRoot(); err == nil {
		defer root.Close()
		f, _ = root.Open(name)
	}
	return f
}

func (p *Program) readAnswerFile(outcome *Outcome) {
	f := p.openAnswerFile()
	switch {
	case f != nil:
		defer f.Close()
		var overflowed bool
		outcome.Output, overflowed = readUpTo(f, p.MaxOutput)
		if overflowed {
			outcome.exceed(p, Overflowed)
		}
	case outcome.Status == Failed:
		outcome.Status = Died
	default:
		outcome.Status, outcome.Detail = WroteNothing, "it did not write "+p.AnswerFile
	}
}

// Build runs a line of the system's shell as the program would be run, but for the Timeout. The
// outcome's Stderr has what it printed on either stream.
func (p *Program) Build(ctx context.Context, line string, timeout time.Duration) (Outcome, error) {
	builder := *p
	builder.AnswerFrom, builder.Timeout = Both, timeout
	pr, err := builder.start(ctx, shell(line))
	if err != nil {
		return Outcome{}, err
	}
	pr.stdin.Close()
	var printed ends
	_, _ = io.Copy(&printed, &pr.answers) // neither fails
	outcome := pr.finish(false)
	outcome.Stderr = printed.String()
	if outcome.Status == TimedOut && !outcome.OutOfTime {
		outcome.Detail = "it had not finished after " + timeout.String()
	}
	return outcome, context.Cause(ctx)
}
