package validate

import (
	"context"
	"errors"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

var errNotGraded = errors.New("the result did not come from a Grader")

// A truth is where distances come from: a solver, or else a table, which spares making a
// solver for each answer.
type truth struct {
	solver *lookup.Solver
	table  *lookup.Table
}

func (t truth) question() (goal board.Board, metric board.Metric) {
	if t.solver != nil {
		return t.solver.Goal(), t.solver.Metric()
	}
	return t.table.Goal(), t.table.Metric()
}

// bounds returns the least and the most that a board's distance can be, or -1 for both if
// it is unsolvable.
func (t truth) bounds(ctx context.Context, b board.Board) (least, most int, err error) {
	if t.solver != nil {
		var distance lookup.Range
		distance, err = t.solver.Distance(ctx, b)
		least, most = distance.Min, distance.Max
	} else {
		least, err = t.table.Distance(b)
		most = least
	}
	if err != nil && errors.Is(err, lookup.ErrUnsolvable) {
		return -1, -1, nil
	}
	return least, most, err
}
