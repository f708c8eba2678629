package spelling

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"
)

type cell struct {
	tile        int32
	left, right int32 // the bytes of its line that it covers
	letter      byte  // in lower case, if it is written as one
}

type row struct {
	from, to    int    // its cells in the Scanner
	lead, trail int    // commas or bars before the first cell and after the last
	lineWidth   int    // the bytes in its line
	word        string // that is no tile, but may be hex digits or the blank
	run         bool   // written without separators
	spaced      bool   // only spaces part some of its cells, or part a run from the one before
	wrapped     bool   // a line break inside brackets ends it
	apart       bool   // in a search: words stand between it and the row before
	origin      int    // in a search: where its line begins in the text
}

func (r *row) width() int { return r.to - r.from }

// A Dialect settles what a text leaves open. A caller tries another where the plain one
// gives no board.
type Dialect uint8

// The dialects.
const (
	Plain      Dialect = iota
	SignBlank          // # and - are the blank, and begin no comment and part no cells
	NoRuns             // 12 is one tile, not two
	SmallTiles         // the board is known to be small, so 123 is a run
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

	said        Size   // by a mark such as "3x3:" before the first row
	oddBlank    string // the unusual word or sign that the last board had for the blank
	hashInDoubt bool   // whether a comment could be cells
	blankless   bool   // whether the last board had its highest number for the blank
}

// Reset forgets every row, and sets the dialect of those to come.
func (s *Scanner) Reset(d Dialect) {
	s.dialect, s.said, s.hashInDoubt = d, Size{}, false
	s.Keep(0)
}

// Keep forgets all but the first n rows.
func (s *Scanner) Keep(n int) {
	cells := 0
	if n > 0 {
		cells = s.rows[n-1].to
	}
	s.rows, s.cells = s.rows[:n], s.cells[:cells]
	if s.marked > cells {
		s.marked = 0
	}
}

// Rows returns how many rows have been scanned.
func (s *Scanner) Rows() int { return len(s.rows) }

// Cells returns how many cells have been scanned.
func (s *Scanner) Cells() int { return len(s.cells) }

// Width returns the number of cells in a row.
func (s *Scanner) Width(row int) int { return s.rows[row].width() }

// HashInDoubt reports whether a # was passed over that the dialect SignBlank might read.
func (s *Scanner) HashInDoubt() bool { return s.hashInDoubt }

func (s *Scanner) cellsOf(r *row) []cell { return s.cells[r.from:r.to] }

// Parse reads a board that is one line, or one bracketed value. Size, which may be zero,
// gives a shape to a list of cells that has none.
func (s *Scanner) Parse(text []byte, size Size) (Grid, error) {
	g, err := s.parse(text, size, Plain)
	if hash := s.hashInDoubt; hash || err != nil && bytes.IndexByte(text, '-') >= 0 {
		if other, otherErr := s.parse(text, size, SignBlank); otherErr == nil || hash && s.ResemblesBoard() {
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
	if IsDecoration(text) {
		return nil
	}
	before := len(s.rows)
	word, err := s.lex(text)
	if word == "" {
		if err != nil {
			return err
		}
		return s.split(text, -1)
	}

	if size := sizeMark.FindSubmatch(text); size != nil && before == 0 && s.said.IsZero() {
		rows, _ := strconv.Atoi(string(size[1]))
		columns, _ := strconv.Atoi(string(size[2]))
		s.said, err = NewSize(rows, columns)
		return cmp.Or(err, s.Scan(append(bytes.Repeat([]byte(" "), len(size[0])), text[len(size[0]):]...)))
	}
	// One word may yet be the blank, which only the whole grid can show. So its row is kept.
	if sign := signIn.FindString(word); err != nil && sign != "" {
		text = bytes.ReplaceAll(text, []byte(sign), []byte("_"))
		_, err = s.lex(text)
	}
	cells := len(s.cells)
	if err != nil || s.split(text, -1) != nil || len(s.cells) < cells+2 {
		s.Keep(before)
		return wordFault(word)
	}
	s.rows[before].word = word
	return nil
}

var (
	sizeMark = regexp.MustCompile(`^\s*(\d{1,3}) ?[xX×] ?(\d{1,3}) ?:`)
	// wordAt is what stands between two separators, and signIn the part of that which is no digits.
	wordAt = regexp.MustCompile(`^.[^\s\pZ,;/|│()[\]{}'"“”‘’:=]*`)
	signIn = regexp.MustCompile(`[^\d:]+`)
)

// lex sets s.tokens, and returns the first word that is no cell. It goes on past hex digits,
// but any other word is an error.
func (s *Scanner) lex(text []byte) (word string, err error) {
	s.tokens = s.tokens[:0]
	depth := 0
	l := lexer{text: text, signs: s.dialect == SignBlank}
	for t := l.next(); t.kind != endToken; t = l.next() {
		switch t.kind {
		case wordToken:
			word = cmp.Or(word, string(wordAt.Find(text[t.from:])))
			digits := hexDigits(text[t.from:t.to])
			if digits == 0 {
				return word, wordFault(word)
			}
			t = token{kind: cellToken, run: true, tile: blankSign, from: t.to - digits, to: t.to}
		case openToken:
			depth++
		case closeToken:
			depth--
		}
		s.tokens = append(s.tokens, t)
		if len(s.tokens) > 4*maxCells {
			return "", TooLarge("the board")
		}
	}
	s.hashInDoubt = s.hashInDoubt || l.doubt
	if depth != 0 {
		return word, errBrackets
	}
	return word, nil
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
