package record

import (
	"math"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Cost is one line of a comparison of searches.
type Cost struct {
	Distance        int               `json:"distance"`
	Algorithm       search.Algorithm  `json:"algorithm"`
	Heuristic       *search.Heuristic `json:"heuristic"`
	Boards          int               `json:"boards"`
	MeanLength      float64           `json:"mean_length"`
	MeanExpanded    float64           `json:"mean_expanded"`
	MeanGenerated   float64           `json:"mean_generated"`
	BranchingFactor *float64          `json:"branching_factor"`
	search.Conventions
	Goal   board.Board  `json:"goal,omitzero"` // unless it need not be stated
	Metric board.Metric `json:"metric,omitzero"`
}

// NewCost returns the record of a cost on boards for a solver's goal, which it states if stated says so.
func NewCost(solver *lookup.Solver, c search.Cost, stated Meaning) Cost {
	cost := Cost{
		Distance: c.Distance, Boards: c.Boards, Metric: solver.Metric(),
		Algorithm: c.Method.Algorithm, Heuristic: heuristicOf(c.Method), Conventions: c.Method.Conventions,
		MeanLength: c.MeanLength, MeanExpanded: c.MeanExpanded, MeanGenerated: c.MeanGenerated,
	}
	if b, ok := c.BranchingFactor(); ok {
		cost.BranchingFactor = new(math.Round(b*1e6) / 1e6) // the last bits differ between processors
	}
	if stated.Goal {
		cost.Goal = solver.Goal()
	}
	return cost
}

// CostColumns names the values of Cost.Fields, where these conventions were chosen.
func CostColumns(chosen search.Conventions) []string {
	return append([]string{
		"distance", "algorithm", "heuristic", "boards", "mean_length", "mean_expanded", "mean_generated", "branching_factor",
	}, conventionColumns(chosen)...)
}

// Fields returns the values of a CSV row, less those of its Meaning.
func (c *Cost) Fields(chosen search.Conventions) []any {
	return append([]any{
		c.Distance, c.Algorithm, OrEmpty(c.Heuristic), c.Boards, c.MeanLength, c.MeanExpanded, c.MeanGenerated, OrEmpty(c.BranchingFactor),
	}, conventionFields(chosen, c.Conventions)...)
}
