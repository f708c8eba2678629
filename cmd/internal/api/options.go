package api

import (
	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An offer is what can be asked beside one goal, so that a page offers only what works.
type offer struct {
	Sizes   []board.Size   `json:"sizes"` // that can be played
	Goals   []string       `json:"goals"` // the named ones, in this size
	Metrics []board.Metric `json:"metrics"`
	Exact   bool           `json:"exact"` // whether every solution is optimal
	Stats   bool           `json:"stats"` // whether there is a complete table
}

func options(dst []byte, r *request) ([]byte, error) {
	choice, err := r.choice()
	if err != nil {
		return nil, err
	}
	solver, err := choice.Default()
	if err != nil {
		return nil, err
	}
	goal, traits := solver.Goal(), solver.Traits()
	o := offer{
		Goals: []string{},
		Exact: traits.Optimal, Stats: traits.Instant || traits.Complete && choice.FromFile,
	}
	for _, metric := range []board.Metric{board.SingleTile, board.MultiTile} {
		if offersMetric(solver, metric, choice.FromFile) {
			o.Metrics = append(o.Metrics, metric)
		}
	}
	for _, named := range goal.Size().NamedGoals() {
		if _, err := solver.WithGoal(named); err == nil {
			o.Goals = append(o.Goals, named.GoalName())
		}
	}
	for rows := 2; rows <= maxSide; rows++ {
		for columns := 2; columns <= maxSide; columns++ {
			size, _ := board.NewSize(rows, columns) // both are in range
			if size == goal.Size() || r.api.plays(size, goal.GoalName()) {
				o.Sizes = append(o.Sizes, size)
			}
		}
	}
	return record.AppendJSON(dst, o)
}

// plays reports whether the API serves a named goal, or its default goal, in a size.
func (a *API) plays(size board.Size, goal string) bool {
	if !a.choice.FromFile {
		return true
	}
	choice := a.choice
	choice.Size, choice.Goal = size, goal
	_, err := choice.Default()
	return err == nil
}

// offersMetric reports whether a goal is solved in a metric with no large table to build first.
func offersMetric(solver *lookup.Solver, metric board.Metric, fromFile bool) bool {
	if fromFile {
		return metric == solver.Metric()
	}
	other, err := solver.WithMetric(metric)
	if err != nil {
		return false
	}
	traits := other.Traits()
	return metric == board.SingleTile || traits.Instant || !traits.Complete
}
