package record

import (
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A Shuffle is the audit of a game's shuffle.
type Shuffle struct {
	Boards     int                    `json:"boards"`
	Unsolvable int                    `json:"unsolvable"`
	Fair       bool                   `json:"fair"`
	Tests      []validate.ShuffleTest `json:"tests"`
	Hints      []validate.Hint        `json:"hints"`
	TooFew     bool                   `json:"too_few"` // to see a faint bias
	Enough     int                    `json:"enough"`
	BadRecords int                    `json:"bad_records"`
	Goal       board.Board            `json:"goal"`
	Metric     board.Metric           `json:"metric,omitzero"`
	Distances  []int                  `json:"distances,omitempty"`
	Expected   []float64              `json:"expected,omitempty"`
}

// NewShuffle returns the record of an audit. A shuffle that deals something other than a
// board is not fair.
func NewShuffle(solver *lookup.Solver, a validate.ShuffleAudit, badRecords int) Shuffle {
	return Shuffle{
		Boards: a.Boards, Unsolvable: a.Unsolvable, Fair: a.Fair && badRecords == 0, Tests: a.Tests, Hints: a.Hints,
		TooFew: a.Boards-a.Unsolvable < a.Enough, Enough: a.Enough, BadRecords: badRecords,
		Goal: solver.Goal(), Metric: solver.Metric(), Distances: a.Distances, Expected: a.Expected,
	}
}
