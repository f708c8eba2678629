package pipe

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

const (
	none       = -1 // the distance of an unsolvable board, and of an illegal move
	labelBytes = 4  // a distance crosses the pipe as a little-endian int32
)

// A labeller fills in the numbers that a reply has for one board.
type labeller func(ctx context.Context, solver *lookup.Solver, b board.Board, labels []int) error

func distances(ctx context.Context, r request) (json, data []byte, err error) {
	return r.label(ctx, 1, func(ctx context.Context, solver *lookup.Solver, b board.Board, labels []int) (err error) {
		labels[0], err = distance(ctx, solver, b)
		return err
	})
}

// distance returns a board's proved distance, or none.
func distance(ctx context.Context, solver *lookup.Solver, b board.Board) (int, error) {
	bounds, err := solver.Distance(ctx, b)
	switch {
	case err == nil && bounds.Min == bounds.Max:
		return bounds.Min, nil
	case err == nil:
		return none, fmt.Errorf("%w: it is from %d to %d moves", lookup.ErrUnproved, bounds.Min, bounds.Max)
	case errors.Is(err, lookup.ErrUnsolvable):
		return none, nil
	}
	return none, err
}

func moveDistances(ctx context.Context, r request) (json, data []byte, err error) {
	var moves []board.Move
	switch r.values.Get("notation") {
	case "", "blank":
		moves = []board.Move{board.Up, board.Down, board.Left, board.Right}
	case "tile":
		moves = []board.Move{board.Down, board.Up, board.Right, board.Left}
	default:
		return nil, nil, errors.New("the four columns are directions, so the notation must be blank or tile")
	}
	return r.label(ctx, len(moves), func(ctx context.Context, solver *lookup.Solver, b board.Board, labels []int) error {
		if solver.Metric() == board.SingleTile && !solver.Traits().Complete {
			return deduceAfterMoves(ctx, solver, b, moves, labels)
		}
		return askAfterMoves(ctx, solver, b, moves, labels)
	})
}

func askAfterMoves(ctx context.Context, solver *lookup.Solver, b board.Board, moves []board.Move, labels []int) (err error) {
	for i, move := range moves {
		labels[i] = none
		if next, legal := b.Move(move); legal {
			labels[i], err = distance(ctx, solver, next)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// deduceAfterMoves spares the searches from the neighbours that are further from the goal, which
// cost the most. A single-tile move changes the distance by exactly 1, so only its sign is open.
func deduceAfterMoves(ctx context.Context, solver *lookup.Solver, b board.Board, moves []board.Move, labels []int) error {
	before, err := distance(ctx, solver, b)
	var optimal []board.Moves
	if err == nil && before != none {
		optimal, err = solver.OptimalMoves(ctx, b)
	}
	for i, move := range moves {
		_, legal := b.Move(move)
		switch {
		case !legal || before == none:
			labels[i] = none
		case slices.ContainsFunc(optimal, func(first board.Moves) bool { return first[0] == move }):
			labels[i] = before - 1
		default:
			labels[i] = before + 1
		}
	}
	return err
}

// label returns so many numbers for each board of the request's array, worked out on all cores.
func (r request) label(ctx context.Context, perBoard int, fill labeller) (json, data []byte, err error) {
	boards, solver, err := r.array()
	if err != nil {
		return nil, nil, err
	}
	if !solver.Traits().Instant {
		// A bad board near the end must not come to light only after hours of searching.
		if _, err := boards.boards(); err != nil {
			return nil, nil, err
		}
	}

	data = make([]byte, boards.count()*perBoard*labelBytes)
	perRun := max(1, pipeline.Full/pipeline.Weight(solver))
	labelRun := func(ctx context.Context, first *int) error {
		tiles, labels := make([]int, boards.size.Cells()), make([]int, perBoard)
		for i := *first; i < min(*first+perRun, boards.count()); i++ {
			b, err := boards.at(i, tiles)
			if err != nil {
				return err
			}
			if err := fill(ctx, solver, b, labels); err != nil {
				return atIndex(i, err)
			}
			for j, label := range labels {
				binary.LittleEndian.PutUint32(data[(i*perBoard+j)*labelBytes:], uint32(label))
			}
		}
		return nil
	}

	workers := runtime.GOMAXPROCS(0)
	if boards.count() <= perRun {
		workers = pipeline.Inline
	}
	runs := pipeline.Each(ctx, workers, labelRun, func(*int) error { return nil })
	for first := 0; first < boards.count(); first += perRun {
		if runs.Add(&first, pipeline.Full) != nil {
			break
		}
	}
	return []byte("null"), data, runs.Wait()
}
