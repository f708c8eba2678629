package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A collector takes values as they were written, and finds their boards' distances on all
// cores. The caller must call finish.
type collector struct {
	trial    *Trial
	options  Options
	values   *pipeline.Pipeline[value]
	progress func() // if not nil, is called for each value

	marks    marks
	doubtful []value // such as 21,125, which wait for the others to show what their comma is
	unread   Unread
}

// A value is what a heuristic gave for a board.
type value struct {
	board   board.Board
	outcome runner.Outcome
	file    string // and line, unless it comes from a program
	line    int

	// What measure finds:
	estimate   validate.Estimate
	shows      marks
	readErr    error
	unsolvable bool
}

func newCollector(ctx context.Context, trial *Trial, options Options) *collector {
	c := &collector{trial: trial, options: options}
	measure := func(ctx context.Context, v *value) error { return c.measure(ctx, v, options.Decimal) }
	c.values = pipeline.Each(ctx, pipeline.Cores(), measure, func(v *value) error {
		if c.progress != nil {
			c.progress()
		}
		return v.locate(c.record(v))
	})
	return c
}

// A value weighs more than its board alone in the pipeline, since its text takes memory.
const (
	valueWeight    = 7
	bytesPerWeight = 64
)

func (c *collector) add(v value) error {
	text := len(v.outcome.Output) + len(v.outcome.Stderr)
	return c.values.Add(&v, pipeline.Weight(c.trial.solver)+valueWeight+text/bytesPerWeight)
}

// measure reads a value, taking whatever is not a number for NaN, and finds its board's distance.
func (c *collector) measure(ctx context.Context, v *value, mark Mark) (err error) {
	number := math.NaN()
	v.readErr = errNoNumber
	if v.outcome.Answered() {
		number, v.readErr = v.shows.read(v.outcome.Output, mark)
	}
	if errors.Is(v.readErr, ErrComma) { // it is measured at the end
		return nil
	}
	v.estimate, err = c.trial.auditor.Measure(ctx, v.board, number)
	v.unsolvable = errors.Is(err, lookup.ErrUnsolvable)
	if v.unsolvable {
		return nil
	}
	return err
}

func (c *collector) record(v *value) error {
	c.marks.add(v.shows)
	switch {
	case errors.Is(v.readErr, ErrComma) && len(c.doubtful) < lookup.MaxSample:
		c.doubtful = append(c.doubtful, *v)
		return nil
	case errors.Is(v.readErr, ErrComma):
		return v.readErr
	case v.unsolvable: // which no value can overestimate
		c.trial.leftOut.Unsolvable++
		return nil
	case !c.isInRange(v.estimate):
		c.trial.leftOut.OutOfRange++
		return nil
	case v.readErr != nil && c.unread.Board.IsZero():
		c.unread = Unread{v.board, v.outcome}
	}
	return c.trial.auditor.Add(v.estimate)
}

// isInRange reports whether a board is proved to lie in any range that was asked for.
func (c *collector) isInRange(e validate.Estimate) bool {
	wanted := c.trial.distance
	return wanted == nil || wanted.Contains(e.LowerBound) && wanted.Contains(e.Distance)
}

// locate adds the value's place in its file to an error, which may be nil.
func (v *value) locate(err error) error {
	if err == nil || v.file == "" {
		return err
	}
	return fmt.Errorf("%s:%d: %w", v.file, v.line, err)
}

// finish returns the findings, unless there was an error in gathering the values.
func (c *collector) finish(ctx context.Context, gatherErr error) (*Findings, error) {
	if err := cmp.Or(c.values.Wait(), gatherErr); err != nil {
		return nil, err
	}
	mark := c.marks.settled()
	for _, v := range c.doubtful {
		err := cmp.Or(c.measure(ctx, &v, mark), v.readErr, context.Cause(ctx))
		if err == nil {
			err = c.record(&v)
		}
		if err != nil {
			return nil, v.locate(err)
		}
	}
	findings := c.trial.findings(c.options)
	findings.Unread = c.unread
	return findings, nil
}
