package api

import "github.com/slidedb/slidedb/lookup"

// building says when an operation may build a large complete table although the API is Frugal.
type building int

const (
	buildsNever    building = iota
	buildsIfNeeded          // if the search that stands in for the table may not prove the optimum
	buildsAlways            // since a seed draws other boards by search than from the table
)

// withCompleteTable returns a solver that may build its complete table, if the request needs that,
// and otherwise the one given.
func (r *request) withCompleteTable(solver *lookup.Solver) (*lookup.Solver, error) {
	isNeeded := r.building == buildsAlways || r.building == buildsIfNeeded && !solver.Traits().Optimal
	if r.api.unfrugal == nil || !isNeeded {
		return solver, nil
	}
	unfrugal, err := r.api.unfrugal.WithGoal(solver.Goal())
	if err != nil {
		return nil, err
	}
	unfrugal, err = unfrugal.WithMetric(solver.Metric())
	if err != nil || !unfrugal.Traits().Complete {
		return solver, err
	}
	return unfrugal, nil
}
