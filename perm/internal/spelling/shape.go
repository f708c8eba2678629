package spelling

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Grid returns the board that the rows make. Size, which may be zero, gives a shape to a list
// of cells that has none.
func (s *Scanner) Grid(size Size) (Grid, error) {
	g, err := s.grid(s.rows, cmp.Or(s.said, size))
	switch {
	case s.oddBlank != "" && (err != nil && !s.ResemblesBoard() || g.Cells() == 4 && s.rows[0].run): // such as an id, P123
		return Grid{}, wordFault(s.oddBlank)
	case err == nil && !s.said.IsZero() && g.Size != s.said:
		return Grid{}, fmt.Errorf("the board is %v, but is marked as %v", g.Size, s.said)
	}
	return g, err
}

// OddBlank returns the unusual word or sign that the last Grid had for the blank, or "".
func (s *Scanner) OddBlank() string { return strings.Trim(s.oddBlank, "0123456789") }

// Blankless reports whether the last Grid had its highest number for the blank.
func (s *Scanner) Blankless() bool { return s.blankless }

func (s *Scanner) grid(rows []row, size Size) (Grid, error) {
	s.oddBlank = ""
	if len(rows) == 0 {
		return Grid{}, ErrNoBoard
	}
	hasBlank, err := s.takeTiles(rows)
	if err != nil {
		return Grid{}, err
	}
	widest := &rows[0]
	for i := range rows {
		if rows[i].width() > widest.width() {
			widest = &rows[i]
		}
	}
	// NumPy wraps a long flat list into lines, of which the last is short.
	const leastWrapped = 13
	endsShort := rows[len(rows)-1].width() < widest.width()-1
	wrapped := rows[0].wrapped && widest.width() >= leastWrapped && endsShort && isSquare(len(s.tiles))
	if len(rows) == 1 || widest.width() == 1 || wrapped {
		size, err = s.shapeList(&rows[0], size, hasBlank)
	} else {
		size, err = s.shapeGrid(rows, widest, hasBlank)
	}
	switch {
	case err != nil:
		return Grid{}, err
	case s.settleBlank():
		return newGrid(size, s.tiles), nil
	case len(rows) > 1 && size.Columns >= 9 && isSquare(size.Columns) && slices.Max(s.tiles) <= size.Columns:
		return Grid{}, ErrSeveral
	}
	return Grid{}, TileFault(size, s.tiles)
}

// takeTiles sets s.tiles to those of the rows, with 0 for every sign of the blank.
func (s *Scanner) takeTiles(rows []row) (hasBlank bool, err error) {
	word := ""
	for i := range rows {
		word = cmp.Or(word, rows[i].word)
	}
	hex := word != "" && s.areHex(rows)
	s.tiles = s.tiles[:0]
	zero, signs := false, 0
	for i := range rows {
		for _, c := range s.cellsOf(&rows[i]) {
			tile := int(c.tile)
			switch {
			case tile != blankSign:
				zero = zero || tile == 0
			case hex && c.letter >= 'a' && c.letter <= 'f':
				tile = int(c.letter-'a') + 10
			default:
				tile, signs = 0, signs+1
			}
			s.tiles = append(s.tiles, tile)
		}
	}
	switch {
	case word != "" && !hex:
		if zero || signs > 1 || !utf8.ValidString(word) {
			return false, wordFault(word)
		}
		s.oddBlank = word
	case signs > 2 || zero && signs > 1:
		return false, errManyBlanks
	case zero && signs > 0:
		return false, errTwoBlanks
	}
	return zero || signs > 0, nil
}

// areHex reports whether the letters among the rows are the tiles from 10 on.
func (s *Scanner) areHex(rows []row) bool {
	cells, digits := 0, 0
	for i := range rows {
		for _, c := range s.cellsOf(&rows[i]) {
			cells++
			if c.tile > 9 || c.letter > 'f' && c.letter != 'x' {
				return false
			}
			if c.letter != 0 {
				digits++
			}
		}
	}
	return cells >= 12 && digits >= 2
}

// settleBlank lets the highest number stand for the blank if there is no other, and reports
// whether the tiles are then each of 0 and up once.
func (s *Scanner) settleBlank() bool {
	s.blankless = !slices.Contains(s.tiles, 0)
	s.seen.empty()
	s.marked = 0
	highest := -1
	if s.blankless {
		highest = slices.Index(s.tiles, len(s.tiles))
	}
	if highest >= 0 {
		s.tiles[highest] = 0
	}
	for _, tile := range s.tiles {
		if uint(tile) >= uint(len(s.tiles)) || !s.seen.add(tile) {
			return false
		}
	}
	return true
}

// side returns the side of the largest square that has at most so many cells.
func side(cells int) int { return int(math.Sqrt(float64(cells))) }

func isSquare(cells int) bool { return cells >= 4 && side(cells)*side(cells) == cells }

// shapeList finds the size of cells that have no rows.
func (s *Scanner) shapeList(r *row, given Size, hasBlank bool) (Size, error) {
	fits := func(cells int) bool { return cells == given.Cells() || isSquare(cells) }
	if n := len(s.tiles); !fits(n) && fits(n+1) && !hasBlank && r.width() == n {
		border := min(r.lead, r.trail)
		if at := emptyEdge(r, &row{lead: border, trail: border}); at >= 0 {
			s.tiles = slices.Insert(s.tiles, at, 0)
		}
	}
	switch n := len(s.tiles); {
	case n == given.Cells():
		return given, nil
	case isSquare(n):
		return NewSize(side(n), side(n))
	}
	return Size{}, s.listFault(given)
}

// shapeGrid finds the size of several rows, one of which may show the blank as
// an empty cell.
func (s *Scanner) shapeGrid(rows []row, widest *row, hasBlank bool) (Size, error) {
	columns := widest.width()
	short := slices.IndexFunc(rows, func(r row) bool { return r.width() != columns })
	if short < 0 {
		if !hasBlank && len(s.tiles) == 8 && rows[1].run && rows[1].spaced {
			return Size{}, errEightDigits // in 1234 5678 the space may be the blank of a 3x3 board
		}
		return NewSize(len(rows), columns)
	}
	if !hasBlank && len(s.tiles)+1 == len(rows)*columns {
		at := emptyEdge(&rows[short], widest)
		if at < 0 {
			at = s.emptyColumn(&rows[short], widest)
		}
		if at >= 0 {
			s.tiles = slices.Insert(s.tiles, short*columns+at, 0)
			return NewSize(len(rows), columns)
		}
	}
	odd := slices.IndexFunc(rows, func(r row) bool { return r.width() != rows[0].width() })
	err := fmt.Errorf("row %d has %s, but row 1 has %d", odd+1, cellCount(rows[odd].width()), rows[0].width())
	if !hasBlank {
		err = fmt.Errorf("%w, and no blank shows: write it as 0 or _", err)
	}
	return Size{}, err
}

// emptyEdge returns the place of an empty first or last cell, or -1. Borders and
// trailing commas look the same, so only what a full row lacks counts.
func emptyEdge(short, full *row) int {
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
func (s *Scanner) emptyColumn(short, full *row) int {
	cells, at := s.cellsOf(short), -1
	for i, above := range s.cellsOf(full) {
		touches := func(c cell) bool { return c.left <= above.right && above.left <= c.right }
		switch {
		case len(cells) > 0 && cells[0].left < above.right && above.left < cells[0].right:
			cells = cells[1:]
		case at < 0 && int(above.left) < short.lineWidth && (full.run || !slices.ContainsFunc(s.cellsOf(short), touches)):
			at = i
		default:
			return -1
		}
	}
	return at
}
