package lookup

import (
	"cmp"
	"context"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
)

// Stats describes the solvable boards of a table.
type Stats struct {
	Size      board.Size    `json:"size"`
	Goal      board.Board   `json:"goal"`
	Positions uint64        `json:"positions"` // how many there are
	Diameter  int           `json:"diameter"`  // the greatest distance
	Mean      float64       `json:"mean"`      // the mean distance
	Histogram []uint64      `json:"histogram"` // how many there are at each distance
	Hardest   []board.Board `json:"hardest"`   // those at the greatest distance, in order of rank
}

// Stats returns the table's statistics. The first call to it, or to Sample with a
// distance, scans the table on all cores.
func (t *Table) Stats(ctx context.Context, progress Progress) (Stats, error) {
	census, err := t.table.Census(ctx, false, progress)
	if err != nil {
		return Stats{}, err
	}
	stats := Stats{Size: t.Goal().Size(), Goal: t.Goal(), Histogram: census.Histogram()}
	var moves uint64
	for distance, count := range stats.Histogram {
		stats.Positions += count
		moves += uint64(distance) * count
	}
	stats.Diameter = len(stats.Histogram) - 1
	stats.Mean = float64(moves) / float64(stats.Positions)

	all := make([]uint64, min(stats.Histogram[stats.Diameter], MaxSample))
	for i := range all {
		all[i] = uint64(i)
	}
	if stats.Hardest, err = census.Pick(ctx, sample.Span{Min: stats.Diameter, Max: stats.Diameter}, all); err != nil {
		return Stats{}, err
	}
	slices.SortFunc(stats.Hardest, func(a, b board.Board) int { return cmp.Compare(a.Rank(), b.Rank()) })
	return stats, nil
}
