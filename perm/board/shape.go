package board

import (
	"fmt"
	"math"
	"slices"
)

// The most cells in a list with no rows, and in one line of a grid.
const maxCells, maxColumns = 12, 6

// board returns the board that rows make. Size, which may be zero, gives a shape
// to a list of cells that has none.
func (s *scanner) board(rows []row, size Size) (Board, error) {
	if len(rows) == 0 {
		return Board{}, errNoBoard
	}
	s.tiles = s.tiles[:0]
	zero, signs, widest := false, 0, rows[0]
	for _, r := range rows {
		if r.typo != nil {
			return Board{}, r.typo
		}
		for _, c := range s.cellsOf(r) {
			if zero = zero || c.tile == 0; c.tile == blankSign {
				signs++
			}
			s.tiles = append(s.tiles, c.tile)
		}
		if r.width() > widest.width() {
			widest = r
		}
	}
	hasBlank := zero || signs > 0
	switch {
	case signs > 2 || zero && signs > 1:
		return Board{}, errManyBlanks
	case zero && signs > 0:
		return Board{}, errTwoBlanks
	case !hasBlank && s.commentHidesTiles():
		return Board{}, errHashBlank
	case signs > 0:
		for i, tile := range s.tiles {
			if tile == blankSign {
				s.tiles[i] = 0
			}
		}
	}

	var err error
	if len(rows) == 1 || widest.width() == 1 {
		size, err = s.shapeList(rows[0], size, hasBlank)
	} else {
		size, err = s.shapeGrid(rows, widest, hasBlank)
	}
	if err != nil {
		return Board{}, err
	}
	// With no other blank, the highest number stands for it.
	s.blankless = !slices.Contains(s.tiles, 0)
	if at := slices.Index(s.tiles, len(s.tiles)); at >= 0 && s.blankless {
		s.tiles[at] = 0
	}
	return New(size, s.tiles...)
}

// commentHidesTiles reports whether a comment has just the tiles that are lacking from a
// 3x3 board, as in 1 2 3 4 # 5 7 8 6.
func (s *scanner) commentHidesTiles() bool {
	var shown uint
	for _, tile := range s.tiles {
		shown |= 1 << min(max(tile, 0), 10)
	}
	return s.commented != 0 && shown&s.commented == 0 && shown|s.commented == 0b111111110
}

// shapeList finds the size of cells that have no rows.
func (s *scanner) shapeList(r row, given Size, hasBlank bool) (Size, error) {
	sizeOf := func(cells int) Size {
		if cells == given.Cells() {
			return given
		}
		if side := int(math.Sqrt(float64(cells))); side*side == cells {
			size, _ := NewSize(side, side)
			return size
		}
		return Size{}
	}
	n := len(s.tiles)
	if size := sizeOf(n); !size.IsZero() {
		return size, nil
	}
	if size := sizeOf(n + 1); !size.IsZero() && !hasBlank && r.width() == n {
		if at := emptyEdge(r, row{lead: min(r.lead, r.trail), trail: min(r.lead, r.trail)}); at >= 0 {
			s.tiles = slices.Insert(s.tiles, at, 0)
			return size, nil
		}
	}
	return Size{}, listFault(given, s.tiles)
}

// shapeGrid finds the size of several rows, one of which may show the blank as
// an empty cell.
func (s *scanner) shapeGrid(rows []row, widest row, hasBlank bool) (Size, error) {
	columns := widest.width()
	short := slices.IndexFunc(rows, func(r row) bool { return r.width() != columns })
	if short < 0 {
		if !hasBlank && len(s.tiles) == 8 && rows[1].run && rows[1].spaced {
			return Size{}, errEightDigits // in 1234 5678 the space may be the blank of a 3x3 board
		}
		if columns == size3x3.Cells() && slices.Max(s.tiles) <= columns {
			return Size{}, errSeveral
		}
		return NewSize(len(rows), columns)
	}
	if !hasBlank && len(s.tiles)+1 == len(rows)*columns {
		at := emptyEdge(rows[short], widest)
		if at < 0 {
			at = s.emptyColumn(rows[short], widest)
		}
		if at >= 0 {
			s.tiles = slices.Insert(s.tiles, short*columns+at, 0)
			return NewSize(len(rows), columns)
		}
	}
	odd := slices.IndexFunc(rows, func(r row) bool { return r.width() != rows[0].width() })
	err := fmt.Errorf("row %d has %s, but row 1 has %d", odd+1, countOf(rows[odd].width(), "cell"), rows[0].width())
	if !hasBlank {
		err = fmt.Errorf("%w, and no blank shows: write it as 0 or _", err)
	}
	return Size{}, err
}

// emptyEdge returns the place of an empty first or last cell, or -1. Borders and
// trailing commas look the same, so only what a full row lacks counts.
func emptyEdge(short, full row) int {
	switch lead, trail := short.lead > full.lead, short.trail > full.trail; {
	case short.spaced || short.run || lead == trail:
		return -1
	case lead:
		return 0
	}
	return short.width()
}

// emptyColumn returns the place of a blank that is written as a space, or -1.
// The other cells must line up under those of a full row.
func (s *scanner) emptyColumn(short, full row) int {
	cells, at := s.cellsOf(short), -1
	for i, above := range s.cellsOf(full) {
		touches := func(c cell) bool { return c.left <= above.right && above.left <= c.right }
		switch {
		case len(cells) > 0 && cells[0].left < above.right && above.left < cells[0].right:
			cells = cells[1:]
		case at < 0 && above.left < short.lineWidth && (full.run || !slices.ContainsFunc(s.cellsOf(short), touches)):
			at = i
		default:
			return -1
		}
	}
	return at
}
