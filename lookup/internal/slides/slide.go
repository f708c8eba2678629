package slides

import "github.com/slidedb/slidedb/perm/board"

// The axes of a slide. They are in the order in which solutions are found.
const (
	vertical = iota
	horizontal
)

// A slide is a move of the blank from one cell to another of its column or row.
type slide struct {
	move  board.Move
	tiles int
	axis  int
	to    int  // the cell
	next  span // the slides that can follow, which are those of the other axis
}

// A span is a range of slides, by their numbers.
type span struct{ first, end uint8 }

// maxSlides is more than any board of 16 cells has, so that a slide's number is a byte.
const maxSlides = 256

// A slideSet numbers all the slides of a size. Those from one cell are in the order
// U, D, L, R, and a shorter before a longer.
type slideSet struct {
	slides []slide
	from   [maxTiles + 1][2]span // by cell and axis
}

func newSlideSet(size board.Size) *slideSet {
	s, rows, columns := &slideSet{}, size.Rows(), size.Columns()
	add := func(from, axis int, move board.Move, step, most int) {
		for tiles := 1; tiles <= most; tiles++ {
			s.slides = append(s.slides, slide{move: move, tiles: tiles, axis: axis, to: from + tiles*step})
		}
	}
	for cell := range size.Cells() {
		row, column, first := cell/columns, cell%columns, uint8(len(s.slides))
		add(cell, vertical, board.Up, -columns, row)
		add(cell, vertical, board.Down, columns, rows-1-row)
		middle := uint8(len(s.slides))
		add(cell, horizontal, board.Left, -1, column)
		add(cell, horizontal, board.Right, 1, columns-1-column)
		s.from[cell] = [2]span{{first, middle}, {middle, uint8(len(s.slides))}}
	}
	for i, slide := range s.slides {
		s.slides[i].next = s.from[slide.to][1-slide.axis]
	}
	return s
}

// moves spells out a path of slides.
func (s *slideSet) moves(path []uint8) board.Moves {
	moves := make(board.Moves, 0, 2*len(path))
	for _, number := range path {
		for range s.slides[number].tiles {
			moves = append(moves, s.slides[number].move)
		}
	}
	return moves
}
