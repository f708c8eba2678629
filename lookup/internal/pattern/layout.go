package pattern

import (
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
)

// A Layout stands for all the goals that renaming tiles, mirroring and transposing make
// equal, as in package dense: it is no wider than tall, with the blank as late as can be.
type Layout struct {
	size board.Size
	home int // the goal's blank
}

// A turn says where each cell of a board is in the layout.
type turn [maxCells]uint8

// LayoutOf returns the layout of a goal of up to maxCells.
func LayoutOf(goal board.Board) Layout {
	layout, _ := turnsOf(goal)
	return layout
}

// turnsOf returns a goal's layout and every way to turn it into that. There are several
// where the blank is on an axis of symmetry.
func turnsOf(goal board.Board) (layout Layout, turns []turn) {
	rows, columns := goal.Size().Rows(), goal.Size().Columns()
	long, short := max(rows, columns), min(rows, columns)
	layout.size, _ = board.NewSize(long, short)
	for n := range 8 {
		transposed := n&4 != 0
		if rows != columns && transposed != (columns > rows) {
			continue
		}
		var t turn
		for cell := range rows * columns {
			row, column := cell/columns, cell%columns
			if transposed {
				row, column = column, row
			}
			t[cell] = uint8([]int{row, long - 1 - row}[n>>1&1]*short + []int{column, short - 1 - column}[n&1])
		}
		if home := int(t[goal.Blank()]); home > layout.home {
			layout.home, turns = home, []turn{t}
		} else if home == layout.home {
			turns = append(turns, t)
		}
	}
	return layout, turns
}

// String names the layout in a form fit for a file name, such as "4x4-blank15".
func (l Layout) String() string { return fmt.Sprintf("%v-blank%d", l.size, l.home) }

// A grid finds the neighbours of whole sets of cells at once.
type grid struct {
	columns          int
	all, notLeftmost cellSet
}

func (l Layout) grid() grid {
	g := grid{columns: l.size.Columns()}
	for cell := range l.size.Cells() {
		if g.all |= 1 << cell; cell%g.columns > 0 {
			g.notLeftmost |= 1 << cell
		}
	}
	return g
}

// around returns the cells that are next to one of these.
func (g grid) around(cells cellSet) cellSet {
	return (cells<<g.columns | cells>>g.columns | cells<<1&g.notLeftmost | cells&g.notLeftmost>>1) & g.all
}

// region returns the cells that the blank can reach without moving a covered one.
func (g grid) region(covered cellSet, blank int) cellSet {
	for region := cellSet(1) << blank; ; {
		grown := region | g.around(region)&^covered
		if grown == region {
			return region
		}
		region = grown
	}
}

// colour returns the parity of the cells that are black on a checkerboard. Each move of a
// pattern's tile changes it.
func (g grid) colour(cells cellSet) (colour int) {
	for ; cells != 0; cells &= cells - 1 {
		colour += cells.first()/g.columns + cells.first()%g.columns
	}
	return colour % 2
}
