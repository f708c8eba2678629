package record

import (
	"math"

	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A Row is the grade of one answer.
type Row struct {
	ID       string           `json:"id"`
	Board    board.Board      `json:"board"`
	Verdict  validate.Verdict `json:"verdict"`
	Distance *int             `json:"distance"`
	Length   *int             `json:"length"`
	Step     *int             `json:"step"`
	Detail   string           `json:"detail"`
	Goal     board.Board      `json:"goal"`
	Wasted   *int             `json:"wasted"`
}

// NewRow returns the row of a result.
func NewRow(id string, r validate.Result) Row {
	return Row{
		ID: id, Board: r.Board, Goal: r.Goal, Verdict: r.Verdict, Detail: r.Detail,
		Distance: atLeast(0, r.Distance), Length: atLeast(0, r.Length), Step: atLeast(1, r.Step), Wasted: atLeast(1, r.Wasted),
	}
}

func atLeast(least, n int) *int {
	if n < least {
		return nil
	}
	return &n
}

// A Summary is the outcome of grading many answers.
type Summary struct {
	Total           int                      `json:"total"`
	Passed          int                      `json:"passed"`
	Verdicts        map[validate.Verdict]int `json:"verdicts"`
	SmallestFailure *Row                     `json:"smallest_failure"`
	Hints           []validate.Hint          `json:"hints"`
	Exhaustive      bool                     `json:"exhaustive"` // whether every board was asked for
	BadRecords      int                      `json:"bad_records"`
}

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
}

// An Estimate is a heuristic's value, which is null if it is not a finite number.
type Estimate struct {
	Board    board.Board `json:"board"`
	Value    *float64    `json:"value"`
	Distance int         `json:"distance"`
}

// NewAudit returns the record of an audit.
func NewAudit(goal board.Board, a validate.Audit) Audit {
	audit := Audit{
		Boards: a.Boards, Admissible: a.Admissible, Overestimates: a.Overestimates, Pairs: a.Pairs, Mean: a.Mean,
		SmallestFailure: newEstimate(a.SmallestFailure), Hints: a.Hints, Goal: goal, Exhaustive: a.Exhaustive, Invalid: a.Invalid,
		MeanMisplaced: a.MeanMisplaced, MeanManhattan: a.MeanManhattan, MeanDistance: a.MeanDistance,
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
	estimate := &Estimate{Board: e.Board, Distance: e.Distance}
	if !math.IsNaN(e.Value) && !math.IsInf(e.Value, 0) {
		estimate.Value = &e.Value
	}
	return estimate
}
