package validate

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/validate/internal/statement"
	"github.com/slidedb/slidedb/perm/board"
)

// A Waste is a move that did not bring the goal closer. In the multi-tile metric it is a whole slide.
type Waste struct {
	Step int         // counted from 1
	From board.Board // where it was made
	Move board.Moves
	Cost int // how many moves longer it made the solution: 1 or 2
}

// Wastes returns the first wasted moves of a path, up to some number of them. It stops at an
// illegal move, and where a distance is not proved. Each takes a few searches.
func (r Result) Wastes(ctx context.Context, most int) ([]Waste, error) {
	if r.Wasted == 0 {
		return nil, nil
	}
	var wastes []Waste
	at := progress{board: r.Board, distance: r.Distance, moves: r.legalMoves()}
	for len(wastes) < most {
		found, err := r.skipGoodMoves(ctx, &at)
		if err != nil || !found {
			return wastes, err
		}
		after := at.after(1, r.Metric)
		least, upper, err := bounds(ctx, r.solver, after.board)
		if err != nil || least != upper {
			return wastes, err
		}
		move, _ := r.Metric.Cut(at.moves)
		wastes = append(wastes, Waste{Step: after.step, From: at.board, Move: move, Cost: least - after.distance})
		at, at.distance = after, least
	}
	return wastes, nil
}

// findFirstWaste names the first move that does not bring the goal closer, which may be one that was skipped.
func (r *Result) findFirstWaste(ctx context.Context) error {
	at := progress{board: r.Board, distance: r.Distance, moves: r.legalMoves()}
	found, err := r.skipGoodMoves(ctx, &at)
	if !found && (len(at.moves) > 0 || r.reading.Path.Skipped == 0) {
		return err
	}
	r.Wasted = at.step + 1
	r.Detail += fmt.Sprint("; the first wasted move is step ", r.Wasted)
	if statement.IsPrintable(at.board) {
		r.Detail += ", from " + at.board.String()
	}
	return nil
}

// legalMoves returns the path's moves before any illegal one. A path wastes a move within its
// board's distance, so the first of a very long one will do.
func (r *Result) legalMoves() board.Moves {
	const mostMoves = 1 << 20
	var moves board.Moves
	r.reading.Path.Play(&r.rules, func(m board.Move) {
		if len(moves) < mostMoves {
			moves = append(moves, m)
		}
	})
	return moves
}

// A progress is a point on a path.
type progress struct {
	step     int // the moves made, in the metric
	board    board.Board
	distance int
	moves    board.Moves // still to come
}

// after returns the point so many moves on, with the distance that it has if they are all optimal.
func (p progress) after(steps int, metric board.Metric) progress {
	rest := p.moves
	for range steps {
		_, rest = metric.Cut(rest)
	}
	b, _ := p.moves[:len(p.moves)-len(rest)].Play(p.board)
	return progress{p.step + steps, b, p.distance - steps, rest}
}

// skipGoodMoves goes on to just before the next wasted move, or to the end if there is none. No
// later move can make up for one, so halving finds it with a few searches. It finds none where a
// distance is bounded too loosely to tell.
func (r *Result) skipGoodMoves(ctx context.Context, at *progress) (found bool, err error) {
	// That many moves on, the path is known to have wasted one, or to be over.
	bad := min(r.Metric.Length(at.moves), at.distance) + 1
	for bad > 1 {
		half := bad / 2
		middle := at.after(half, r.Metric)
		least, most, err := r.boundsFor(ctx, middle)
		switch {
		case err != nil:
			return false, err
		case most <= middle.distance:
			*at, bad = middle, bad-half
		case least > middle.distance:
			bad = half
		default:
			return false, nil
		}
	}
	return len(at.moves) > 0, nil
}

// boundsFor returns bounds of a point's distance, with no search if an estimate shows it to be
// more than it should be.
func (r *Result) boundsFor(ctx context.Context, p progress) (least, most int, err error) {
	if r.Metric == board.SingleTile && r.Searched() {
		least = board.NewPuzzle(r.Goal).LinearConflict(p.board)
		if least > p.distance {
			return least, p.step + r.Distance, nil // back to the start, and on from there
		}
	}
	return bounds(ctx, r.solver, p.board)
}
