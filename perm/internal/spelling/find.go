package spelling

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strings"
)

// A Match is a board in a text or, with Err, something that has most of a board's tiles.
type Match struct {
	Grid
	Start, End int // the bytes from its first cell to its last
	Err        error
}

// Find calls found, in order, for each board of a size that stands in text among other
// things: prompts, step numbers, costs. It takes time in proportion to the text.
func (s *Scanner) Find(text string, size Size, found func(Match)) {
	s.Reset(SmallTiles)
	if size.Cells() > PackedCells {
		s.Reset(NoRuns)
	}
	origin, apart := 0, false
	for line := range bytes.Lines([]byte(strings.ReplaceAll(text, "#", ":"))) {
		before := len(s.rows)
		if !IsDecoration(line) {
			apart = s.scanBetweenWords(bytes.TrimRight(line, "\r\n"), size, apart)
		}
		for i := before; i < len(s.rows); i++ {
			s.rows[i].origin = origin
		}
		origin += len(line)
	}

	passed := s.rows // the rows after the last board
	for rows := s.rowsThatFit(size); len(rows) > 0; {
		used := min(size.Rows, len(rows))
		if rows[0].width() > size.Columns {
			used = 1
		}
		g, ok := s.gridOf(rows[:used], size)
		if !ok {
			rows = rows[1:]
			continue
		}
		var before []row
		before, passed = cutRows(passed, rows[0].from, rows[used-1].to)
		s.findMistyped(before, size, found)
		found(s.match(rows[:used], g, nil))
		rows = rows[used:]
	}
	s.findMistyped(passed, size, found)
}

func (s *Scanner) match(rows []row, g Grid, err error) Match {
	first, last := &rows[0], &rows[len(rows)-1]
	return Match{g, first.origin + int(s.cells[first.from].left), last.origin + int(s.cells[last.to-1].right), err}
}

// cutRows returns the rows before and after some cells. It shortens a row that has some of them.
func cutRows(rows []row, from, to int) (before, after []row) {
	n := 0
	for rows[n].to <= from {
		n++
	}
	before, after = rows[:n:n], rows[n:]
	if part := after[0]; part.from < from {
		part.to = from
		before = append(before, part)
	}
	for len(after) > 0 && after[0].to <= to {
		after = after[1:]
	}
	if len(after) > 0 {
		after[0].from = max(after[0].from, to)
	}
	return before, after
}

// findMistyped reports the groups of rows, of no board, that have two thirds of a board's
// tiles, or just its shape.
func (s *Scanner) findMistyped(rows []row, size Size, found func(Match)) {
	for n := 0; len(rows) > 0; rows = rows[n:] {
		for n = 1; n < len(rows) && !rows[n].apart; {
			n++
		}
		cells, inRange, tiles := s.cells[rows[0].from:rows[n-1].to], 0, 0
		s.seen.empty()
		for _, c := range cells {
			if int(c.tile) <= size.Cells() {
				inRange++
				if s.seen.add(c.identity()) {
					tiles++
				}
			}
		}
		isNumber := n == 1 && rows[0].run && len(cells) < size.Cells()-1 // such as a count of nodes
		hasShape := n == size.Rows && len(cells) == size.Cells() && inRange == len(cells)
		if hasShape || 3*tiles >= 2*size.Cells() && !isNumber {
			_, err := s.grid(rows[:n], size)
			found(s.match(rows[:n], Grid{}, cmp.Or(err, countFault(size, len(cells)))))
		}
	}
}

// gridOf is a quick way to refuse: it looks no further than the first repeated tile.
func (s *Scanner) gridOf(rows []row, size Size) (Grid, bool) {
	s.seen.empty()
	misfits := func(c cell) bool { return int(c.tile) > size.Cells() || !s.seen.add(c.identity()) }
	for i := range rows {
		if slices.ContainsFunc(s.cellsOf(&rows[i]), misfits) {
			return Grid{}, false
		}
	}
	g, err := s.grid(rows, size)
	return g, err == nil && g.Size == size
}

// scanBetweenWords adds the rows of each stretch of a line that has no word in it. A word
// that is a whole board makes a stretch of its own. It is told whether words have come since
// the last row, and returns the same; those that only trail a row do not count.
func (s *Scanner) scanBetweenWords(line []byte, size Size, apart bool) bool {
	afterWord, rows := false, len(s.rows)
	s.tokens = s.tokens[:0]
	endStretch := func(word string) {
		if len(s.tokens) == 0 {
			return
		}
		isCost := afterWord && len(s.tokens) == 1 && s.tokens[0].to-s.tokens[0].from < size.Columns // as in g=10
		// A blank that ends a line may have been trimmed off, so the line counts as endless.
		if before := len(s.rows); !isCost && s.split(line, math.MaxInt32) != nil {
			s.Keep(before)
		} else if len(s.rows) > before {
			s.rows[before].word, s.rows[before].apart, apart = word, apart, false
		}
		s.tokens = s.tokens[:0]
	}
	l := lexer{text: line}
	for t := l.next(); t.kind != endToken; t = l.next() {
		rest, word := line[t.from:], line[t.from:t.to]
		numberFirst := t.from == 0 && t.kind == cellToken && IsDigit(rest[0])
		numbering := numberFirst && bytes.HasPrefix(bytes.TrimLeft(rest, "0123456789"), []byte(". "))
		switch letters := cellsInWord(word, t.kind, size); {
		case letters > 0:
			endStretch("")
			s.tokens = append(s.tokens, token{kind: cellToken, run: true, tile: noTile, from: t.to - letters, to: t.to})
			endStretch(string(word))
		case t.kind == wordToken || t.kind == newlineToken || numbering || bytes.HasPrefix(rest, []byte("->")):
			endStretch("")
			afterWord, apart = true, apart || len(word) != 1 || !IsLetter(word[0]) // one letter may be a mistyped cell
		case t.run && len(word) == size.Cells():
			endStretch("")
			s.tokens = append(s.tokens, t)
			endStretch("")
		default:
			s.tokens = append(s.tokens, t)
		}
	}
	endStretch("")
	return apart && len(s.rows) == rows
}

// cellsInWord returns how many cells a word has if it is a board in hex digits, or a board or
// a row with a letter in place of a digit. Else it returns 0.
func cellsInWord(word []byte, k kind, size Size) int {
	switch {
	case k != wordToken || len(word) < 3 || size.Cells() > PackedCells:
	case size.Cells() >= 12 && hexDigits(word) == size.Cells():
		return size.Cells()
	case len(bytes.Trim(word, "0123456789")) == 1 && (len(word) == size.Cells() || len(word) == size.Columns):
		return len(word)
	}
	return 0
}

// rowsThatFit returns the rows that are as long as a row or a board of that
// size, less an empty cell. It cuts up a row that is as long as several boards, and the row
// that is the end of one board and the start of the next in "1 2/3 0, 1 2/0 3".
func (s *Scanner) rowsThatFit(size Size) []row {
	rows := make([]row, 0, len(s.rows))
	cells, columns := size.Cells(), size.Columns
	lineStart := 0 // the first row of the line
	for i, r := range s.rows {
		if r.origin != s.rows[lineStart].origin {
			lineStart = i
		}
		switch width := r.width(); {
		case s.liesInLargerGrid(i, size):
		case width == 2*columns && !r.run && s.Width(lineStart) == columns:
			rows = append(rows, row{from: r.from, to: r.from + columns, origin: r.origin}, row{from: r.from + columns, to: r.to, origin: r.origin})
		case width == columns || width == columns-1 || width == cells-1 || width == cells:
			rows = append(rows, r)
		case width == cells+1 && !r.run: // after the number of the step
			rows = append(rows, row{from: r.from + 1, to: r.to, origin: r.origin})
		case cells > 0 && width%cells == 0:
			for from := r.from; from < r.to; from += cells {
				rows = append(rows, row{from: from, to: from + cells, origin: r.origin})
			}
		}
	}
	return rows
}

// liesInLargerGrid reports whether the row below row i is like it, but has only the tiles that
// a larger board has beyond those of this size.
func (s *Scanner) liesInLargerGrid(i int, size Size) bool {
	if i+1 == len(s.rows) || !s.Alike(i, i+1) {
		return false
	}
	width := s.Width(i)
	beyond := max(width*width, size.Cells()+2*width)
	return !slices.ContainsFunc(s.cellsOf(&s.rows[i+1]), func(c cell) bool { return int(c.tile) < size.Cells() || int(c.tile) > beyond })
}
