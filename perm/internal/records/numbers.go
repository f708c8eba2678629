package records

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// Numbers that are no cells stand around boards: the size above one, its number before it, the
// count of them at the top, and zeros at the end. Each is taken for that only if what follows
// bears it out.

// numbersAt returns the one or two numbers of a line like "3", "2 3" or "2x3", if that is all it has.
func (r *Reader) numbersAt(from int) (numbers []int, end int) {
	line, end := r.lineFrom(from)
	line, _, _ = bytes.Cut(line, []byte("#"))
	if len(line) > maxLabel {
		return nil, end
	}
	for word := range strings.FieldsFuncSeq(string(line), func(c rune) bool { return strings.ContainsRune(" \t,;\"xX×", c) }) {
		n, err := strconv.Atoi(word)
		mistypedBoard := len(word) > 7 || len(word) > 4 && distinctDigits([]byte(word)) == len(word)
		if err != nil || n < 0 || word[0] == '0' && len(word) > 1 || len(numbers) == 2 || mistypedBoard {
			return nil, end
		}
		numbers = append(numbers, n)
	}
	return numbers, end
}

// headedBoardAt is boardAt, but also reads a size line above the board, or a frame around it.
func (r *Reader) headedBoardAt(from int, size spelling.Size) reading {
	read := r.boardAt(from, size)
	if framed, ok := r.frameAt(from); ok {
		return framed
	}
	// A size line can pass for the first row or cell of a board, but only of a smaller one.
	if read.fatal || read.err == nil && (!read.lines || read.grid.Columns > 2 && read.grid.Cells() > 9 || read.grid.Size == size) {
		return read
	}
	numbers, end := r.numbersAt(from)
	if numbers == nil {
		return read
	}
	said := spelling.Size{Rows: numbers[0], Columns: numbers[len(numbers)-1]}
	if said.Cells() == 0 || read.err == nil && (said.Cells() <= read.grid.Cells() || said.Rows > 2*read.grid.Cells()) {
		return read
	}

	below, found := r.contentFrom(end+1, true)
	if !found {
		return read
	}
	width, resemblesRow := r.rowBelow(from, end, below)
	wideEnough := width == said.Columns && width > 1

	_, impossible := spelling.NewSize(said.Rows, said.Columns)
	if impossible == nil && (len(numbers) == 2 || width == 1) {
		size = said
	}
	headed := r.boardAt(below, size)
	for headed.err == nil && headed.grid.IsZero() && r.has(headed.end+1) { // a comment with no words
		headed = r.boardAt(headed.end+1, size)
	}
	headed.sized = true
	switch got := headed.grid.Size; {
	case got == said || got == spelling.Size{Rows: said.Columns, Columns: said.Rows}:
		return headed
	case headed.err == nil && len(numbers) == 1 && countsTiles(numbers[0], got) && !r.couldCount(numbers[0], headed.end):
		return headed
	case from == 0 && len(numbers) == 1 && r.atTop() && r.isSizeLine(below):
		return read
	case read.err == nil || resemblesRow || !wideEnough && (len(numbers) == 1 || impossible != nil):
		return read
	case headed.err == nil && len(numbers) == 1 && r.couldCount(numbers[0], headed.end):
		return read
	case headed.err == nil:
		headed.grid, headed.err = spelling.Grid{}, fmt.Errorf("the board is %v, but the line above it says %v", got, said)
	}
	return headed
}

// rowBelow returns the width of the first row from offset below on, or 0 if there is none. It
// reports whether the numbers between two offsets above it could be a row of the same grid.
func (r *Reader) rowBelow(from, end, below int) (width int, alike bool) {
	s := &r.scanner
	s.Reset(spelling.Plain)
	_ = s.Scan(r.rest[from:end]) // "2x3" has no rows, and then resembles none
	own := s.Rows()
	r.scanNextRow(below, true)
	if s.Rows() == own {
		return 0, false
	}
	return s.Width(own), own == 1 && s.Alike(0, own)
}

// countsTiles reports whether a number is the 15 or the 16 of a 4x4 board.
func countsTiles(n int, size spelling.Size) bool {
	return n >= 8 && (n == size.Cells() || n == size.Cells()-1)
}

// isSizeLine reports whether the line at an offset gives the rows and columns of the board below it.
func (r *Reader) isSizeLine(from int) bool {
	numbers, _ := r.numbersAt(from)
	return len(numbers) == 2 && r.headedBoardAt(from, r.size()).from > from
}

// couldCount reports whether a lone number could be that of the next board or, with more
// after an offset, the count of them all.
func (r *Reader) couldCount(n, end int) bool {
	return r.isOrdinal(n) || r.atTop() && r.has(r.past(end, " \t\n"))
}

func (r *Reader) atTop() bool { return r.records == 0 && !r.goals.holding && !r.top.counted }

// isOrdinal reports whether a number goes on counting the boards from one at the top of the file.
func (r *Reader) isOrdinal(n int) bool {
	first := r.top.count.boards
	return r.top.counted && first <= 1 && r.records > 0 && n == first+r.records
}

// closingZeros takes the zeros, or the -1, with which a contest ends its boards.
func (r *Reader) closingZeros() (_ passage, ok bool) {
	line, end := r.lineFrom(0)
	text := bytes.Trim(line, padding)
	zeros := len(bytes.Trim(text, "0"+padding)) == 0 && bytes.Count(text, []byte("0")) < 9 // nine are a bad board, which must not wait
	if r.records == 0 || r.goals.holding || !zeros && string(text) != "-1" {
		return passage{}, false
	}
	for end < maxLabel && r.has(end) && contains("0\n"+padding, r.at(end)) {
		end++
	}
	if _, more := r.contentFrom(end, true); more {
		return passage{}, false
	}
	r.top.counted = true
	return passage{role: decoration, end: end}, true
}

// loneNumber takes a line that counts the boards, or numbers the next.
func (r *Reader) loneNumber() (_ passage, ok bool) {
	numbers, end := r.numbersAt(0)
	if len(numbers) != 1 || !r.atTop() && !r.isOrdinal(numbers[0]) {
		return passage{}, false
	}
	n, count := numbers[0], &r.top.count
	below, more := r.contentFrom(end+1, true)
	switch {
	case !more:
	case r.isOrdinal(n):
		count.line, ok = 0, true
	case r.atTop():
		_, resemblesRow := r.rowBelow(0, end, below)
		ok = !resemblesRow
		if ok {
			count.boards, count.line, r.top.counted = n, r.line, true
		}
		if n == 0 {
			count.line = 0 // it can only be the number of the first board
		}
	}
	return passage{role: decoration, end: end + 1}, ok
}

// A numbered is a line with a number or a bullet, and then a board.
type numbered struct {
	grid     spelling.Grid
	number   int
	end      int
	oddBlank string
	certain  bool // the number cannot be a stray tile of the board
}

// bulletOrNumber has groups for a bullet, and else for a sign before the number, it, and a mark after it.
var bulletOrNumber = regexp.MustCompile(`^[ \t]*(?:([-*•] )|([#(]?)(\d{1,7})(?:([):]|\.[ \t])|[ \t,;]))[ \t]*`)

func (r *Reader) numberedAt(from int) (n numbered, ok bool) {
	line, end := r.lineFrom(from)
	parts := bulletOrNumber.FindSubmatch(line[:min(len(line), maxLabel)])
	if parts == nil {
		return n, false
	}
	bullet, sign, digits, mark, rest := parts[1], parts[2], parts[3], parts[4], line[len(parts[0]):]
	grid, err := r.scanner.Parse(rest, r.size())
	isCell := bullet != nil && grid.Cells()+1 == r.size().Cells() || bytes.HasPrefix(mark, []byte(".")) && bytes.Contains(rest, []byte(". "))
	if err != nil || isCell || grid.Cells() <= 4 && mark == nil || r.scanner.Blankless() {
		return n, false
	}
	number, _ := strconv.Atoi(string(digits))
	apart := isOpener(rest[0]) || rest[0] == '"' || len(bytes.Trim(rest, padding)) == grid.Cells()
	certain := bullet != nil || mark != nil || string(sign) == "#" || apart || number > grid.Cells()
	return numbered{grid, number, end, r.scanner.OddBlank(), certain}, true
}

// numberedBoard takes a board that has its number before it. A number that could be a tile too
// many counts only among lines that all have one.
func (r *Reader) numberedBoard() (_ passage, ok bool) {
	n, ok := r.numberedAt(0)
	if !ok || r.alone {
		return passage{}, false
	}
	if !n.certain && !r.history.numbered {
		next, more := r.contentFrom(n.end+1, false)
		mayBeWhole := n.number == n.grid.Cells() // a board of one more cell, as the next line then is too
		switch {
		case more:
			below, numbered := r.numberedAt(next)
			ok = numbered && (!mayBeWhole || below.number != n.number)
		case r.records > 0 || n.number > 1:
			ok = false
		default:
			r.notice(r.line, errors.New("the first number is taken for that of the board, and not for a tile"))
		}
	}
	if ok {
		r.record.Grid, r.form.numbered, r.form.oddBlank = n.grid, true, n.oddBlank
	}
	return passage{role: record, end: n.end + 1}, ok
}
