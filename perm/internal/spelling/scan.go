package spelling

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

type cell struct {
	tile        int32
	left, right int32 // the bytes of its line that it covers
	letter      byte  // in lower case, if it is written as one
}

type row struct {
	from, to    int   // its cells in the Scanner
	lead, trail int   // commas or bars before the first cell and after the last
	lineWidth   int   // the bytes in its line
	typo        error // about a cell that is no tile, unless the board is in hex digits
	run         bool  // written without separators
	spaced      bool  // only spaces part some of its cells, or part a run from the one before
	wrapped     bool  // a line break inside brackets ends it
	apart       bool  // in a search: words stand between it and the row before
	origin      int   // in a search: where its line begins in the text
}

func (r *row) width() int { return r.to - r.from }

// A Dialect settles what a text leaves open. A caller tries another where the plain one
// gives no board.
type Dialect uint8

// The dialects.
const (
	Plain      Dialect = iota
	HashBlank          // # is the blank, and begins no comment
	NoRuns             // 12 is one tile, not two
	smallTiles         // the board is known to be small, so 123 is a run
)

// A Scanner collects the rows of one or more pieces of text. It is reused, so that reading a
// small board allocates nothing. The zero Scanner is ready.
type Scanner struct {
	dialect Dialect
	tokens  []token
	cells   []cell
	rows    []row
	tiles   []int

	seen   tileSet
	marked int // how many of the cells are in seen; 0 if it holds something else

	hashInDoubt bool // whether a comment could be cells
	blankless   bool // whether the last board had its highest number for the blank
}

// Reset forgets every row, and sets the dialect of those to come.
func (s *Scanner) Reset(d Dialect) {
	s.dialect, s.hashInDoubt = d, false
	s.Keep(0)
}

// Keep forgets all but the first n rows.
func (s *Scanner) Keep(n int) {
	cells := 0
	if n > 0 {
		cells = s.rows[n-1].to
	}
	if s.rows, s.cells = s.rows[:n], s.cells[:cells]; s.marked > cells {
		s.marked = 0
	}
}

// Rows returns how many rows have been scanned.
func (s *Scanner) Rows() int { return len(s.rows) }

// Cells returns how many cells have been scanned.
func (s *Scanner) Cells() int { return len(s.cells) }

// Width returns the number of cells in a row.
func (s *Scanner) Width(row int) int { return s.rows[row].width() }

// HashInDoubt reports whether a # was passed over that the dialect HashBlank might read.
func (s *Scanner) HashInDoubt() bool { return s.hashInDoubt }

func (s *Scanner) cellsOf(r *row) []cell { return s.cells[r.from:r.to] }

// Parse reads a board that is one line, or one bracketed value. Size, which may be zero,
// gives a shape to a list of cells that has none.
func (s *Scanner) Parse(text []byte, size Size) (Grid, error) {
	g, err := s.parse(text, size, Plain)
	if s.hashInDoubt {
		if other, otherErr := s.parse(text, size, HashBlank); otherErr == nil || s.ResemblesBoard() {
			return other, otherErr
		}
	}
	return g, err
}

func (s *Scanner) parse(text []byte, size Size, d Dialect) (Grid, error) {
	s.Reset(d)
	if err := s.Scan(text); err != nil {
		return Grid{}, err
	}
	return s.Grid(size)
}

// Scan adds the rows of one line, or of one bracketed value of several lines.
func (s *Scanner) Scan(text []byte) error {
	if len(text) > MaxText {
		return TooLarge(fmt.Sprintf("a board of more than %d MiB", MaxText>>20))
	}
	if s.tokens = s.tokens[:0]; IsDecoration(text) {
		return nil
	}
	var typo error
	depth, allHex := 0, true
	l := lexer{text: text, hash: s.dialect == HashBlank}
	for t := l.next(); t.kind != endToken; t = l.next() {
		switch t.kind {
		case wordToken:
			word := text[t.from:t.to]
			if digits := withoutExponent(word); digits != nil && len(s.tokens) == 0 {
				return s.Scan(slices.Concat(text[:t.from], digits, text[t.to:]))
			}
			digits := hexDigits(word)
			if digits == 0 && (typo != nil || !isTypo(word)) {
				return cmp.Or(typo, wordFault(word))
			}
			if allHex = allHex && digits > 0; typo == nil {
				typo = wordFault(word)
			}
			t = token{kind: cellToken, run: true, tile: blankSign, from: t.to - cmp.Or(digits, len(word)), to: t.to}
		case openToken:
			depth++
		case closeToken:
			depth--
		}
		if s.tokens = append(s.tokens, t); len(s.tokens) > 4*maxCells {
			return TooLarge("the board")
		}
	}
	s.hashInDoubt = s.hashInDoubt || l.doubt
	switch {
	case depth != 0:
		return cmp.Or(typo, errBrackets)
	case typo != nil:
		return s.splitMistyped(text, typo, allHex)
	}
	return s.split(text, -1)
}

// splitMistyped keeps a row that has a typo, so that the rest of its grid shares its error.
func (s *Scanner) splitMistyped(text []byte, typo error, allHex bool) error {
	before := len(s.rows)
	if s.split(text, -1) != nil || len(s.rows) > before+1 && !allHex || s.rows[before].width() < 2 {
		s.Keep(before)
		return typo
	}
	s.rows[before].typo = typo
	return nil
}

// isTypo reports whether a word is one letter, alone or among digits: the o of 4 o 6 or 4o6.
func isTypo(word []byte) bool {
	letter := bytes.Trim(word, "0123456789")
	return len(letter) == 1 && IsLetter(letter[0])
}

// hexDigits returns how many of a word's last bytes could be cells of a board in hex digits, or
// 0. Where a number has lost its leading zero, the x of its 0x stands in for that blank.
func hexDigits(word []byte) int {
	if len(word) > PackedCells && word[0] == '0' && word[1]|0x20 == 'x' {
		word = word[len(word)-max(PackedCells, len(word)-2):]
	}
	for _, c := range word {
		if !IsDigit(c) && c|0x20-'a' >= 6 && c != '_' && c|0x20 != 'x' {
			return 0
		}
	}
	if len(word) > PackedCells {
		return 0
	}
	return len(word)
}

// withoutExponent returns the nine digits of a board written as 8.67254301E+08, or nil. No
// rounding turns one board into another.
func withoutExponent(word []byte) []byte {
	if !IsDigit(word[0]) || !bytes.ContainsAny(word, ".+") {
		return nil
	}
	value, err := strconv.ParseFloat(string(word), 64)
	digits := strconv.AppendFloat(nil, value, 'f', -1, 64)
	if _, ok := Quick(digits); err != nil || !ok {
		return nil
	}
	return digits
}
