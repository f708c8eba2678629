package api

import "github.com/slidedb/slidedb/lookup"

// building says when an operation may build a large complete table although the API is Frugal.
type building int

const (
	buildsNever    building = iota
	buildsIfNeeded          // if no search can stand in for the table
	buildsAlways            // since a seed draws other boards by search than from the table
)

// needsUnfrugal reports whether the request must have the table that a solver with these traits may not build.
func (r *request) needsUnfrugal(traits lookup.Traits) bool {
	if r.api.unfrugal == nil || !traits.Complete {
		return false
	}
	canSearch := traits.MaxDistance > 0
	return r.building == buildsAlways || r.building == buildsIfNeeded && !canSearch
}

// unfrugalLike returns a solver for the same goal and metric that may build its complete table.
func (a *API) unfrugalLike(solver *lookup.Solver) (*lookup.Solver, error) {
	unfrugal, err := a.unfrugal.WithGoal(solver.Goal())
	if err != nil {
		return nil, err
	}
	return unfrugal.WithMetric(solver.Metric())
}
