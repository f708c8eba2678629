// Package class grades many submissions on the same boards, each in a temporary copy.
package class

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// placeholder stands for the path of a submission's copy.
const placeholder = "{submission}"

// A Class says how submissions are built and graded.
type Class struct {
	// Exam is run in each copy, where its relative paths start. Its Jobs are submissions,
	// each of which gets its boards one at a time.
	Exam         grading.Exam
	Build        string // a line of the shell, if not empty
	BuildTimeout time.Duration

	strays runner.Strays
}

// Grade fills in the entries of a book, whose paths are the submissions. Whatever one of
// them does costs only its own score. Nothing else may start a process meanwhile.
func (c Class) Grade(ctx context.Context, book *gradebook.Book, trials grading.Trials, progress func(done, total uint64)) error {
	scratch, err := os.MkdirTemp("", "slidedb-class-*")
	if err != nil {
		return err
	}
	defer removeAll(scratch)
	if scratch, err = realPath(scratch); err != nil {
		return err
	}
	c.strays = runner.AdoptStrays()
	defer c.strays.Kill("")

	var done atomic.Uint64
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.Exam.Jobs)
	for _, entry := range book.Entries {
		group.Go(func() error {
			return c.gradeOne(ctx, entry.Path, scratch, trials, func(graded *grading.Case) error {
				entry.Add(graded)
				progress(done.Add(1), uint64(len(book.Entries)*trials.Count))
				return nil
			})
		})
	}
	return group.Wait()
}

func (c Class) gradeOne(ctx context.Context, path, scratch string, trials grading.Trials, visit func(*grading.Case) error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	desk, err := os.MkdirTemp(scratch, "")
	if err != nil {
		return err
	}
	defer removeAll(desk)
	defer c.strays.Kill(desk)
	home := filepath.Join(desk, "submission")
	tidy := strings.NewReplacer(home+string(filepath.Separator), "", home, ".") // a student knows no such folder
	tidied := func(graded *grading.Case) error {
		graded.Path = path
		graded.Run.Stderr, graded.Result.Detail = tidy.Replace(graded.Run.Stderr), tidy.Replace(graded.Result.Detail)
		return visit(graded)
	}

	exam := c.Exam
	exam.Jobs, exam.ScoreAnyway = 1, true
	printed, err := c.prepare(ctx, &exam.Program, path, home)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	} else if failure, ok := errors.AsType[*runner.StartError](err); ok {
		return exam.Fail(ctx, trials, failure.Outcome(), tidied)
	} else if err != nil {
		return exam.Fail(ctx, trials, runner.Outcome{Status: runner.NotStarted, Detail: err.Error(), Stderr: printed}, tidied)
	}
	return exam.Run(ctx, trials, tidied)
}

// prepare copies a submission into home, builds it, and points the program at it. An error
// is the submission's, and may come with what the build printed.
func (c Class) prepare(ctx context.Context, p *runner.Program, path, home string) (printed string, err error) {
	p.TempDir = filepath.Join(filepath.Dir(home), "tmp")
	copied, err := copySubmission(ctx, path, home)
	if err = errors.Join(err, os.Mkdir(p.TempDir, 0o700)); err != nil {
		return "", fmt.Errorf("it could not be copied: %w", err)
	}
	fill := func(text string) string { return strings.ReplaceAll(text, placeholder, copied) }
	p.Command = slices.Clone(p.Command)
	for i := range p.Command {
		p.Command[i] = fill(p.Command[i])
	}
	for _, text := range []*string{&p.Python, &p.Dir, &p.Stdin, &p.FileTemplate, &p.AnswerFile} {
		*text = fill(*text)
	}
	dir := p.Dir
	if p.Dir = home; c.Build != "" {
		built, err := p.Build(ctx, fill(c.Build), c.BuildTimeout)
		if err != nil {
			return "", err
		} else if built.Status != runner.Finished {
			return built.Stderr, errors.New("the build failed: " + built.Detail)
		}
	}
	if p.Dir = p.Path(dir); p.AnswerFile != "" {
		if !within(p.Path(p.AnswerFile), home) {
			return "", errors.New("its answer file leads out of its folder")
		}
		removeAll(p.Path(p.AnswerFile)) // what a student's own last run left there is no answer
	}
	return "", p.Check(c.Exam.Batch)
}
