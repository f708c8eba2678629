package audit

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Program is a heuristic to run: a batch, or a Python function.
type Program struct {
	runner.Program
	// MaxLosses, if not 0, is how many times a function may time out or die before the
	// boards not yet tried go without a value.
	MaxLosses int
	// ScoreAnyway makes a program that cannot be started one that gave no value, and no error.
	ScoreAnyway bool
}

// Audit tries the program on a trial's boards.
func (p Program) Audit(ctx context.Context, trial *Trial, options Options, progress lookup.Progress) (*Findings, error) {
	p.MaxOutput = cmp.Or(p.MaxOutput, runner.OutputLimit(board.Size{}))
	tasks := make([]runner.Task, len(trial.Boards))
	for i, b := range trial.Boards {
		tasks[i] = runner.Task{Board: b, Goal: trial.solver.Goal()}
	}
	c, done := newCollector(ctx, trial, options), uint64(0)
	c.progress = func() {
		done++
		progress(done, uint64(len(trial.Boards)))
	}
	return c.finish(ctx, p.gather(ctx, tasks, c))
}

// gather gives the collector a value for each task.
func (p Program) gather(ctx context.Context, tasks []runner.Task, c *collector) error {
	left, losses, last := tasks, 0, runner.Outcome{}
	for outcome, err := range p.outcomes(ctx, tasks) {
		if failure, ok := errors.AsType[*runner.StartError](err); ok && p.ScoreAnyway {
			last = failure.Outcome()
			break
		}
		if err != nil {
			return err
		}
		if err := c.add(value{board: left[0].Board, outcome: outcome}); err != nil {
			return err
		}
		left, last = left[1:], outcome
		if !outcome.Answered() && outcome.Status != runner.Raised {
			losses++
			if losses == p.MaxLosses {
				break
			}
		}
	}
	for _, t := range left {
		if err := c.add(value{board: t.Board, outcome: last}); err != nil {
			return err
		}
	}
	return nil
}

// outcomes yields one for each task, or ends with an error.
func (p Program) outcomes(ctx context.Context, tasks []runner.Task) iter.Seq2[runner.Outcome, error] {
	return func(yield func(runner.Outcome, error) bool) {
		if p.Python != "" {
			function, err := p.Load(ctx)
			if err != nil {
				yield(runner.Outcome{}, err)
				return
			}
			defer function.Close()
			function.Calls(tasks)(yield)
			return
		}
		batch, err := p.Start(ctx, slices.Values(tasks))
		if err != nil {
			yield(runner.Outcome{}, err)
			return
		}
		defer batch.Close()
		for range tasks {
			if !yield(batch.Next()) {
				return
			}
		}
	}
}
