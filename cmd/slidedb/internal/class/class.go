// Package class grades many submissions on the same boards, each confined to a temporary copy.
package class

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// placeholder stands for the path of a submission's copy.
const placeholder = "{submission}"

// lazyRegexp compiles an expression when it is first used, and not whenever slidedb starts.
func lazyRegexp(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// A Class says how submissions are built and graded.
type Class struct {
	// Exam is run in each copy, where its relative paths start. Its Jobs are submissions,
	// each of which gets its boards one at a time.
	Exam         grading.Exam
	Build        string // a line of the shell, if not empty
	BuildTimeout time.Duration
	Confinement  *Confinement // nil gives submissions all our rights
	Outputs      []string     // the files and folders that the run is to write
}

// texts returns all in which the teacher may have named a file.
func (c Class) texts() []string {
	p := c.Exam.Program
	module, _ := p.Function()
	templates := strings.ReplaceAll(p.Stdin+" "+p.FileTemplate, `\n`, " ")
	return append(slices.Clone(p.Command), module, p.Dir, templates, c.Build)
}

func (c Class) mentions(word string) bool {
	return slices.ContainsFunc(c.texts(), func(text string) bool { return strings.Contains(text, word) })
}

// A run is the grading of one class.
type run struct {
	Class
	trials    grading.Trials
	scratch   string     // holds the desks
	allowance *allowance // nil if submissions are not confined
	strays    runner.Strays
}

// Grade fills in the entries of the submissions' NewBook. Whatever one of them does costs only
// its own score. Nothing else may start a process meanwhile.
func (c Class) Grade(ctx context.Context, submissions []Submission, book *gradebook.Book, trials grading.Trials, progress func(done, total uint64)) error {
	scratch, err := os.MkdirTemp("", "slidedb-class-*")
	if err != nil {
		return err
	}
	defer removeAll(scratch)
	r, err := c.newRun(ctx, submissions, scratch)
	if err != nil {
		return err
	}
	r.trials, r.strays = trials, runner.AdoptStrays()
	defer r.strays.Kill("")

	var done atomic.Uint64
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.Exam.Jobs)
	for i, entry := range book.Entries {
		group.Go(func() error {
			return r.grade(ctx, submissions[i], func(graded *grading.Case) error {
				graded.Path = entry.Path
				entry.Add(graded)
				progress(done.Add(1), uint64(len(book.Entries)*trials.Count))
				return nil
			})
		})
	}
	return group.Wait()
}

func (c Class) newRun(ctx context.Context, submissions []Submission, scratch string) (*run, error) {
	scratch, err := realPath(scratch)
	if err != nil {
		return nil, err
	}
	python, err := c.askPython(ctx)
	if err != nil {
		return nil, err
	}
	r := &run{Class: c, scratch: scratch}
	if c.Exam.Program.Python != "" && python.Executable != "" { // a shim can take longer to start than Python does
		r.Exam.Program.Interpreter = python.Executable
	}
	if c.Confinement == nil {
		return r, nil
	}
	r.allowance = c.allow(python, scratch, slices.Concat(Paths(submissions), c.Outputs))
	return r, os.Mkdir(r.allowance.goCache.folder, 0o700)
}

func (r *run) grade(ctx context.Context, s Submission, visit func(*grading.Case) error) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	d, err := newDesk(r.scratch)
	if err != nil {
		return err
	}
	defer removeAll(string(d))
	defer r.strays.Kill(string(d))

	exam := r.Exam
	exam.Jobs, exam.ScoreAnyway = 1, true
	p := &exam.Program
	if r.allowance != nil {
		if err := r.allowance.confineTo(p, d); err != nil {
			return err
		}
		defer p.Cell.Close()
	}
	err = r.prepare(ctx, p, s, d)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	explained := r.explainer(d, p, visit)
	if err != nil {
		return exam.Fail(ctx, r.trials, outcomeOf(err, p), explained)
	}
	return exam.Run(ctx, r.trials, explained)
}

// outcomeOf returns what every board gets when a submission could not be prepared.
func outcomeOf(err error, p *runner.Program) runner.Outcome {
	if failure, ok := errors.AsType[*runner.StartError](err); ok {
		return failure.Outcome()
	}
	outcome := runner.Outcome{Status: runner.NotStarted, Detail: err.Error()}
	if failure, ok := errors.AsType[*buildError](err); ok {
		if failure.OutOfTime {
			return p.Unreached()
		}
		outcome.Stderr = failure.Stderr
	}
	return outcome
}

// explainer wraps visit, so that cases name what was refused, and not the folder of the copy,
// which a student does not know.
func (r *run) explainer(d desk, p *runner.Program, visit func(*grading.Case) error) func(*grading.Case) error {
	tidy := strings.NewReplacer(d.copy()+string(filepath.Separator), "", d.copy(), ".")
	var lastSaid, lastAdvice string // since most failures repeat the one before
	return func(graded *grading.Case) error {
		run, result := graded.Run, &graded.Result
		if r.allowance != nil && run.Stderr != "" {
			run.Stderr = javaNotice().ReplaceAllString(run.Stderr, "")
		}
		if r.allowance != nil && !result.Passed {
			const mostOutput = 2000 // bytes in which a program may complain in place of answering
			said := run.Detail + "\n" + run.Stderr + "\n" + run.Output[:min(len(run.Output), mostOutput)]
			if said != lastSaid {
				lastSaid, lastAdvice = said, r.allowance.adviseOnRefusal(said, d, p.Dir)
			}
			if lastAdvice != "" {
				run.Advice = lastAdvice
			}
		}
		run.Stderr, result.Detail = tidy.Replace(run.Stderr), tidy.Replace(result.Detail)
		return visit(graded)
	}
}
