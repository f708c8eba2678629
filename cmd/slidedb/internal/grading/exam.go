package grading

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
)

// mostJobs keeps the pipes of the running programs within what a system allows.
const mostJobs = 1024

// An Exam says how a program is run and graded.
type Exam struct {
	Grader  validate.Grader
	Program runner.Program // with no MaxOutput, it gets one that fits the boards
	Batch   bool
	Jobs    int
	// MaxTimeouts, if not 0, is the number of time-outs after which the later boards share
	// that verdict. They do so even if they were under way, so Jobs never changes a score.
	MaxTimeouts int
	// ScoreAnyway makes a program that cannot be started a crash on each board, and no error.
	ScoreAnyway bool
	// Surplus, if not nil, is called when a batch has printed more lines than there were boards.
	Surplus func()

	key *key // which copies share
}

// Fit readies the exam for some trials, or says why the program cannot take them. It must
// come before Run and Fail.
func (e *Exam) Fit(trials Trials) (err error) {
	limit := 1
	for _, size := range trials.Sizes {
		limit, err = max(limit, runner.OutputLimit(size)), cmp.Or(err, e.Program.CheckSize(size))
	}
	e.Program.MaxOutput, e.key = cmp.Or(e.Program.MaxOutput, limit), newKey(math.MaxInt)
	return err
}

// Run tries the program on each trial, and visits the cases in order.
func (e Exam) Run(ctx context.Context, trials Trials, visit func(*Case) error) error {
	e.Program.StartClock()
	if e.Batch {
		return e.runBatch(ctx, trials, visit)
	}
	running, giveUp := context.WithCancel(ctx)
	defer giveUp()
	call := func(t runner.Task) (runner.Outcome, error) { return e.Program.Run(running, t) }
	if e.Program.Python != "" {
		function, err := e.Program.Load(running)
		if err != nil {
			return e.cannotStart(ctx, trials, err, visit)
		}
		defer function.Close()
		call = function.Call
	}
	if e.Program.AnswerFile != "" {
		e.Jobs = 1
	}

	timeouts := 0
	runs := pipeline.Each(ctx, min(e.Jobs, mostJobs), func(ctx context.Context, c *Case) error {
		if c.Err != nil || running.Err() != nil {
			return nil
		}
		if e.Program.OutOfTime() {
			return e.judge(ctx, c, Run{Outcome: e.Program.Unreached(), Untried: true})
		}
		outcome, err := call(c.task())
		if failure := (*runner.StartError)(nil); e.ScoreAnyway && errors.As(err, &failure) {
			outcome, err = failure.Outcome(), nil
		}
		if running.Err() != nil {
			return nil
		} else if err != nil {
			return err
		}
		return e.judge(ctx, c, Run{Outcome: outcome})
	}, func(c *Case) (err error) {
		switch {
		case c.Err != nil:
		case running.Err() != nil:
			detail := fmt.Sprintf("it was not tried: the limit on time-outs, %d, had been reached", timeouts)
			err = e.judge(ctx, c, Run{Outcome: runner.Outcome{Status: runner.TimedOut, Detail: detail}, Untried: true})
		case c.Result.Verdict == validate.Timeout && !c.Run.OutOfTime:
			timeouts++
			if timeouts == e.MaxTimeouts {
				giveUp()
			}
		}
		if err == nil {
			err = visit(c)
		}
		return err
	})
	defer context.AfterFunc(runs.Context(), giveUp)() // at the first error, the other runs end too
	return feed(runs, trials, func(*Case) (int, error) { return pipeline.Full, nil })
}

// feed adds a case for each trial, once prepare has seen it and said what it weighs, and waits for them all.
func feed(cases *pipeline.Pipeline[Case], trials Trials, prepare func(*Case) (weight int, err error)) (err error) {
	var c Case
	for t := range trials.Each {
		weight := 1
		c = Case{Trial: t}
		if t.Err == nil {
			weight, err = prepare(&c)
		}
		if err != nil || cases.Add(&c, weight) != nil {
			break
		}
	}
	return cmp.Or(cases.Wait(), err)
}

func (e Exam) cannotStart(ctx context.Context, trials Trials, err error, visit func(*Case) error) error {
	if failure := (*runner.StartError)(nil); e.ScoreAnyway && errors.As(err, &failure) {
		return e.Fail(ctx, trials, failure.Outcome(), visit)
	}
	return err
}

// Fail is Run for a program that cannot be run, so that every board has the same outcome.
func (e Exam) Fail(ctx context.Context, trials Trials, outcome runner.Outcome, visit func(*Case) error) error {
	return feed(e.judges(ctx, visit), trials, func(c *Case) (int, error) {
		c.Run = &Run{Outcome: outcome}
		return weight(c, ""), nil
	})
}

// judges returns a pipeline for cases that come with their Run.
func (e Exam) judges(ctx context.Context, visit func(*Case) error) *pipeline.Pipeline[Case] {
	return pipeline.Each(ctx, pipeline.Cores(), func(ctx context.Context, c *Case) error {
		if c.Err != nil {
			return nil
		}
		return e.judge(ctx, c, *c.Run)
	}, visit)
}

// weight returns the work and the memory that it takes to grade an answer.
func weight(c *Case, answer string) int {
	const anyAnswer, bytesAUnit = 7, 64
	return anyAnswer + pipeline.Weight(c.Solver) + (len(c.ID)+len(answer))/bytesAUnit
}

func (e Exam) runBatch(ctx context.Context, trials Trials, visit func(*Case) error) error {
	batch, err := e.Program.Start(ctx, func(yield func(runner.Task) bool) {
		trials.Each(func(t Trial) bool { return t.Err != nil || yield(t.task()) })
	})
	if err != nil {
		return e.cannotStart(ctx, trials, err, visit)
	}
	defer batch.Close()

	failed := false
	judges := e.judges(ctx, func(c *Case) error {
		failed = failed || !c.Result.Passed
		return visit(c)
	})
	var shared *Run // by the boards after the one at which it stopped
	err = feed(judges, trials, func(c *Case) (int, error) {
		if shared != nil {
			c.Run = shared
			return weight(c, ""), nil
		}
		outcome, err := batch.Next()
		c.Run = &Run{Outcome: outcome}
		if !outcome.Answered() {
			c.Run.StoppedAt = new(c.Trial)
			detail := fmt.Sprintf("the batch had stopped at %s, where %s", Brief(c.Board), strings.TrimSuffix(outcome.Detail, " this board"))
			shared = &Run{Outcome: outcome, Untried: true, StoppedAt: c.Run.StoppedAt}
			shared.Output, shared.Time, shared.Detail = "", 0, detail
		}
		// A slow answer weighs more, so that progress shows ten times a second.
		const updatesASecond = 10
		slowness := int(min(outcome.Time, time.Second) * updatesASecond * pipeline.Full / time.Second)
		return weight(c, outcome.Output) + slowness, err
	})
	if err == nil && failed && e.Surplus != nil && batch.HasMore() {
		e.Surplus()
	}
	return err
}
