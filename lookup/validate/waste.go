package validate

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/perm/board"
)

// findWaste finds the first move that does not bring the goal closer. No later move can
// make up for it, so halving finds it with a few searches. Where a distance is only bounded
// too loosely to tell, it names none.
func (r *Result) findWaste(ctx context.Context) error {
	moves := make(board.Moves, 0, len(r.reading.Steps)+len(r.reading.Boards))
	r.reading.Play(r.Board, r.Metric, &moves)
	length := r.Metric.Length(moves)
	// The first good moves are optimal, and lead to from. The first bad are not, or are more than there are.
	good, bad, from := 0, min(length, r.Distance)+1, r.Board
	for bad-good > 1 {
		middle, rest := (good+bad)/2, moves
		for range middle - good {
			_, rest = r.Metric.Cut(rest)
		}
		b, _ := moves[:len(moves)-len(rest)].Play(from)
		switch least, most, err := r.boundsFor(ctx, b, r.Distance-middle); {
		case err != nil:
			return err
		case most <= r.Distance-middle:
			good, from, moves = middle, b, rest
		case least > r.Distance-middle:
			bad = middle
		default:
			return nil
		}
	}
	if bad <= length {
		r.Wasted = bad
		if r.Detail += fmt.Sprint("; the first wasted move is step ", bad); isPrintable(from) {
			r.Detail += ", from " + from.String()
		}
	}
	return nil
}

// boundsFor returns bounds of a board's distance, with no search if an estimate shows it to
// be more than is wanted.
func (r *Result) boundsFor(ctx context.Context, b board.Board, wanted int) (least, most int, err error) {
	if b.Size().Cells() > limits.Table {
		if least = board.NewPuzzle(r.Goal).LinearConflict(b); least > wanted {
			return least, 2*r.Distance - wanted, nil // back to the start, and on from there
		}
	}
	return bounds(ctx, r.solver, b)
}
