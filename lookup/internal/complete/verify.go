package complete

import (
	"cmp"
	"context"
	"math"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
)

// Verify proves every entry right, or fails with ErrCorrupt and names a wrong one.
// It streams over the table on all cores, for a few times the work of building it.
//
// It checks that the goal has distance 0, that every other board has one more than
// the least of its neighbours, and that its move leads to such a neighbour. Only the
// true distances satisfy that: following the moves reaches the goal in as many steps
// as the entry says, and by induction no path is shorter.
//
// The proof trusts nothing of the generator's. It plays each move on the tiles and
// ranks the result afresh, where the generator used arithmetic on indexes.
func (t *Table) Verify(ctx context.Context, progress func(done, total uint64)) error {
	l := t.frame.Layout()
	if distance, _, err := t.entries.At(l.Goal()); err != nil {
		return err
	} else if distance != 0 {
		return t.wrong(l.Goal(), "has distance %d, but is the goal", distance)
	}
	columns, blocksPerCell := l.Size().Columns(), t.entries.Blocks()/l.Size().Cells()
	column := axis{dense.Up, dense.Down, columns, l.Size().Rows()}
	row := axis{dense.Left, dense.Right, 1, columns}
	onTop := func(n int) bool { return n/blocksPerCell < columns }
	onLeft := func(n int) bool { return n/blocksPerCell%columns == 0 }
	begins := func(n int) bool { return onTop(n) || onLeft(n) }
	return t.scan(ctx, progress, begins, func(n int, first uint64, _ *store.Block) (err error) {
		if onTop(n) {
			err = t.verifyLines(first, column)
		}
		if onLeft(n) && err == nil {
			err = t.verifyLines(first, row)
		}
		return err
	})
}

// An axis describes the columns of a layout, or its rows.
type axis struct {
	back, forward dense.Direction
	step, length  int // in cells
}

// maxLines is 7!/2: the orders of the last seven tiles, whose lines fit in a core's cache.
const maxLines = 2520

// A line is the boards that the blank passes through from one end of a column or row
// to the other. Every board is in one line of each axis, and its neighbours are the
// others there. So going by lines proves each entry from one ranking of its board, where
// going by boards would rank it again for each neighbour.
//
// A bundle is the lines that begin at consecutive indexes. It is worked on a stop at a
// time, which keeps the loops short and their branches predictable.
type bundle struct {
	table *Table
	lines int
	stops [6]stop // no side of a complete table is longer
}

// A stop has, for each line of a bundle, the board with the blank in one cell.
type stop struct {
	indexes   [maxLines]uint32
	distances [maxLines]uint8
	bests     [maxLines]dense.Direction
}

// verifyLines proves the lines that begin at the boards of a block.
func (t *Table) verifyLines(first uint64, a axis) error {
	blockLen := store.BlockLen(t.frame.Layout())
	b := bundle{table: t, lines: min(blockLen, maxLines)}
	for index := first; index < first+uint64(blockLen); index += uint64(b.lines) {
		b.play(index, a)
		for k := range a.length {
			if err := b.lookUp(&b.stops[k]); err != nil {
				return err
			}
		}
		if err := cmp.Or(b.check(a.back, 0, +1, a.length), b.check(a.forward, a.length-1, -1, a.length)); err != nil {
			return err
		}
	}
	return nil
}

// play fills in the indexes, by moving the blank along each line and ranking the tiles.
func (b *bundle) play(first uint64, a axis) {
	layout := b.table.frame.Layout()
	perCell, blank := uint32(layout.PerCell()), int(first/layout.PerCell())
	var space [maxLines]tileList
	orders := space[:b.lines]
	listSolvable(orders, layout, blank, first%layout.PerCell())
	for i := range orders {
		b.stops[0].indexes[i] = uint32(first) + uint32(i)
	}
	ranks := ranking{tiles: layout.Size().Cells() - 1}
	for k := 1; k < a.length; k, blank = k+1, blank+a.step {
		from, to, next := &b.stops[k-1], &b.stops[k], blank+a.step
		for i, order := range orders {
			half := from.indexes[i] - uint32(blank)*perCell
			if moved := order.moved(blank, next); moved != order {
				orders[i], half = moved, uint32(ranks.of(moved)/2)
			}
			to.indexes[i] = uint32(next)*perCell + half
		}
	}
}

// lookUp fills in the entries of a stop.
func (b *bundle) lookUp(s *stop) error {
	blockLen := uint32(store.BlockLen(b.table.frame.Layout()))
	for i, indexes := 0, s.indexes[:b.lines]; i < len(indexes); {
		n := indexes[i] / blockLen
		block, err := b.table.entries.Block(int(n))
		if err != nil {
			return err
		}
		for first := n * blockLen; i < len(indexes) && indexes[i]-first < blockLen; i++ {
			distance, best := block.At(int(indexes[i] - first))
			s.distances[i], s.bests[i] = uint8(distance), best
		}
	}
	return nil
}

// check holds every board to its moves in one direction: none may lead more than one
// closer, and if the entry names that direction one must lead just one closer. It visits
// count stops from first on, so that those moves lead to the stops visited before.
func (b *bundle) check(d dense.Direction, first, step, count int) error {
	const none = math.MaxUint8
	var least [maxLines]uint8 // of the distances that the moves lead to
	for i := range b.lines {
		least[i] = none
	}
	// How much further than one closer that may be, by the entry's direction.
	slack := [dense.Directions]uint{2 * none, 2 * none, 2 * none, 2 * none}
	slack[d] = 0
	for k := range count {
		s := &b.stops[first+k*step]
		for i := s.suspect(0, least[:b.lines], slack); i < b.lines; i = s.suspect(i+1, least[:b.lines], slack) {
			if err := b.judge(s, i, int(least[i])); err != nil {
				return err
			}
		}
		if b.table.Metric() == board.SingleTile {
			least = s.distances
			continue
		}
		for i, distance := range s.distances[:b.lines] {
			least[i] = uint8(min(uint(least[i]), uint(distance)))
		}
	}
	return nil
}

// suspect returns the first line from i on whose entry breaks check's rule, or the number of lines.
func (s *stop) suspect(i int, least []uint8, slack [dense.Directions]uint) int {
	distances, bests := s.distances[:len(least)], s.bests[:len(least)]
	for uint(i) < uint(len(least)) && uint(least[i])+1-uint(distances[i]) <= slack[bests[i]&3] {
		i++
	}
	return i
}

// judge says what is wrong with a suspect entry. The goal's leads nowhere, rightly.
func (b *bundle) judge(s *stop, i, least int) error {
	t, index, distance := b.table, uint64(s.indexes[i]), int(s.distances[i])
	switch {
	case index == t.frame.Layout().Goal():
		return nil
	case least < distance-1:
		return t.wrong(index, "has distance %d, but a neighbour has %d", distance, least)
	}
	return t.wrong(index, "has distance %d and the move %v, which does not lead one closer", distance, t.frame.Move(s.bests[i]))
}
