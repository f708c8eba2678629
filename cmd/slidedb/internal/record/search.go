package record

import (
	"math"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/search"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A Search is what a search found, beside the table's optimum.
type Search struct {
	Board       board.Board       `json:"board"`
	Goal        board.Board       `json:"goal"`
	Algorithm   search.Algorithm  `json:"algorithm"`
	Heuristic   *search.Heuristic `json:"heuristic"`
	Solvable    bool              `json:"solvable"`
	Solution    *string           `json:"solution"`
	Length      *int              `json:"length"`
	Distance    *int              `json:"distance"`
	Expanded    uint64            `json:"expanded"`
	Generated   uint64            `json:"generated"`
	MaxFrontier int               `json:"max_frontier"`
	Steps       []board.Board     `json:"steps,omitempty"`
}

// SearchHeader names the fields of Search.Fields.
const SearchHeader = "board,goal,algorithm,heuristic,solvable,solution,length,distance,expanded,generated,max_frontier"

// NewSearch returns the record of a search.
func NewSearch(table *lookup.Table, b board.Board, method search.Method, r search.Result, notation board.Notation) (s Search, err error) {
	s = Search{
		Board: b, Goal: table.Goal(), Algorithm: method.Algorithm, Heuristic: heuristicOf(method), Solvable: r.Solvable,
		Expanded: r.Expanded, Generated: r.Generated, MaxFrontier: r.MaxFrontier,
	}
	if r.Solvable {
		s.Solution, s.Length = new(notation.Format(b, r.Moves)), new(len(r.Moves))
	}
	s.Distance, err = distanceOf(table, b)
	return s, err
}

// Fields returns the values of a CSV row.
func (s Search) Fields() []any {
	return []any{
		s.Board, s.Goal, s.Algorithm, OrEmpty(s.Heuristic), s.Solvable, OrEmpty(s.Solution), OrEmpty(s.Length), OrEmpty(s.Distance),
		s.Expanded, s.Generated, s.MaxFrontier,
	}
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
}

// CostHeader names the fields of Cost.Fields.
const CostHeader = "distance,algorithm,heuristic,boards,mean_length,mean_expanded,mean_generated,branching_factor"

// NewCost returns the record of a cost.
func NewCost(c search.Cost) Cost {
	cost := Cost{c.Distance, c.Method.Algorithm, heuristicOf(c.Method), c.Boards, c.MeanLength, c.MeanExpanded, c.MeanGenerated, nil}
	if b, ok := c.BranchingFactor(); ok {
		cost.BranchingFactor = new(math.Round(b*1e6) / 1e6) // the last bits differ between processors
	}
	return cost
}

// Fields returns the values of a CSV row.
func (c Cost) Fields() []any {
	return []any{c.Distance, c.Algorithm, OrEmpty(c.Heuristic), c.Boards, c.MeanLength, c.MeanExpanded, c.MeanGenerated, OrEmpty(c.BranchingFactor)}
}
