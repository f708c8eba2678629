package record

import (
	"context"
	"math"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Search is what a search found, beside the optimum.
type Search struct {
	Board       board.Board       `json:"board"`
	Goal        board.Board       `json:"goal"`
	Algorithm   search.Algorithm  `json:"algorithm"`
	Heuristic   *search.Heuristic `json:"heuristic"`
	Solvable    bool              `json:"solvable"`
	Solution    *string           `json:"solution"`
	Length      *int              `json:"length"`
	Distance    *int              `json:"distance"`             // nil unless it is proved
	LowerBound  **int             `json:"lower_bound,omitzero"` // only past 12 cells
	Expanded    uint64            `json:"expanded"`
	Generated   uint64            `json:"generated"`
	MaxFrontier int               `json:"max_frontier"`
	Steps       []board.Board     `json:"steps,omitempty"`
	Metric      board.Metric      `json:"metric,omitzero"`

	Moves   board.Moves  `json:"-"`
	Optimum lookup.Range `json:"-"` // where the distance is proved to lie
}

// SearchHeader names the fields of Search.Fields.
func SearchHeader(metric board.Metric) string {
	return withMetric("board,goal,algorithm,heuristic,solvable,solution,length,distance,expanded,generated,max_frontier", metric)
}

// NewSearch returns the record of a search.
func NewSearch(ctx context.Context, solver *lookup.Solver, b board.Board, method search.Method, r search.Result, notation board.Notation) (s Search, err error) {
	s = Search{
		Board: b, Goal: solver.Goal(), Algorithm: method.Algorithm, Heuristic: heuristicOf(method), Solvable: r.Solvable,
		Expanded: r.Expanded, Generated: r.Generated, MaxFrontier: r.MaxFrontier, Metric: solver.Metric(), Moves: r.Moves,
	}
	if b.Size().Cells() > tables.CompleteCells {
		s.LowerBound = new(*int)
	}
	if !r.Solvable {
		return s, nil
	}
	length := s.Metric.Length(r.Moves)
	s.Solution, s.Length = new(string(s.Metric.Append(nil, notation, b, r.Moves))), &length
	if s.Optimum, err = solver.Distance(ctx, b); s.Optimum.Min < s.Optimum.Max {
		// The search has proved something too.
		if s.Optimum.Max = min(s.Optimum.Max, length); method.Algorithm.Optimal() {
			s.Optimum.Min = s.Optimum.Max
		}
	}
	if s.Optimum.Min == s.Optimum.Max {
		s.Distance = new(s.Optimum.Min)
	}
	if s.LowerBound != nil {
		*s.LowerBound = new(s.Optimum.Min)
	}
	return s, err
}

// Fields returns the values of a CSV row.
func (s Search) Fields() []any {
	return fieldsWithMetric(s.Metric,
		s.Board, s.Goal, s.Algorithm, OrEmpty(s.Heuristic), s.Solvable, OrEmpty(s.Solution), OrEmpty(s.Length), OrEmpty(s.Distance),
		s.Expanded, s.Generated, s.MaxFrontier)
}

func fieldsWithMetric(metric board.Metric, fields ...any) []any {
	if metric != board.SingleTile {
		return append(fields, metric)
	}
	return fields
}

func heuristicOf(method search.Method) *search.Heuristic {
	if method.Heuristic == "" {
		return nil
	}
	return &method.Heuristic
}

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
	Metric          board.Metric      `json:"metric,omitzero"`
}

// CostHeader names the fields of Cost.Fields.
func CostHeader(metric board.Metric) string {
	return withMetric("distance,algorithm,heuristic,boards,mean_length,mean_expanded,mean_generated,branching_factor", metric)
}

// NewCost returns the record of a cost.
func NewCost(c search.Cost, metric board.Metric) Cost {
	cost := Cost{c.Distance, c.Method.Algorithm, heuristicOf(c.Method), c.Boards, c.MeanLength, c.MeanExpanded, c.MeanGenerated, nil, metric}
	if b, ok := c.BranchingFactor(); ok {
		cost.BranchingFactor = new(math.Round(b*1e6) / 1e6) // the last bits differ between processors
	}
	return cost
}

// Fields returns the values of a CSV row.
func (c Cost) Fields() []any {
	return fieldsWithMetric(c.Metric, c.Distance, c.Algorithm, OrEmpty(c.Heuristic), c.Boards, c.MeanLength, c.MeanExpanded, c.MeanGenerated, OrEmpty(c.BranchingFactor))
}
