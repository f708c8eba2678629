package method

import (
	"errors"

	"github.com/slidedb/slidedb/perm/board"
)

// A Deepening is IDA* on one solvable board. It can be broken off, and taken up again with other
// tables: with the moves in a fixed order, any admissible estimate finds the same first solution.
type Deepening struct {
	Board      board.Board
	LowerBound int    // what is proved so far, and the length that the next round looks for
	Nodes      uint64 // generated so far

	// Spend, if not nil, is told now and then of the nodes generated since, by any of the
	// search's goroutines. An error from it ends the search.
	Spend func(nodes uint64) error
	// Searching, if not nil, is told of each new LowerBound of a long search.
	Searching func(Status)
}

// A Round searches all the paths as long as the LowerBound, and returns the first solutions in order.
// It is told how many nodes the round before it took.
type Round func(lastNodes uint64) (solutions []board.Moves, nodes uint64, err error)

// ErrExhausted says that the rounds passed every board's distance, so the tables are wrong.
var ErrExhausted = errors.New("no round found a solution")

// slowRound is the size of a round, in nodes, after which the search is worth telling of.
const slowRound = 4_000_000

// First raises the LowerBound by step, up to limit, until a round finds a solution.
func (d *Deepening) First(step, limit int, round Round) (board.Moves, error) {
	var lastNodes uint64
	for ; d.LowerBound < limit; d.LowerBound += step {
		if lastNodes > slowRound && d.Searching != nil {
			d.Searching(Status{Board: d.Board, LowerBound: d.LowerBound})
		}
		solutions, nodes, err := round(lastNodes)
		d.Nodes += nodes
		if err != nil {
			return nil, err
		}
		if len(solutions) > 0 {
			return solutions[0], nil
		}
		lastNodes = nodes
	}
	return nil, ErrExhausted
}
