package record

import (
	"context"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An OtherGoal is a named goal that a board can reach.
type OtherGoal struct {
	Name     string      `json:"name"`
	Goal     board.Board `json:"goal"`
	Distance *int        `json:"distance"` // nil in Facts, and where it would take a search or a large table
}

// OtherGoals returns the named goals that a board can reach, if it cannot reach goal.
func OtherGoals(b, goal board.Board) []OtherGoal {
	others := []OtherGoal{}
	if b.Parity() == goal.Parity() {
		return others
	}
	for _, other := range b.Size().NamedGoals() {
		if b.Parity() == other.Parity() {
			others = append(others, OtherGoal{Name: other.GoalName(), Goal: other})
		}
	}
	return others
}

// measure finds the distance of a board from the goal, where that is quick.
func (o *OtherGoal) measure(ctx context.Context, b board.Board, metric board.Metric) error {
	solver, err := lookup.NewSolver(o.Goal, nil)
	if err == nil {
		solver, err = solver.WithMetric(metric)
	}
	if err == nil && solver.Traits().Instant {
		o.Distance, err = distanceOf(ctx, solver, b)
	}
	return err
}

// LikelyGoal returns the named goal that an unsolvable board was probably meant for, or nil.
// Half of all boards reach any one goal, so that alone is no sign. The board has to be nearer
// to it than to the solver's, and much nearer than a random board is.
func LikelyGoal(ctx context.Context, solver *lookup.Solver, b board.Board) (likely *OtherGoal, err error) {
	meanGap := func(lines int) float64 { return float64(lines*lines-1) / float64(3*lines) } // between two of them
	goal, size := solver.Goal(), b.Size()
	random := float64(size.Cells()-1) * (meanGap(size.Rows()) + meanGap(size.Columns()))
	const muchNearer = 0.6
	beat := min(int(muchNearer*random)+1, board.NewPuzzle(goal).LinearConflict(b))
	for _, other := range OtherGoals(b, goal) {
		if estimate := board.NewPuzzle(other.Goal).LinearConflict(b); estimate < beat {
			likely, beat = &other, estimate
		}
	}
	if likely != nil {
		err = likely.measure(ctx, b, solver.Metric())
	}
	return likely, err
}
