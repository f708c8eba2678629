package board

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
)

type cell struct {
	tile        int
	left, right int // the bytes of its line that it covers
}

type row struct {
	from, to    int   // its cells in the scanner
	lead, trail int   // commas or bars before the first cell and after the last
	lineWidth   int   // the bytes in its line
	typo        error // about a cell that is no tile
	run         bool  // written without separators
	spaced      bool  // only spaces part some of its cells, or part a run from the one before
}

func (r row) width() int { return r.to - r.from }

// A scanner collects the rows of one or more pieces of text. It is reused, so
// that reading a board allocates nothing.
type scanner struct {
	tokens []token
	cells  []cell
	rows   []row
	tiles  []int

	commented uint // a bit for each digit in the last comment, if it had no letters
	blankless bool // whether the last board had its highest number for the blank
}

// keep forgets all but the first n rows.
func (s *scanner) keep(n int) {
	s.rows = s.rows[:n]
	if n == 0 {
		s.cells = s.cells[:0]
	} else {
		s.cells = s.cells[:s.rows[n-1].to]
	}
}

func (s *scanner) cellsOf(r row) []cell { return s.cells[r.from:r.to] }

// scan adds the rows of one line, or of one bracketed value of several lines.
func (s *scanner) scan(text []byte) error {
	s.tokens = s.tokens[:0]
	if isDecoration(text) {
		return nil
	}
	depth, typo := 0, error(nil)
	for l := (lexer{text: text}); ; {
		t := l.next()
		switch t.kind {
		case endToken:
			if l.comment != nil {
				s.commented = digitsOf(l.comment, 0)
			}
			switch {
			case depth != 0:
				return cmp.Or(typo, errors.New("the brackets do not match"))
			case typo != nil:
				return s.splitMistyped(text, typo)
			}
			return s.split(text)
		case wordToken:
			word := text[t.from:t.to]
			if digits := withoutExponent(word); digits != nil && len(s.tokens) == 0 {
				return s.scan(slices.Concat(text[:t.from], digits, text[t.to:]))
			}
			if typo != nil || !isTypo(word) {
				return cmp.Or(typo, wordFault(word))
			}
			typo, t.kind, t.tile, t.run = wordFault(word), cellToken, blankSign, true
		case openToken:
			depth++
		case closeToken:
			depth--
		}
		s.tokens = append(s.tokens, t)
	}
}

// splitMistyped keeps a row that has a typo, so that the rest of its grid shares its error.
func (s *scanner) splitMistyped(text []byte, typo error) error {
	before := len(s.rows)
	if s.split(text) != nil || len(s.rows) != before+1 || s.rows[before].width() < 2 {
		s.keep(before)
		return typo
	}
	s.rows[before].typo = typo
	return nil
}

// isTypo reports whether a word is one letter, alone or among digits: the o of 4 o 6 or 4o6.
func isTypo(word []byte) bool {
	letter := bytes.Trim(word, "0123456789")
	return len(letter) == 1 && isLetter(letter[0])
}

// digitsOf returns a bit for each digit in text, or 0 if it has more than so many letters.
func digitsOf(text []byte, letters int) (digits uint) {
	for _, c := range text {
		if isDigit(c) {
			digits |= 1 << (c - '0')
		} else if isLetter(c) {
			if letters--; letters < 0 {
				return 0
			}
		}
	}
	return digits
}

// withoutExponent returns the nine digits of a board written as 8.67254301E+08, or nil. No
// rounding turns one board into another.
func withoutExponent(word []byte) []byte {
	value, err := strconv.ParseFloat(string(word), 64)
	digits := strconv.AppendFloat(nil, value, 'f', -1, 64)
	if _, ok := quick(digits); err != nil || !ok {
		return nil
	}
	return digits
}

func wordFault(word []byte) error {
	if isDigit(word[0]) && bytes.Contains(bytes.ToLower(word), []byte("e+")) {
		return fmt.Errorf("%s is a number that a spreadsheet has rounded: format the column as text", quote(string(word)))
	}
	return fmt.Errorf("%s is not a tile: write a board like 1 2 3/4 5 6/7 8 0", quote(string(word)))
}

// A style is what the punctuation means in one piece of text.
type style struct {
	runs         bool // each character is a cell and each word a row: 182/043/765
	barsEndRows  bool // 1 8 2; 0 4 3, as against 1;8;2
	linesEndRows bool // false where inner brackets mark the rows
}

func styleOf(text []byte, tokens []token) style {
	st := style{runs: true, linesEndRows: true}
	shortest, depth, sinceBar, slash := len(text), 0, 0, false
	for _, t := range tokens {
		switch t.kind {
		case cellToken:
			sinceBar++
			shortest = min(shortest, t.to-t.from)
			st.runs = st.runs && t.run
			st.barsEndRows = st.barsEndRows || sinceBar > 1
		case barToken:
			sinceBar, slash = 0, slash || text[t.from] == '/'
		case newlineToken:
			sinceBar = 0
		case openToken:
			depth++
			st.linesEndRows = st.linesEndRows && depth < 2
		case closeToken:
			depth--
		}
	}
	// No tile has three digits. Two digits are a run only where they stand alone.
	st.runs = st.runs && (shortest >= 3 || shortest == 2 && (len(tokens) == 1 || slash && !st.barsEndRows))
	return st
}

// split turns s.tokens into rows.
func (s *scanner) split(text []byte) error {
	st := styleOf(text, s.tokens)
	r, gaps := row{from: len(s.cells)}, 0
	endRow := func() {
		if r.to, r.trail = len(s.cells), gaps; r.width() > 0 {
			s.rows = append(s.rows, r)
		}
		r, gaps = row{from: len(s.cells)}, 0
	}
	lineStart, lineWidth := 0, -1
	for i, t := range s.tokens {
		switch {
		case t.kind == commaToken || t.kind == barToken && !st.barsEndRows:
			gaps++
		case t.kind == newlineToken:
			if t.to > t.from {
				lineStart, lineWidth = t.to, -1
			}
			if st.linesEndRows {
				endRow()
			}
		case t.kind != cellToken:
			endRow()
		default:
			if lineWidth < 0 {
				line, _, _ := bytes.Cut(text[lineStart:], []byte("\n"))
				lineWidth = len(line)
			}
			r.lineWidth = lineWidth
			left := t.from - lineStart
			if st.runs {
				for j, c := range text[t.from:t.to] {
					s.cells = append(s.cells, cell{runTile(c), left + j, left + j + 1})
				}
				r.run, r.spaced, gaps = true, i > 0 && s.tokens[i-1].kind == cellToken, 0
				endRow()
				continue
			}
			if t.tile == noTile || t.tile > 99999 {
				return fmt.Errorf("%s is not a tile: give each board a line of its own, or name the columns in a header with \"board\"",
					quote(string(text[t.from:t.to])))
			}
			if len(s.cells) == r.from {
				r.lead = gaps
			} else {
				r.spaced = r.spaced || gaps == 0
				for range gaps - 1 {
					s.cells = append(s.cells, cell{blankSign, left, left})
				}
			}
			s.cells, gaps = append(s.cells, cell{t.tile, left, t.to - lineStart}), 0
		}
	}
	endRow()
	return nil
}

func runTile(c byte) int {
	if isDigit(c) {
		return int(c - '0')
	}
	return blankSign
}
