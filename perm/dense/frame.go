package dense

import (
	"github.com/slidedb/slidedb/perm"
	"github.com/slidedb/slidedb/perm/board"
)

// A Frame translates between the boards of one goal and the indexes of its
// Layout. It is safe for concurrent use.
type Frame struct {
	layout *Layout
	goal   board.Board
	fours  [256][4]board.Move // the moves of four directions, the first in the low bits

	tiles                 int
	layoutCell            [16]uint8
	layoutTile, boardTile [16]uint8     // each the inverse of the other; a layout's tiles count from 0
	tileCells             [16][16]uint8 // by the layout's blank: the board's other cells, in the layout's order
}

// A symmetry turns a board: it transposes first, then mirrors.
type symmetry struct{ transpose, mirrorRows, mirrorColumns bool }

// turn returns the size that results, and where a cell goes.
func (s symmetry) turn(size board.Size, cell int) (board.Size, int) {
	row, column := cell/size.Columns(), cell%size.Columns()
	if s.transpose {
		size, _ = board.NewSize(size.Columns(), size.Rows())
		row, column = column, row
	}
	if s.mirrorRows {
		row = size.Rows() - 1 - row
	}
	if s.mirrorColumns {
		column = size.Columns() - 1 - column
	}
	return size, row*size.Columns() + column
}

// symmetryOf chooses how to turn a goal: no wider than tall, and with the blank as
// late as can be. Of equals the first wins. The choice is part of the file format.
func symmetryOf(goal board.Board) symmetry {
	best, latest := symmetry{}, -1
	for n := range 8 {
		s := symmetry{transpose: n&4 != 0, mirrorRows: n&2 != 0, mirrorColumns: n&1 != 0}
		if size, home := s.turn(goal.Size(), goal.Blank()); size.Columns() <= size.Rows() && home > latest {
			best, latest = s, home
		}
	}
	return best
}

// NewFrame returns the frame of a goal, or nil if CheckSize refuses its size.
func NewFrame(goal board.Board) *Frame {
	if CheckSize(goal.Size()) != nil {
		return nil
	}
	s := symmetryOf(goal)
	f := &Frame{layout: layoutOf(s.turn(goal.Size(), goal.Blank())), goal: goal, tiles: goal.Size().Cells() - 1}
	for cell := range goal.Size().Cells() {
		_, turned := s.turn(goal.Size(), cell)
		f.layoutCell[cell] = uint8(turned)
		for blank := range goal.Size().Cells() {
			place := turned // among the tiles
			if turned == blank {
				continue
			} else if turned > blank {
				place--
			}
			f.tileCells[blank][place] = uint8(cell)
			if blank == f.layout.home {
				f.layoutTile[goal.At(cell)], f.boardTile[place] = uint8(place), uint8(goal.At(cell))
			}
		}
	}

	up, left := board.Up, board.Left
	if s.transpose {
		up, left = left, up
	}
	if s.mirrorRows {
		up = up.Opposite()
	}
	if s.mirrorColumns {
		left = left.Opposite()
	}
	moves := [Directions]board.Move{up, up.Opposite(), left, left.Opposite()}
	for d := range f.fours {
		f.fours[d] = [4]board.Move{moves[d&3], moves[d>>2&3], moves[d>>4&3], moves[d>>6]}
	}
	return f
}

// Layout returns the layout that the goal maps onto.
func (f *Frame) Layout() *Layout { return f.layout }

// Goal returns the frame's goal.
func (f *Frame) Goal() board.Board { return f.goal }

// Move returns what a direction in the layout is on the goal's boards.
func (f *Frame) Move(d Direction) board.Move { return f.fours[d&3][0] }

// Moves is Move for 16 directions of two bits each, the first in the low bits.
func (f *Frame) Moves(dst *[16]board.Move, directions uint32) {
	*(*[4]board.Move)(dst[0:]) = f.fours[uint8(directions)]
	*(*[4]board.Move)(dst[4:]) = f.fours[uint8(directions>>8)]
	*(*[4]board.Move)(dst[8:]) = f.fours[uint8(directions>>16)]
	*(*[4]board.Move)(dst[12:]) = f.fours[directions>>24]
}

// Index returns the index of b, which must have the goal's size, in O(cells). If
// b cannot reach the goal it returns false.
func (f *Frame) Index(b board.Board) (index uint64, solvable bool) {
	blank := int(f.layoutCell[b.Blank()])
	var ranker perm.Ranker
	left := f.tiles
	for _, cell := range f.tileCells[blank&15][:left-1] { // the last tile leaves no choice
		ranker, left = ranker.Add(f.layoutTile[b.At(int(cell))&15], left), left-1
	}
	rank := ranker.Rank()
	return uint64(blank)*f.layout.PerCell() + rank/2, perm.Parity(rank) == uint64(f.layout.cells[blank&15].parity)
}

// Board returns the solvable board with that index, in O(cells).
func (f *Frame) Board(index uint64) board.Board {
	l := f.layout
	blank, cells := int(uint32(index)/l.perCell), l.size.Cells()
	var order [16]uint8
	perm.Unrank(order[:cells-1], uint64(l.cells[blank].rank(uint32(index)%l.perCell)))
	var tiles [16]int
	for place, tile := range order[:cells-1] {
		tiles[f.tileCells[blank][place]] = int(f.boardTile[tile])
	}
	b, _ := board.New(f.goal.Size(), tiles[:cells]...) // a permutation by construction
	return b
}
