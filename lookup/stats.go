package lookup

import (
	"cmp"
	"context"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store"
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
	blocks, err := t.histograms(ctx, progress)
	if err != nil {
		return Stats{}, err
	}
	stats := Stats{Size: t.Goal().Size(), Goal: t.Goal(), Histogram: make([]uint64, len(store.Histogram{}))}
	var moves uint64
	for n := range blocks {
		for distance, count := range &blocks[n] {
			if count > 0 {
				stats.Histogram[distance] += uint64(count)
				stats.Positions += uint64(count)
				stats.Diameter = max(stats.Diameter, distance)
				moves += uint64(distance) * uint64(count)
			}
		}
	}
	stats.Histogram = stats.Histogram[:stats.Diameter+1]
	stats.Mean = float64(moves) / float64(stats.Positions)

	all := make([]uint64, min(stats.Histogram[stats.Diameter], MaxSample))
	for i := range all {
		all[i] = uint64(i)
	}
	if stats.Hardest, err = t.pick(ctx, blocks, Range{stats.Diameter, stats.Diameter}, all); err != nil {
		return Stats{}, err
	}
	slices.SortFunc(stats.Hardest, func(a, b board.Board) int { return cmp.Compare(a.Rank(), b.Rank()) })
	return stats, nil
}
