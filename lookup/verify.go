package lookup

import (
	"context"
	"math"

	"github.com/slidedb/slidedb/store"
)

// Verify proves every entry right, or fails with ErrCorrupt and names a wrong one.
// It streams over the table on all cores.
//
// It checks that the goal has distance 0, that every other board has one more than
// the least of its neighbours, and that its move leads to such a neighbour. Only the
// true distances satisfy that: following the moves reaches the goal in as many steps
// as the entry says, and by induction no path is shorter.
//
// The proof trusts nothing of the generator's. It plays each move on a board and
// ranks the result afresh, where the generator used arithmetic on indexes.
func (t *Table) Verify(ctx context.Context, progress Progress) error {
	return t.scan(ctx, progress, nil, func(_ int, first uint64, block *store.Block) error {
		for i := range store.BlockLen(t.frame.Layout()) {
			if err := t.verifyEntry(first+uint64(i), block, i); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t *Table) verifyEntry(index uint64, block *store.Block, i int) error {
	b := t.frame.Board(index)
	distance, d := block.At(i)
	// With this, the indexes are as many different solvable boards as there are.
	if back, solvable := t.frame.Index(b); back != index || !solvable {
		return t.wrong(index, "is not where lookups find it")
	}
	if b == t.Goal() {
		if distance != 0 {
			return t.wrong(index, "has distance %d, but is the goal", distance)
		}
		return nil
	}
	best, least, afterBest := t.frame.Move(d), math.MaxInt, -1
	for m, next := range b.Neighbours() {
		nextIndex, _ := t.frame.Index(next)
		after, _, err := t.entries.At(nextIndex)
		if err != nil {
			return err
		}
		if least = min(least, after); m == best {
			afterBest = after
		}
	}
	switch {
	case distance != least+1:
		return t.wrong(index, "has distance %d, but its nearest neighbour has %d", distance, least)
	case afterBest != least:
		return t.wrong(index, "has the move %v, which does not lead closer", best)
	}
	return nil
}
