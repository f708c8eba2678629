// Package audit gathers a heuristic's values, from a program or from files, and holds them
// against what a teacher requires. What the values show is for package validate to say.
package audit

import (
	"fmt"
	"iter"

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
	Solver     *lookup.Solver // of the goal and the metric
	Distance   *lookup.Range  // that was asked for, or nil
	Estimates  iter.Seq[validate.Estimate]
	Unread     Unread // the first of them, or zero
	LeftOut    LeftOut
	BadRecords int
}

// LeftOut counts the boards of a file that the audit says nothing of.
type LeftOut struct {
	Unsolvable int
	OutOfRange int // not proved to lie in the range that was asked for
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
		met := f.Invalid == 0 && f.Mean >= f.MinMean-tolerance
		all = append(all, Requirement{Strong, fmt.Sprintf("at least %v on average", f.MinMean), met})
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
