package board

import (
	"bytes"
	"math"
	"strings"
)

// Find returns, in order, the boards of this size that stand in text among
// other things: prompts, step numbers, costs. A board is a list of all its
// cells, or a series of its rows, in any spelling that Parse reads.
func (s Size) Find(text string) []Board {
	var sc scanner
	for line := range bytes.Lines([]byte(strings.ReplaceAll(text, "#", ":"))) {
		if !isDecoration(line) {
			sc.scanBetweenWords(bytes.TrimRight(line, "\r\n"), s)
		}
	}
	rows := sc.rowsThatFit(s)

	var boards []Board
	for len(rows) > 0 {
		used := s.Rows()
		if rows[0].width() > s.Columns() {
			used = 1
		}
		if b, err := sc.board(rows[:min(used, len(rows))], s); err == nil && b.Size() == s {
			boards = append(boards, b)
		} else {
			used = 1
		}
		rows = rows[used:]
	}
	return boards
}

// scanBetweenWords adds the rows of each stretch of a line that has no word in it.
// A word that is a whole board makes a stretch of its own.
func (s *scanner) scanBetweenWords(line []byte, size Size) {
	afterWord := false
	endStretch := func() {
		isCost := afterWord && len(s.tokens) == 1 && s.tokens[0].to-s.tokens[0].from < size.Columns() // as in g=10
		if before := len(s.rows); !isCost && s.split(line) != nil {
			s.keep(before)
		}
		s.tokens = s.tokens[:0]
	}
	l := lexer{text: line}
	for t := l.next(); t.kind != endToken; t = l.next() {
		rest := line[t.from:]
		numbering := t.from == 0 && t.kind == cellToken && isDigit(rest[0]) && bytes.HasPrefix(bytes.TrimLeft(rest, "0123456789"), []byte(". "))
		switch {
		case t.kind == wordToken || t.kind == newlineToken || numbering || bytes.HasPrefix(rest, []byte("->")):
			endStretch()
			afterWord = true
		case t.run && t.to-t.from == size.Cells():
			endStretch()
			s.tokens = append(s.tokens, t)
			endStretch()
		default:
			s.tokens = append(s.tokens, t)
		}
	}
	endStretch()
}

// rowsThatFit returns the rows that are as long as a row or a board of that
// size, less an empty cell. It cuts up a row that is as long as several boards.
func (s *scanner) rowsThatFit(size Size) []row {
	var rows []row
	cells, columns := size.Cells(), size.Columns()
	for _, r := range s.rows {
		switch width := r.width(); {
		case width == columns || width == columns-1 || width == cells-1:
			r.lineWidth = math.MaxInt // a blank that ends a line may have been trimmed off
			rows = append(rows, r)
		case width == cells+1: // after the number of the step
			rows = append(rows, row{from: r.from + 1, to: r.to})
		case cells > 0 && width%cells == 0:
			for from := r.from; from < r.to; from += cells {
				rows = append(rows, row{from: from, to: from + cells})
			}
		}
	}
	return rows
}
