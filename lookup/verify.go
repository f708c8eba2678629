package lookup

import (
	"context"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
)

// Verify proves every entry right, or fails with ErrCorrupt and names a wrong one.
// It streams over the table on all cores, in about the time that building it takes.
//
// It checks that the goal has distance 0, that every other board has one more than
// the least of its neighbours, and that its move leads to such a neighbour. Only the
// true distances satisfy that: following the moves reaches the goal in as many steps
// as the entry says, and by induction no path is shorter.
//
// The proof trusts nothing of the generator's. It plays each move on the tiles and
// ranks the result afresh, where the generator used arithmetic on indexes.
func (t *Table) Verify(ctx context.Context, progress Progress) error {
	l := t.frame.Layout()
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

// A line is the boards that the blank passes through from one end of a column or row
// to the other. Every board is in one line of each axis, and its neighbours are the
// others there. So going by lines proves each entry from one ranking of its board, where
// going by boards would rank it again for each neighbour.
type line struct {
	axis
	table  *Table
	boards [6]lineBoard // no side of a complete table is longer
}

type lineBoard struct {
	indexed
	block *store.Block // the last one that was needed here
	first uint64       // its first index
}

// verifyLines proves the lines that begin at the boards of a block.
func (t *Table) verifyLines(first uint64, a axis) (err error) {
	l, layout := line{axis: a, table: t}, t.frame.Layout()
	blank, half := int(first/layout.PerCell()), first%layout.PerCell()
	solvableOrders(layout, blank, half, store.BlockLen(layout), func(order tileList) bool {
		if err = l.read(order, half, blank); err == nil {
			err = l.check()
		}
		half++
		return err == nil
	})
	return err
}

// read plays the blank along the line and looks up each board. The first has its
// tiles in that order, whose rank is twice half or one more.
func (l *line) read(order tileList, half uint64, blank int) (err error) {
	entries, layout := l.table.entries, l.table.frame.Layout()
	tiles, blockLen := layout.Size().Cells()-1, uint64(store.BlockLen(layout))
	cells := order.withBlank(blank)
	for k := range l.boards[:l.length] {
		if k > 0 {
			cells, blank = cells.exchange(blank, blank+l.step), blank+l.step
			if moved := cells.withoutBlank(blank); moved != order {
				order, half = moved, moved.rank(tiles)/2
			}
		}
		b := &l.boards[k]
		if b.index = uint64(blank)*layout.PerCell() + half; b.block == nil || b.index-b.first >= blockLen {
			b.first = b.index - b.index%blockLen
			if b.block, err = entries.Block(int(b.index / blockLen)); err != nil {
				return err
			}
		}
		b.distance, b.best = b.block.At(int(b.index - b.first))
	}
	return nil
}

// check holds each board to its neighbours in the line: none may be more than one
// closer, and if the board's move is along the line it must lead one closer.
func (l *line) check() error {
	const none = 1 << 10 // further than any distance
	t, boards := l.table, l.boards[:l.length]
	slides, goal := t.Metric() == board.MultiTile, t.frame.Layout().Goal()

	var ahead [len(l.boards)]int // the least distance that a move forward leads to
	for k, least := len(boards)-1, none; k >= 0; k-- {
		if ahead[k] = least; !slides {
			least = none
		}
		least = min(least, boards[k].distance)
	}
	behind := none
	for k := range boards {
		b := &boards[k]
		// A move of the other axis is left to the board's other line. Indexing by the
		// move spares a branch that could not be predicted.
		closer := b.distance - 1
		leadsTo := [dense.Directions]int{closer, closer, closer, closer}
		leadsTo[l.back&3], leadsTo[l.forward&3] = behind, ahead[k]
		switch least := min(behind, ahead[k]); {
		case b.index == goal:
			if b.distance != 0 {
				return t.wrong(b.index, "has distance %d, but is the goal", b.distance)
			}
		case least < closer:
			return t.wrong(b.index, "has distance %d, but a neighbour has %d", b.distance, least)
		case leadsTo[b.best&3] != closer:
			return t.wrong(b.index, "has distance %d and the move %v, which does not lead one closer", b.distance, t.frame.Move(b.best))
		}
		if !slides {
			behind = none
		}
		behind = min(behind, b.distance)
	}
	return nil
}
