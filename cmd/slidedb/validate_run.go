package main

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// runEach runs the program once for each trial, several at a time, and records them in order.
func (o *solverOptions) runEach(ctx context.Context, trials iter.Seq[trial], record func(trial, runner.Outcome) error) error {
	if o.program.AnswerFile != "" {
		o.jobs = 1
	}
	type run struct {
		trial
		outcome runner.Outcome
	}
	runs := pipeline.Each(ctx, min(o.jobs, 1024), func(ctx context.Context, r *run) (err error) {
		if r.Err == nil {
			r.outcome, err = o.program.Run(ctx, r.Board)
		}
		return err
	}, func(r *run) error { return record(r.trial, r.outcome) })
	for t := range trials {
		if runs.Add(run{trial: t}, pipeline.Full) != nil {
			break
		}
	}
	return runs.Wait()
}

func (a *app) runBatch(ctx context.Context, o *solverOptions, trials iter.Seq[trial], record func(trial, runner.Outcome) error) error {
	batch, err := o.program.Start(ctx, func(yield func(board.Board) bool) {
		trials(func(t trial) bool { return t.Err != nil || yield(t.Board) })
	})
	if err != nil {
		return err
	}
	defer batch.Close()
	var shared string // the detail for the boards after stoppedAt
	for t := range trials {
		var outcome runner.Outcome
		if t.Err == nil {
			outcome, err = batch.Next()
		}
		if unanswered := outcome.Status > runner.Failed; unanswered && shared != "" {
			outcome.Detail = shared
		} else if unanswered {
			o.stoppedAt = t.Board
			shared = fmt.Sprintf("the batch had stopped at %v, where %s", t.Board, strings.TrimSuffix(outcome.Detail, " this board"))
		}
		if err == nil {
			err = record(t, outcome)
		}
		if err != nil {
			return err
		}
	}
	if !o.report.OK() && batch.HasMore() {
		a.screen.Warn("The program printed more lines than there were boards. Under --batch each line is an answer: send any others to stderr.")
	}
	return nil
}

// judge grades what a program did.
func (o *solverOptions) judge(table *lookup.Table, it input.Item, outcome runner.Outcome) (validate.Result, error) {
	verdict := validate.Crash
	switch outcome.Status {
	case runner.Finished, runner.Failed:
		result, err := o.Grade(table, it.Board, outcome.Output)
		if err != nil || outcome.Status == runner.Finished || result.HasAnswer() {
			return result, err
		}
	case runner.TimedOut:
		verdict = validate.Timeout
		if !o.batch {
			if result, err := o.Grade(table, it.Board, outcome.Output); err == nil && result.HasAnswer() {
				outcome.Detail = fmt.Sprintf("it printed an answer, but had not exited after %v", o.program.Timeout)
			}
		}
	case runner.WroteNothing:
		verdict = validate.Unreadable
	}
	return o.Fail(table, it.Board, outcome.Output, verdict, outcome.Detail)
}
