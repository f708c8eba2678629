// Package symmetry finds the one layout that stands for all the goals that renaming tiles,
// mirroring and transposing make equal, so that they can share tables.
package symmetry

import (
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
)

// MaxCells is the most cells that a goal may have here.
const MaxCells = 32

// A Layout is no wider than tall, with the goal's blank as late as can be, as in package dense.
type Layout struct {
	Size board.Size
	Home int // the cell of the goal's blank
}

// String names the layout in a form fit for a file name, such as "4x4-blank15".
func (l Layout) String() string { return fmt.Sprintf("%v-blank%d", l.Size, l.Home) }

// A Turn says where each cell of a board is in the layout.
type Turn [MaxCells]uint8

// LayoutOf returns the layout of a goal.
func LayoutOf(goal board.Board) Layout {
	layout, _ := TurnsOf(goal)
	return layout
}

// TurnsOf returns a goal's layout and every way to turn it into that. There are several
// where the blank is on an axis of symmetry.
func TurnsOf(goal board.Board) (layout Layout, turns []Turn) {
	rows, columns := goal.Size().Rows(), goal.Size().Columns()
	layout.Size, _ = board.NewSize(max(rows, columns), min(rows, columns)) // as valid as the goal's
	for n := range 8 {
		transpose, flipRows, flipColumns := n&4 != 0, n&2 != 0, n&1 != 0
		if rows != columns && transpose != (columns > rows) {
			continue
		}
		var turn Turn
		for cell := range rows * columns {
			row, column := cell/columns, cell%columns
			if transpose {
				row, column = column, row
			}
			if flipRows {
				row = layout.Size.Rows() - 1 - row
			}
			if flipColumns {
				column = layout.Size.Columns() - 1 - column
			}
			turn[cell] = uint8(row*layout.Size.Columns() + column)
		}
		if home := int(turn[goal.Blank()]); home > layout.Home {
			layout.Home, turns = home, []Turn{turn}
		} else if home == layout.Home {
			turns = append(turns, turn)
		}
	}
	return layout, turns
}
