package record

import (
	"context"
	"errors"
	"slices"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An Explain is all that there is to say of a board. What is not proved is nil.
type Explain struct {
	Facts
	Distance *int `json:"distance"`
	*Bounds
	SolutionCount *uint64        `json:"solution_count"`
	Moves         []Move         `json:"moves"`
	Metric        board.Metric   `json:"metric,omitzero"`
	Notation      board.Notation `json:"notation,omitzero"`
}

// Bounds are what a record adds where there is no complete table. Both are nil for an unsolvable board.
type Bounds struct {
	Length     *int `json:"length"` // of the best solution found
	LowerBound *int `json:"lower_bound"`
}

// A Move is a legal move and where it leads.
type Move struct {
	Move     string      `json:"move"`
	Tile     int         `json:"tile"` // the furthest, if several slide
	Distance *int        `json:"distance"`
	Optimal  *bool       `json:"optimal"`
	Board    board.Board `json:"board"`
}

// NewExplain explains a board.
func NewExplain(ctx context.Context, solver *lookup.Solver, b board.Board, notation board.Notation) (Explain, error) {
	metric := solver.Metric()
	e := Explain{Facts: NewFacts(b, solver.Goal()), Moves: LegalMoves(b, metric, notation), Metric: metric, Notation: notation}
	if !solver.Traits().Complete {
		e.Bounds = &Bounds{}
	}
	if !e.Solvable {
		return e, e.addUnsolvable(ctx)
	}
	bounds, err := solver.Distance(ctx, b)
	if e.Bounds != nil {
		*e.Bounds = Bounds{&bounds.Max, &bounds.Min}
	}
	if err != nil || bounds.Min != bounds.Max {
		return e, err
	}
	e.Distance = &bounds.Min
	if err = e.judgeMoves(ctx, solver); err == nil {
		var count uint64
		if count, err = solver.SolutionCount(ctx, b); err == nil {
			e.SolutionCount = &count
		}
	}
	if errors.Is(err, lookup.ErrUnproved) {
		return e, nil
	}
	return e, err
}

// LegalMoves returns the moves of a board in the order U, D, L, R, with nothing known of them.
func LegalMoves(b board.Board, metric board.Metric, notation board.Notation) (moves []Move) {
	for direction, next := range b.Neighbours() {
		for slide, before, ok := (board.Moves{direction}), b, true; ok; slide = append(slide, direction) {
			moves = append(moves, Move{Move: string(metric.Append(nil, notation, b, slide)), Tile: next.At(before.Blank()), Board: next})
			if metric == board.SingleTile {
				break
			}
			before = next
			next, ok = next.Move(direction)
		}
	}
	return moves
}

func (e *Explain) addUnsolvable(ctx context.Context) (err error) {
	e.SolutionCount = new(uint64(0))
	for i := range e.Moves {
		e.Moves[i].Optimal = new(false)
	}
	for i := 0; i < len(e.OtherGoals) && err == nil; i++ {
		err = e.OtherGoals[i].measure(ctx, e.Board, e.Metric)
	}
	return err
}

// judgeMoves finds where each move leads, from a board whose distance is known.
func (e *Explain) judgeMoves(ctx context.Context, solver *lookup.Solver) error {
	optimal, err := solver.OptimalMoves(ctx, e.Board)
	for i := 0; i < len(e.Moves) && err == nil; i++ {
		m := &e.Moves[i]
		m.Optimal = new(slices.ContainsFunc(optimal, func(slide board.Moves) bool {
			end, _ := slide.Play(e.Board)
			return end == m.Board
		}))
		switch {
		case *m.Optimal:
			m.Distance = new(*e.Distance - 1)
		case e.Metric == board.SingleTile: // every move changes the distance by one, which saves a search
			m.Distance = new(*e.Distance + 1)
		default:
			m.Distance, err = distanceOf(ctx, solver, m.Board)
		}
	}
	return err
}

// distanceOf returns the distance of a solvable board, or nil if it is not proved.
func distanceOf(ctx context.Context, solver *lookup.Solver, b board.Board) (*int, error) {
	bounds, err := solver.Distance(ctx, b)
	if err != nil || bounds.Min != bounds.Max {
		return nil, err
	}
	return &bounds.Min, nil
}
