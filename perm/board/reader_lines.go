package board

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

// Boards written in lines have no marks between them, so a Reader goes by the
// tiles. A board holds each tile once; a row that brings mostly new tiles
// therefore continues the board above it, and a row of tiles already seen begins
// the next. That reads 1 2 3/4 5 0/7 8 6 as one board although its first two rows
// are a board too, and it finds the end of a board that has a typo.

// readLines reads the record that begins the source and returns the offset of its
// last newline. The record is empty for a line that holds none.
func (r *Reader) readLines() (record Record, end int) {
	record.Line = r.line
	record.Board, end, record.Err = r.readGrid(0, r.Size)
	if record.Err == nil {
		return r.reconsider(record, end)
	}
	if numbers := r.heading(); numbers != nil {
		if headed, headedEnd, ok := r.readHeaded(numbers); ok {
			return headed, headedEnd
		}
	}
	return record, end
}

// reconsider looks again at a whole board that may be only the start of a larger one.
func (r *Reader) reconsider(record Record, end int) (Record, int) {
	size := record.Board.Size()
	if size.IsZero() || size == r.Size {
		return record, end
	}
	blankless := r.blankless
	if len(r.rows) == 4 && size.Cells() == 4 && record.Board.At(0) == 3 { // a size line, and then a cell a line?
		if b, belowEnd, err := r.readGrid(r.lineEnd(0)+1, size3x3); err == nil && b.Size() == size3x3 {
			return Record{Board: b, Line: record.Line + 1}, belowEnd
		}
	}
	if !blankless {
		r.withBlank = size
	} else if size.Cells() < r.withBlank.Cells() {
		record.Board, record.Err = Board{}, fmt.Errorf("found tiles 1 to %d and no blank, after a %v board: "+
			"if the board is not cut short, write its blank as 0", size.Cells(), r.withBlank)
	}
	return record, end
}

// readGrid reads the board that begins at offset from, if that line has cells.
func (r *Reader) readGrid(from int, size Size) (b Board, end int, err error) {
	r.keep(0)
	if end, err = r.scanLine(from); err != nil || len(r.rows) == 0 {
		return Board{}, end, err
	}
	if len(r.rows) > 1 || !couldBeRow(r.rows[0], size) {
		b, err = r.board(r.rows, size)
		return b, end, err
	}

	for doubleSpaced := false; ; {
		b, err = r.board(r.rows, size)
		if err == nil && b.Size() == size {
			return b, end, nil
		}
		have := len(r.rows)
		next, blankLine := r.scanNextRow(end+1, doubleSpaced || have == 1 && err != nil)
		if len(r.rows) != have+1 || !couldBeRow(r.rows[have], size) || !r.continues() {
			if r.keep(have); r.commented != 0 { // the comment may be on the line that was just passed
				b, err = r.board(r.rows, size)
			}
			return b, end, err
		}
		end, doubleSpaced = next, doubleSpaced || blankLine
	}
}

func couldBeRow(r row, size Size) bool { return r.width() <= maxColumns && r.width() != size.Cells() }

// scanLine adds the rows of the line at offset from, and of the further lines
// that its brackets enclose.
func (r *Reader) scanLine(from int) (end int, err error) {
	end = r.lineEnd(from)
	if bytes.ContainsAny(r.rest[from:end], "([{") {
		end = r.bracketsEnd(from, false)
	}
	if err := r.cut(end); err != nil {
		return end, err
	}
	return end, r.scan(r.rest[from:end])
}

// scanNextRow adds the rows of the first line from an offset on that has any. It
// passes borders and comments, and blank lines if asked.
func (r *Reader) scanNextRow(from int, passBlank bool) (end int, passedBlank bool) {
	for have := len(r.rows); r.has(from); from = end + 1 {
		if r.isObject(r.past(from, " \t")) {
			break
		}
		var err error
		if end, err = r.scanLine(from); err != nil {
			r.keep(have)
			break
		}
		if len(r.rows) > have {
			break
		}
		if len(bytes.Trim(r.rest[from:end], " \t,;\"")) == 0 {
			if passedBlank = true; !passBlank {
				break
			}
		}
	}
	return end, passedBlank
}

// continues reports whether the last row belongs with the rows before it.
func (r *Reader) continues() bool {
	first, last := r.rows[0], r.rows[len(r.rows)-1]
	sizeLine := last.width() == 1 && first.width() > 2
	otherStyle := first.run != last.run && first.width() == last.width()
	notARow := (first.typo != nil || last.typo != nil) && first.width() != last.width()
	if sizeLine || otherStyle || notARow || len(r.rows) > maxCells {
		return false
	}
	var seen uint64
	bit := func(c cell) uint64 { return 1 << min(max(c.tile, 0), 63) }
	for _, c := range r.cells[:last.from] {
		seen |= bit(c)
	}
	fresh, highest := 0, 0
	for _, c := range r.cellsOf(last) {
		if seen&bit(c) == 0 {
			fresh, highest, seen = fresh+1, max(highest, c.tile), seen|bit(c)
		}
	}
	if 2*fresh == last.width() {
		return len(r.rows) == 2 || highest >= last.from
	}
	return 2*fresh > last.width()
}

// An announcement is a first line that gives the number of boards.
type announcement struct{ boards, line int }

// heading returns the one or two numbers of a first line like "3", "2 3" or "2x3".
func (r *Reader) heading() []int {
	line, _, _ := bytes.Cut(r.rest[:r.lineEnd(0)], []byte("#"))
	var numbers []int
	for word := range strings.FieldsFuncSeq(string(line), func(c rune) bool { return strings.ContainsRune(" \t,;\"xX×", c) }) {
		n, err := strconv.Atoi(word)
		if err != nil || n < 1 || word[0] == '0' || len(numbers) == 2 || looksLikeBoard(word) {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

// looksLikeBoard tells a mistyped run of digits from a count of cases.
func looksLikeBoard(digits string) bool {
	distinct := true
	for i := range len(digits) {
		distinct = distinct && !contains(digits[:i], digits[i])
	}
	return len(digits) > 7 || len(digits) > 4 && distinct
}

// readHeaded reads a line of numbers that is no part of a board as the size of
// the board below it or, at the top of the file, as the number of boards.
func (r *Reader) readHeaded(numbers []int) (record Record, end int, ok bool) {
	headingEnd := r.lineEnd(0)
	r.keep(0)
	_ = r.scan(r.rest[:headingEnd]) // "2x3" has no rows, and then resembles none
	own := len(r.rows)
	belowEnd, _ := r.scanNextRow(headingEnd+1, true)
	if len(r.rows) == own {
		return record, 0, false
	}
	below := r.rows[own]
	resemblesRow := own == 1 && r.rows[0].width() == below.width() && r.rows[0].run == below.run && below.width() > 1

	rows, columns := numbers[0], numbers[len(numbers)-1]
	size, sizeErr := NewSize(rows, columns)
	if sizeErr != nil || len(numbers) == 1 {
		size = r.Size
	}
	from := headingEnd + 1
	for record.Board.IsZero() && record.Err == nil && from <= belowEnd {
		record.Line = r.lineAt(from)
		record.Board, end, record.Err = r.readGrid(from, size)
		from = end + 1
	}
	got := record.Board.Size()
	fits := got.Rows() == rows && got.Columns() == columns || got.Rows() == columns && got.Columns() == rows
	atTop := len(numbers) == 1 && r.records == 0 && r.count.line == 0
	wideEnough := below.width() == columns && columns > 1
	switch {
	case fits:
		return record, end, true
	case resemblesRow:
		return record, 0, false
	case atTop && (!wideEnough || record.Err == nil && r.has(r.past(end, " \t\n"))):
		r.count = announcement{numbers[0], r.line}
		return Record{}, headingEnd, true
	case !wideEnough && (len(numbers) == 1 || sizeErr != nil):
		return record, 0, false
	case record.Err == nil:
		record.Board, record.Err = Board{}, fmt.Errorf("the board is %v, but the line above it says %dx%d", got, rows, columns)
	}
	return record, end, true
}
