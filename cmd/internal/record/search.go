package record

import (
	"context"

	"github.com/slidedb/slidedb/cmd/internal/search"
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
	Distance    *int              `json:"distance"` // nil unless it is proved
	*Bound                        // only where no complete table gives the distance
	Expanded    uint64            `json:"expanded"`
	Generated   uint64            `json:"generated"`
	MaxFrontier int               `json:"max_frontier"`
	Steps       []board.Board     `json:"steps,omitempty"`
	search.Conventions
	Metric   board.Metric   `json:"metric,omitzero"`
	Notation board.Notation `json:"notation,omitzero"`
	Nodes    []SearchNode   `json:"nodes,omitzero"` // once AddTree is called

	Method  search.Method `json:"-"`
	Moves   board.Moves   `json:"-"`
	Optimum lookup.Range  `json:"-"` // where the distance is proved to lie
}

// NewSearch returns the record of a search.
func NewSearch(ctx context.Context,
	solver *lookup.Solver, b board.Board, method search.Method, r search.Result, notation board.Notation,
) (Search, error) {
	s := Search{
		Board: b, Goal: solver.Goal(), Metric: solver.Metric(), Notation: notation,
		Method: method, Algorithm: method.Algorithm, Heuristic: heuristicOf(method), Conventions: method.Conventions,
		Solvable: r.Solvable, Moves: r.Moves, Expanded: r.Expanded, Generated: r.Generated, MaxFrontier: r.MaxFrontier,
	}
	if !solver.Traits().Complete {
		s.Bound = &Bound{}
	}
	if !r.Solvable {
		return s, nil
	}
	length := s.Metric.Length(r.Moves)
	s.Solution, s.Length = new(string(s.Metric.Append(nil, notation, b, r.Moves))), &length

	var err error
	if s.Optimum, err = solver.Distance(ctx, b); err != nil {
		return s, err
	}
	// Where the solver leaves a gap, the search has proved something too.
	if s.Optimum.Min < s.Optimum.Max {
		s.Optimum.Max = min(s.Optimum.Max, length)
		if method.Optimal() {
			s.Optimum.Min = s.Optimum.Max
		}
	}
	if s.Optimum.Min == s.Optimum.Max {
		s.Distance = new(s.Optimum.Min)
	}
	if s.Bound != nil {
		s.LowerBound = new(s.Optimum.Min)
	}
	return s, nil
}

// SearchColumns names the values of Search.Fields, for a search under these conventions.
func SearchColumns(c search.Conventions) []string {
	return append([]string{
		"board", "goal", "algorithm", "heuristic", "solvable", "solution", "length", "distance", "expanded", "generated", "max_frontier",
	}, conventionColumns(c)...)
}

// Fields returns the values of a CSV row.
func (s *Search) Fields() []any {
	solution := ""
	if s.Solution != nil {
		solution = CSVText(*s.Solution) // cells are written with commas
	}
	return append([]any{
		s.Board, s.Goal, s.Algorithm, OrEmpty(s.Heuristic), s.Solvable, solution, OrEmpty(s.Length), OrEmpty(s.Distance),
		s.Expanded, s.Generated, s.MaxFrontier,
	}, conventionFields(s.Conventions, s.Conventions)...)
}

func heuristicOf(method search.Method) *search.Heuristic {
	if method.Heuristic == "" {
		return nil
	}
	return &method.Heuristic
}

// conventionColumns names a column for each convention that is not left to its default.
func conventionColumns(chosen search.Conventions) []string {
	return ofChosen(chosen, "weight", "order", "goal_test", "ties")
}

// conventionFields returns the values of those columns for one search, which may have no use for some.
func conventionFields(chosen, c search.Conventions) []any {
	return ofChosen[any](chosen, c.Weight, c.Order, c.GoalTest, c.Ties)
}

func ofChosen[T any](chosen search.Conventions, weight, order, goalTest, ties T) (values []T) {
	if !chosen.Weight.IsOne() {
		values = append(values, weight)
	}
	if chosen.Order != "" {
		values = append(values, order)
	}
	if chosen.GoalTest != "" {
		values = append(values, goalTest)
	}
	if chosen.Ties != "" {
		values = append(values, ties)
	}
	return values
}
