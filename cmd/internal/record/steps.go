package record

import (
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
)

// mostStepCells bounds the boards of a path, all together. Those of a random 16x16 board
// about reach it, and those of 128x128 would fill half a terabyte.
const mostStepCells = 2_000_000

// fewCells is the size up to which any path is listed. Only a depth-first search finds a long one there.
const fewCells = 12

// ErrSteps is wrapped by the error for a path whose boards are too much to list.
var ErrSteps = errors.New("too much to show step by step")

// Steps returns start and the board after each move, as a metric counts them.
func Steps(start board.Board, moves board.Moves, metric board.Metric) ([]board.Board, error) {
	length, cells := metric.Length(moves), start.Size().Cells()
	if cells > fewCells && length >= mostStepCells/cells {
		return nil, fmt.Errorf("%d moves on %v are %w: the limit is %d", length, start.Size(), ErrSteps, mostStepCells/cells-1)
	}
	steps := append(make([]board.Board, 0, length+1), start)
	for len(moves) > 0 {
		slide, rest := metric.Cut(moves)
		start, _ = slide.Play(start)
		steps, moves = append(steps, start), rest
	}
	return steps, nil
}
