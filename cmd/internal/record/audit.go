package record

import (
	"math"

	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// An Audit is the outcome of checking a heuristic.
type Audit struct {
	Boards          int             `json:"boards"`
	Admissible      bool            `json:"admissible"`
	Overestimates   int             `json:"overestimates"`
	Consistent      *bool           `json:"consistent"` // null if no two of the boards are neighbours
	Mean            float64         `json:"mean"`
	SmallestFailure *Estimate       `json:"smallest_failure"`
	Hints           []validate.Hint `json:"hints"`
	Goal            board.Board     `json:"goal"`
	Exhaustive      bool            `json:"exhaustive"`
	Invalid         int             `json:"invalid"`
	Pairs           int             `json:"pairs"`
	Inconsistency   []*Estimate     `json:"inconsistency"`
	ZeroAtGoal      *bool           `json:"zero_at_goal"`
	MeanMisplaced   float64         `json:"mean_misplaced"`
	MeanManhattan   float64         `json:"mean_manhattan"`
	MeanDistance    float64         `json:"mean_distance"`
	Unproved        int             `json:"unproved"`
	Metric          board.Metric    `json:"metric,omitzero"`
	Passed          bool            `json:"passed"` // whether it is all that was required
	Caveat          string          `json:"caveat,omitempty"`
}

// An Estimate is a heuristic's value, which is null if it is not a finite number.
type Estimate struct {
	Board    board.Board `json:"board"`
	Value    *float64    `json:"value"`
	Distance *int        `json:"distance"` // nil if it is not proved
}

// NewAudit returns the record of an audit.
func NewAudit(goal board.Board, a validate.Audit) Audit {
	audit := Audit{
		Boards: a.Boards, Admissible: a.Admissible, Overestimates: a.Overestimates, Pairs: a.Pairs, Mean: a.Mean,
		SmallestFailure: newEstimate(a.SmallestFailure), Hints: a.Hints, Goal: goal, Exhaustive: a.Exhaustive, Invalid: a.Invalid,
		MeanMisplaced: a.MeanMisplaced, MeanManhattan: a.MeanManhattan, MeanDistance: a.MeanDistance, Unproved: a.Unproved,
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
	return audit
}

func newEstimate(e *validate.Estimate) *Estimate {
	if e == nil {
		return nil
	}
	estimate := &Estimate{Board: e.Board}
	if !e.Unproved {
		estimate.Distance = &e.Distance
	}
	if !math.IsNaN(e.Value) && !math.IsInf(e.Value, 0) {
		estimate.Value = &e.Value
	}
	return estimate
}
