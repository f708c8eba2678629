package board

import "unique"

// A Cursor is a board that changes in place, so that a move takes O(1) at any size.
// It is for one goroutine at a time, and must not be copied once it has moved.
type Cursor struct {
	board Board  // past wordCells, only its head
	cells []byte // past wordCells, as a Board holds them
}

// Cursor returns a Cursor that stands at b.
func (b Board) Cursor() Cursor {
	if !b.isWide() {
		return Cursor{board: b}
	}
	return Cursor{Board{head: b.head}, []byte(b.wide.Value())}
}

// Board returns the board that the cursor stands at. Past 16 cells it takes O(cells).
func (c *Cursor) Board() Board {
	if c.cells == nil {
		return c.board
	}
	return Board{head: c.board.head, wide: unique.Make(string(c.cells))}
}

// At returns the tile in a cell, which must be one of the board's.
func (c *Cursor) At(cell int) int {
	if c.cells == nil {
		return c.board.At(cell)
	}
	return int(c.cells[2*cell]) | int(c.cells[2*cell+1])<<8
}

// Blank returns the cell that is empty.
func (c *Cursor) Blank() int { return c.board.Blank() }

// Move makes a move. If the blank would leave the board it does nothing and returns false.
func (c *Cursor) Move(m Move) bool {
	to, ok := c.board.target(m)
	switch {
	case !ok:
	case c.cells == nil:
		c.board = c.board.blankTo(to)
	default:
		c.swap(c.Blank(), to)
	}
	return ok
}

// MoveOf returns the move that slides a tile, or false if it is not next to the blank.
func (c *Cursor) MoveOf(tile int) (Move, bool) {
	for _, m := range allMoves {
		if to, ok := c.board.target(m); ok && c.At(to) == tile {
			return m, true
		}
	}
	return Move{}, false
}

// swap exchanges two cells of a board past wordCells.
func (c *Cursor) swap(i, j int) {
	if i == c.Blank() || j == c.Blank() {
		c.board.head ^= uint64(i ^ j)
	}
	first, second := (*[2]byte)(c.cells[2*i:]), (*[2]byte)(c.cells[2*j:])
	*first, *second = *second, *first
}
