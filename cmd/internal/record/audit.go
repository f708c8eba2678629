package record

import (
	"math"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// An Audit is the outcome of checking a heuristic.
type Audit struct {
	Boards            int                   `json:"boards"`
	Admissible        bool                  `json:"admissible"`
	Overestimates     int                   `json:"overestimates"`
	Consistent        *bool                 `json:"consistent"` // null if no two of the boards are neighbours
	Mean              *float64              `json:"mean"`       // null, as are the other means, if no value is valid
	SmallestFailure   *Estimate             `json:"smallest_failure"`
	Hints             []validate.Hint       `json:"hints"`
	Goal              board.Board           `json:"goal"`
	Exhaustive        bool                  `json:"exhaustive"`
	Coverage          Coverage              `json:"coverage"`
	Invalid           int                   `json:"invalid"`
	Pairs             int                   `json:"pairs"`
	Inconsistency     []*Estimate           `json:"inconsistency"`
	ZeroAtGoal        *bool                 `json:"zero_at_goal"`
	MeanMisplaced     *float64              `json:"mean_misplaced"`
	MeanManhattan     *float64              `json:"mean_manhattan"`
	MeanDistance      *float64              `json:"mean_distance"`
	Unproved          int                   `json:"unproved"`
	Metric            board.Metric          `json:"metric,omitzero"`
	Passed            bool                  `json:"passed"` // whether it is all that was required
	Caveat            string                `json:"caveat,omitempty"`
	MeanAbsoluteError *float64              `json:"mean_absolute_error"` // null if ByDistance is empty
	ByDistance        []validate.AtDistance `json:"by_distance"`
}

// Coverage says which boards an audit looked at.
type Coverage struct {
	Nearest  int `json:"nearest"` // both take the lower bound of a distance that is not proved
	Furthest int `json:"furthest"`
	Random   int `json:"random"`
	Bounded  int `json:"bounded"` // boards whose distance is not proved

	// The boards of a file that were left out:
	Unsolvable int `json:"unsolvable"`
	OutOfRange int `json:"out_of_range"`
}

// NewAudit returns the record of an audit.
func NewAudit(solver *lookup.Solver, a validate.Audit) Audit {
	audit := Audit{
		Boards:          a.Boards,
		Admissible:      a.Admissible,
		Overestimates:   a.Overestimates,
		SmallestFailure: newEstimate(a.SmallestFailure),
		Hints:           a.Hints,
		Goal:            solver.Goal(),
		Exhaustive:      a.Exhaustive,
		Coverage:        Coverage{Nearest: a.Covered.Min, Furthest: a.Covered.Max, Random: a.Random, Bounded: a.Bounded},
		Invalid:         a.Invalid,
		Pairs:           a.Pairs,
		Unproved:        a.Unproved,
		Metric:          solver.Metric(),
		ByDistance:      a.ByDistance,
	}
	if a.Invalid < a.Boards {
		audit.Mean, audit.MeanDistance = &a.Mean, &a.MeanDistance
		audit.MeanMisplaced, audit.MeanManhattan = &a.MeanMisplaced, &a.MeanManhattan
	}
	if a.Pairs > 0 || !a.Consistent {
		audit.Consistent = &a.Consistent
	}
	if pair := a.Inconsistency; pair != nil {
		audit.Inconsistency = []*Estimate{newEstimate(&pair[0]), newEstimate(&pair[1])}
	}
	if a.AtGoal != nil {
		audit.ZeroAtGoal = new(a.AtGoal.Value == 0)
	}
	if len(a.ByDistance) > 0 {
		audit.MeanAbsoluteError = &a.MeanAbsoluteError
	}
	return audit
}

// An Estimate is a heuristic's value for a board.
type Estimate struct {
	Board    board.Board `json:"board"`
	Value    *float64    `json:"value"`    // null if it is not a finite number
	Distance *int        `json:"distance"` // null if it is not proved
	// Only if the distance is not proved:
	LowerBound *int `json:"lower_bound,omitempty"`
	UpperBound *int `json:"upper_bound,omitempty"`

	// Only in a row of its own, and if they are not the defaults:
	Goal   board.Board  `json:"goal,omitzero"`
	Metric board.Metric `json:"metric,omitzero"`
}

// NewEstimateRow returns an estimate as a record of its own.
func NewEstimateRow(solver *lookup.Solver, e validate.Estimate) *Estimate {
	row := newEstimate(&e)
	row.Metric = solver.Metric()
	if MeaningOf(solver, board.BlankNotation).Goal {
		row.Goal = solver.Goal()
	}
	return row
}

func newEstimate(e *validate.Estimate) *Estimate {
	if e == nil {
		return nil
	}
	estimate := &Estimate{Board: e.Board}
	if e.Proved() {
		estimate.Distance = &e.Distance
	} else {
		estimate.LowerBound, estimate.UpperBound = &e.LowerBound, &e.Distance
	}
	if !math.IsNaN(e.Value) && !math.IsInf(e.Value, 0) {
		estimate.Value = &e.Value
	}
	return estimate
}
