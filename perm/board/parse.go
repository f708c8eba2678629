package board

import (
	"errors"
	"io"
	"strings"
	"sync"
)

// Parse reads one board, however it is spelled: "182043765", "1 8 2/_ 4 3/7 6 5",
// nested lists, a grid of several lines, or what Python and NumPy print.
// The blank is 0, a sign such as _ or x, an empty cell, or else the highest
// number.
//
// The error names the first fault. It wraps ErrTooLarge or ErrNeedSize where
// one of them is the cause.
func Parse(text string) (Board, error) { return Size{}.Parse(text) }

// MustParse is like Parse but panics on an error. It is for constants and tests.
func MustParse(text string) Board {
	b, err := Parse(text)
	if err != nil {
		panic("board: " + quote(text) + ": " + err.Error())
	}
	return b
}

// UnmarshalText reads a board as Parse does.
func (b *Board) UnmarshalText(text []byte) (err error) {
	*b, err = Parse(string(text))
	return err
}

var scanners = sync.Pool{New: func() any { return new(scanner) }}

// Parse is like the function Parse, but gives size s to a list of s.Cells() cells
// with no rows. A board whose spelling shows another size keeps it.
func (s Size) Parse(text string) (Board, error) {
	if b, ok := quick(text); ok {
		return b, nil
	}
	if len(text) > maxRecord {
		return Board{}, errTooLong
	}
	if strings.ContainsAny(text, "\r\n") {
		return s.parseLines(text)
	}
	return s.parsePiece(text)
}

// parsePiece reads one line, or one bracketed value.
func (s Size) parsePiece(text string) (Board, error) {
	sc := scanners.Get().(*scanner)
	defer scanners.Put(sc)
	sc.keep(0)
	sc.commented = 0
	if err := sc.scan([]byte(text)); err != nil {
		return Board{}, err
	}
	return sc.board(sc.rows, s)
}

func (s Size) parseLines(text string) (Board, error) {
	r := &Reader{Size: s, source: source{in: strings.NewReader(text), line: 1}}
	first, err := r.Read()
	switch {
	case errors.Is(err, io.EOF):
		return Board{}, errNoBoard
	case errors.Is(first.Err, errLoneGoal):
		return r.caption.Goal, nil
	case err != nil || first.Err != nil:
		return Board{}, errors.Join(err, first.Err)
	case !first.Goal.IsZero() && first.Goal != first.Board.Size().Standard():
		return Board{}, errors.New("found a goal as well as a board: give the goal separately")
	}
	second, err := r.Read()
	switch {
	case errors.Is(err, io.EOF):
		return first.Board, nil
	case err != nil || second.Err != nil:
		return Board{}, errors.Join(err, second.Err)
	}
	return Board{}, errSeveral
}

// The lengths of the two spellings that quick reads.
const (
	digitsLength  = len("123456780")
	printedLength = len("1 2 3/4 5 6/7 8 0")
)

// quick is the fast path, for the two spellings that long files use: nine digits,
// and a 3x3 board as String writes it.
func quick[T string | []byte](text T) (Board, bool) {
	stride := 1
	if len(text) == printedLength {
		stride = 2
		for i, c := range []byte("  /  /  ") {
			if text[2*i+1] != c {
				return Board{}, false
			}
		}
	} else if len(text) != digitsLength {
		return Board{}, false
	}
	var word, seen uint64
	for i := len(text) - 1; i >= 0; i -= stride {
		tile := min(text[i]-'0', 15)
		word, seen = word<<4|uint64(tile), seen|1<<(tile&15)
	}
	return fromCells(size3x3, word), seen == 1<<9-1
}
