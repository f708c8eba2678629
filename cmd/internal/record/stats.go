package record

import (
	"context"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// Stats describes a complete table.
type Stats struct {
	lookup.Stats
	Metric board.Metric `json:"metric,omitzero"`
}

// NewStats scans a solver's complete table. Progress may be nil.
func NewStats(ctx context.Context, solver *lookup.Solver, progress lookup.Progress) (Stats, error) {
	table, err := solver.Table(ctx)
	if err != nil {
		return Stats{}, err
	}
	stats, err := table.Stats(ctx, progress)
	return Stats{stats, solver.Metric()}, err
}

// A Proof says that every entry of a table is right.
type Proof struct {
	Size      board.Size   `json:"size"`
	Goal      board.Board  `json:"goal"`
	Positions uint64       `json:"positions"` // the entries
	Metric    board.Metric `json:"metric,omitzero"`
}
