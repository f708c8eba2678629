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
	Findings
	values   *pipeline.Pipeline[value]
	progress func() // if not nil, is called for each value
	auditor  *validate.Auditor
	marks    marks
	doubtful []doubtful
}

// A value is what a heuristic gave for a board.
type value struct {
	board   board.Board
	outcome runner.Outcome
	file    string // and line, unless it comes from a program
	line    int

	distance   lookup.Range
	unsolvable bool
}

// A doubtful value is one such as 21,125, which waits for the others to show what its comma is.
type doubtful struct {
	board    board.Board
	distance lookup.Range
	text     string
}

func newCollector(ctx context.Context, solver *lookup.Solver, options Options) *collector {
	c := &collector{Findings: Findings{Options: options, Goal: solver.Goal(), Metric: solver.Metric()}, auditor: validate.NewAuditor(solver)}
	c.values = pipeline.Each(ctx, pipeline.Cores(), func(ctx context.Context, v *value) (err error) {
		v.distance, err = solver.Distance(ctx, v.board)
		if v.unsolvable = errors.Is(err, lookup.ErrUnsolvable); v.unsolvable {
			return nil
		}
		return err
	}, func(v *value) error {
		if c.progress != nil {
			c.progress()
		}
		err := c.record(v)
		if err != nil && v.file != "" {
			err = fmt.Errorf("%s:%d: %w", v.file, v.line, err)
		}
		return err
	})
	return c
}

func (c *collector) add(v value) error {
	return c.values.Add(v, 7+pipeline.Weight(v.board.Size())+(len(v.outcome.Output)+len(v.outcome.Stderr))/64)
}

// record counts whatever is not a number as NaN.
func (c *collector) record(v *value) error {
	number, err := math.NaN(), errNoNumber
	if v.outcome.Answered() {
		number, err = c.marks.read(v.outcome.Output, c.Decimal)
	}
	switch {
	case v.unsolvable: // which no value can overestimate
		return nil
	case errors.Is(err, ErrComma) && len(c.doubtful) < lookup.MaxSample:
		c.doubtful = append(c.doubtful, doubtful{v.board, v.distance, v.outcome.Output})
		return nil
	case errors.Is(err, ErrComma):
		return err
	case err != nil && c.Unread.Board.IsZero():
		c.Unread = Unread{v.board, v.outcome}
	}
	return c.auditor.AddKnown(v.board, number, v.distance)
}

// finish returns the findings, unless there was an error in gathering the values.
func (c *collector) finish(ctx context.Context, gatherErr error) (*Findings, error) {
	if err := cmp.Or(c.values.Wait(), gatherErr); err != nil {
		return nil, err
	}
	for _, d := range c.doubtful {
		number, err := c.marks.read(d.text, c.marks.settled())
		if err == nil {
			err = c.auditor.AddKnown(d.board, number, d.distance)
		}
		if err = cmp.Or(err, context.Cause(ctx)); err != nil {
			return nil, err
		}
	}
	c.Audit = c.auditor.Audit()
	return &c.Findings, nil
}
