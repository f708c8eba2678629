package spelling

import "slices"

// Boards written in lines have no marks between them, so the tiles must tell. A board holds
// each tile once; a row that brings mostly new tiles therefore continues the board above it,
// and a row of tiles already seen begins the next. That reads 1 2 3/4 5 0/7 8 6 as one board
// although its first two rows are a board too, and it finds the end of a board that has a typo.

// maxRun is the longest row that can be written without separators, one of 2x6.
const maxRun = 6

// A tileSet says of each tile whether it has been seen.
type tileSet []bool

func (s *tileSet) empty() { *s = (*s)[:0] }

// add reports whether a tile is new. One that no board has always is.
func (s *tileSet) add(tile int) bool {
	if uint(tile) > 2*maxCells {
		return true
	}
	if tile >= len(*s) {
		*s = append(*s, make([]bool, tile+32-len(*s))...)
	}
	fresh := !(*s)[tile]
	(*s)[tile] = true
	return fresh
}

// identity returns a number that is the same for cells that hold the same, before it is known
// whether a letter is a hex digit or the blank.
func (c cell) identity() int {
	if c.letter >= 'a' && c.letter <= 'f' {
		return int(c.letter-'a') + 1
	} else if c.tile <= 0 {
		return 0
	}
	return int(c.tile) + 6
}

// CouldBeRow reports whether a row that has a line to itself could be part of a grid, when a
// list of size.Cells() cells is known to be a whole board.
func (s *Scanner) CouldBeRow(row int, size Size) bool {
	r := &s.rows[row]
	return r.width() != size.Cells() && (!r.run || r.width() <= maxRun)
}

// Alike reports whether two rows have the same width and style, and more than one cell.
func (s *Scanner) Alike(a, b int) bool {
	return s.Width(a) == s.Width(b) && s.rows[a].run == s.rows[b].run && s.Width(a) > 1
}

// Fills reports whether the rows are a whole board of a size, in its shape or a cell a line.
func (s *Scanner) Fills(size Size) bool {
	if (Size{s.Rows(), s.Width(0)}) != size && (s.Width(0) != 1 || s.Rows() != size.Cells()) {
		return false
	}
	_, err := s.Grid(size)
	return err == nil
}

// Full reports whether more rows would be of no use: there are far more cells than a board has.
func (s *Scanner) Full() bool { return len(s.cells) > maxCells }

// Continues reports whether the last row belongs with the rows before it. Over all the rows of
// a grid, that takes time in proportion to its cells.
func (s *Scanner) Continues() bool {
	first, last := &s.rows[0], &s.rows[len(s.rows)-1]
	narrow, wide := min(first.width(), last.width()), max(first.width(), last.width())
	otherWidth := wide > 2*narrow || wide > maxRun && wide > narrow+2
	otherStyle := first.run != last.run && narrow == wide
	notARow := (first.word != "" || last.word != "") && narrow != wide
	if otherWidth || otherStyle || notARow {
		return false
	}
	if s.marked == 0 {
		s.seen.empty()
	}
	for _, c := range s.cells[s.marked:last.from] {
		s.seen.add(c.identity())
	}
	s.marked = last.to
	if last.word != "" && wide == 2 && len(s.seen) > 0 && s.seen[0] { // a heading such as "Tier 5", since the blank has come
		return false
	}
	fresh, highest := 0, 0
	for _, c := range s.cellsOf(last) {
		if s.seen.add(c.identity()) {
			fresh, highest = fresh+1, max(highest, int(c.tile))
		}
	}
	if 2*fresh == last.width() {
		return len(s.rows) == 2 || highest >= last.from
	}
	return 2*fresh > last.width()
}

// ResemblesBoard reports whether the cells are a board of six or more, or one with a mistake or
// two: there is at most one blank, and most of the tiles are there.
func (s *Scanner) ResemblesBoard() bool {
	s.seen.empty()
	s.marked = 0
	blanks, tiles := 0, 0
	for _, c := range s.cells {
		id := c.identity()
		if id == 0 {
			blanks++
		}
		if int(c.tile) <= len(s.cells) && s.seen.add(id) {
			tiles++
		}
	}
	return len(s.cells) >= 6 && 4*tiles >= 3*len(s.cells) && (blanks <= 1 || s.dialect != SignBlank)
}

// StandsAlone reports whether the only row, if it has nine cells or more, is likelier a whole
// board than a first row: its tiles are all as low as a board's would be.
func (s *Scanner) StandsAlone() bool {
	return len(s.cells) >= 9 && !slices.ContainsFunc(s.cells, func(c cell) bool { return int(c.tile) > len(s.cells) })
}

// OpensAbove reports whether two of the first three cells of a line are tiles that a board of
// so many cells lacks. That is a quick sign of a second row, below one that was such a board.
func OpensAbove(line []byte, cells int) bool {
	l, above := lexer{text: line}, 0
	for seen := 0; seen < 3; {
		switch t := l.next(); t.kind {
		case endToken, wordToken:
			return false
		case cellToken:
			seen++
			if cells <= t.tile && t.tile <= maxCells {
				above++
			}
		}
	}
	return above >= 2
}

// Copies returns how often the cells hold every tile of a board of so many cells, or 0 if they are not just that.
func (s *Scanner) Copies(cells int) int {
	counts := make([]int, cells)
	for _, c := range s.cells {
		counts[max(0, int(c.tile))%cells]++
	}
	if slices.Min(counts)*cells != len(s.cells) {
		return 0
	}
	return counts[0]
}
