package grading

import (
	"context"
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
)

// judge gives a case the grade of a run. A program that exits with an error is still graded
// on its answer if it gave one, since many exit so to say "unsolvable".
func (e *Exam) judge(ctx context.Context, c *Case, run Run) (err error) {
	run.Program, run.Batch = &e.Program, e.Batch
	c.Run, c.Notation, c.known = &run, e.Grader.Notation, e.key.entry(&c.Trial)
	isWhole := run.Answered() || run.Status == runner.TimedOut && !e.Batch && run.Output != ""
	if isWhole {
		if err = c.grade(ctx, &e.Grader, run.Output); err != nil {
			return err
		}
	}
	answered := isWhole && c.Result.HasAnswer()

	verdict := validate.Crash
	switch run.Status {
	case runner.WroteNothing:
		verdict = validate.Unreadable
	case runner.TimedOut:
		verdict, run.Lingered = validate.Timeout, answered
		if answered {
			run.Detail = fmt.Sprintf("it printed an answer, but had not exited after %v", e.Program.Timeout)
		}
	}
	if stands := run.Status == runner.Finished || run.Status == runner.Failed && answered; !stands {
		err = c.fail(ctx, &e.Grader, run.Output, verdict, run.Detail)
	}
	if err == nil && !answered && !c.Result.Passed {
		run.AnswerOnStderr, err = e.answersOnStderr(ctx, c)
	}
	return err
}

func (e *Exam) answersOnStderr(ctx context.Context, c *Case) (bool, error) {
	p, text := &e.Program, c.Run.Stderr
	readsStdout := p.Python == "" && p.AnswerFile == "" && (p.AnswerFrom == "" || p.AnswerFrom == runner.Stdout)
	if !readsStdout || text == "" || c.Run.Untried || c.Run.Status == runner.NotStarted {
		return false, nil
	}
	if e.Batch {
		text, _, _ = strings.Cut(text, "\n")
	}
	other := *c
	err := other.grade(ctx, &e.Grader, text)
	return other.Result.HasAnswer() && other.Result.Verdict != validate.Unreadable, err
}
