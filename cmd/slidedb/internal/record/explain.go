package record

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An Explain is all that there is to say of a board.
type Explain struct {
	Board          board.Board `json:"board"`
	Goal           board.Board `json:"goal"`
	Solvable       bool        `json:"solvable"`
	Distance       *int        `json:"distance"`
	Inversions     int         `json:"inversions"`
	InversionPairs [][2]int    `json:"inversion_pairs"`
	Misplaced      int         `json:"misplaced"`
	Manhattan      int         `json:"manhattan"`
	LinearConflict int         `json:"linear_conflict"`
	SolutionCount  uint64      `json:"solution_count"`
	Moves          []Move      `json:"moves"`
	GoalName       string      `json:"goal_name"`   // empty if it has none
	Parity         string      `json:"parity"`      // the argument, in words
	OtherGoals     []OtherGoal `json:"other_goals"` // the named goals that an unsolvable board can reach
}

// A Move is a legal move and where it leads.
type Move struct {
	Move     string      `json:"move"`
	Tile     int         `json:"tile"`
	Distance *int        `json:"distance"`
	Optimal  bool        `json:"optimal"`
	Board    board.Board `json:"board"`
}

// NewExplain explains a board.
func NewExplain(ctx context.Context, solver *lookup.Solver, b board.Board, notation board.Notation) (Explain, error) {
	table, err := solver.Table(ctx)
	if err != nil {
		return Explain{}, err
	}
	p := board.NewPuzzle(table.Goal())
	e := Explain{
		Board: b, Goal: p.Goal(), Solvable: p.Solvable(b), InversionPairs: [][2]int{},
		Misplaced: p.Misplaced(b), Manhattan: p.Manhattan(b), LinearConflict: p.LinearConflict(b),
		GoalName: p.Goal().GoalName(), Parity: ParityArgument(b, p.Goal()), OtherGoals: OtherGoals(b, p.Goal()),
	}
	for larger, smaller := range b.Inversions() {
		e.InversionPairs = append(e.InversionPairs, [2]int{larger, smaller})
	}
	e.Inversions = len(e.InversionPairs)

	if e.Distance, err = distanceOf(table, b); err == nil && e.Solvable {
		e.SolutionCount, err = table.SolutionCount(b)
	}
	for m, next := range b.Neighbours() {
		after, afterErr := distanceOf(table, next)
		if err = cmp.Or(err, afterErr); err != nil {
			break
		}
		e.Moves = append(e.Moves, Move{
			Move: notation.Format(b, board.Moves{m}), Tile: next.At(b.Blank()), Board: next,
			Distance: after, Optimal: e.Solvable && *after < *e.Distance,
		})
	}
	return e, err
}

// distanceOf returns nil for an unsolvable board.
func distanceOf(table *lookup.Table, b board.Board) (*int, error) {
	distance, err := table.Distance(b)
	if errors.Is(err, lookup.ErrUnsolvable) {
		return nil, nil
	}
	return &distance, err
}

// ParityArgument says in words why a board can or cannot reach a goal.
func ParityArgument(b, goal board.Board) string {
	count := func(b board.Board) string {
		n, parity := b.InversionCount(), [...]string{"even", "odd"}[b.Parity()]
		if columns := b.Size().Columns(); columns%2 == 0 {
			return fmt.Sprintf("%d + %d = %d (%s)", n, b.Blank()/columns, n+b.Blank()/columns, parity)
		}
		return fmt.Sprintf("%d (%s)", n, parity)
	}
	what, conclusion := "The number of inversions", "They agree, so the goal is within reach."
	if b.Size().Columns()%2 == 0 {
		what += " plus the rows above the blank"
	}
	if b.Parity() != goal.Parity() {
		conclusion = "No move turns odd into even."
	}
	return fmt.Sprintf("%s is %s here and %s in the goal. %s", what, count(b), count(goal), conclusion)
}

// An OtherGoal is a named goal that a board can reach.
type OtherGoal struct {
	Name     string      `json:"name"`
	Goal     board.Board `json:"goal"`
	Distance *int        `json:"distance"` // nil for 12 cells, where it would take another table
}

// OtherGoals returns the named goals that a board can reach, if it cannot reach goal.
func OtherGoals(b, goal board.Board) []OtherGoal {
	others := []OtherGoal{}
	if b.Parity() == goal.Parity() {
		return others
	}
	for _, other := range b.Size().NamedGoals() {
		if b.Parity() != other.Parity() {
			continue
		}
		reachable := OtherGoal{Name: other.GoalName(), Goal: other}
		if table, err := lookup.New(other); err == nil {
			if distance, err := table.Distance(b); err == nil {
				reachable.Distance = &distance
			}
		}
		others = append(others, reachable)
	}
	return others
}
