// Package audit gathers a heuristic's values, from a program or from files, and holds them
// against what a teacher requires. What the values show is for package validate to say.
package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// Options says how values are read, and what is required of them besides being admissible.
type Options struct {
	Decimal    Mark
	Consistent bool
	MinMean    float64 // or 0
}

// Findings are the outcome of an audit.
type Findings struct {
	validate.Audit
	Options
	Goal       board.Board
	Metric     board.Metric
	Unread     Unread // the first of them, or zero
	BadRecords int
}

// An Unread is what a heuristic gave for a board in place of a number.
type Unread struct {
	Board board.Board
	runner.Outcome
}

// A Requirement is something that the heuristic must be.
type Requirement struct {
	Code string
	Name string // which completes "the heuristic is"
	Met  bool
}

// The codes of the requirements.
const (
	Admissible = "admissible"
	Consistent = "consistent"
	Strong     = "strong"
)

// Requirements returns them all, admissibility first. What was not shown is not met.
func (f *Findings) Requirements() []Requirement {
	all := []Requirement{{Admissible, "admissible", f.Admissible}}
	if f.Options.Consistent {
		all = append(all, Requirement{Consistent, "consistent", f.Audit.Consistent && f.Pairs > 0})
	}
	if f.MinMean > 0 {
		const tolerance = 1e-9 // for the rounding of a sum
		all = append(all, Requirement{Strong, fmt.Sprintf("at least %v on average", f.MinMean), f.Invalid == 0 && f.Mean >= f.MinMean-tolerance})
	}
	return all
}

// Score returns the share of some points that the requirements earn.
func (f *Findings) Score(points float64) float64 {
	all, met := f.Requirements(), 0
	for _, r := range all {
		if r.Met {
			met++
		}
	}
	return points * (float64(met) / float64(len(all)))
}

// Passed reports whether every requirement is met.
func (f *Findings) Passed() bool { return f.Score(1) == 1 }

// A collector takes values as they were written.
type collector struct {
	Findings
	auditor *validate.Auditor
	marks   marks
	waiting []doubtful
}

// A doubtful value is one such as 21,125, which waits for the others to show what its comma is.
type doubtful struct {
	board board.Board
	text  string
}

func newCollector(solver *lookup.Solver, options Options) *collector {
	return &collector{Findings: Findings{Options: options, Goal: solver.Goal(), Metric: solver.Metric()}, auditor: validate.NewAuditorWith(solver)}
}

// add records a value. Whatever is not a number counts as NaN.
func (c *collector) add(ctx context.Context, b board.Board, outcome runner.Outcome) error {
	value, err := math.NaN(), errNoNumber
	if outcome.Answered() {
		value, err = c.marks.read(outcome.Output, c.Decimal)
	}
	switch {
	case b.Parity() != c.Goal.Parity():
	case errors.Is(err, ErrComma) && len(c.waiting) < lookup.MaxSample:
		c.waiting = append(c.waiting, doubtful{b, outcome.Output})
		return nil
	case errors.Is(err, ErrComma):
		return err
	case err != nil && c.Unread.Board.IsZero():
		c.Unread = Unread{b, outcome}
	}
	return c.auditor.AddContext(ctx, b, value)
}

func (c *collector) finish(ctx context.Context) (*Findings, error) {
	for _, d := range c.waiting {
		value, err := c.marks.read(d.text, c.marks.settled())
		if err == nil {
			err = c.auditor.AddContext(ctx, d.board, value)
		}
		if err = cmp.Or(err, context.Cause(ctx)); err != nil {
			return nil, err
		}
	}
	c.Audit = c.auditor.Audit()
	return &c.Findings, nil
}
