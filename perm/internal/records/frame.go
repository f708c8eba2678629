package records

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A frame is a grid with a heading before each row, and perhaps one above or below each column, as
// pandas, R and spreadsheets write one. The headings must count, and all that they leave is one board.
//
//	   0  1  2          [,1] [,2] [,3]          ,A,B,C     Row 1: 8 6 7
//	0  8  6  7     [1,]    8    6    7         1,8,6,7     Row 2: 2 5 4

var rowHeading = regexp.MustCompile(`^[\s|,;"([]*(?i:row ?)?(\d{1,3}|[A-Za-z])(?:,?[\]):."]*)[\s|│,;]`)

// frameAt reads the frame whose column headings are the line at an offset.
func (r *Reader) frameAt(from int) (read reading, ok bool) {
	columns, end := r.columnHeadings(from)
	if columns < 2 {
		return reading{}, false
	}
	return r.rowsWithHeadings(from, end+1, columns)
}

// columnHeadings returns how many the line at an offset has, or 0 if it has anything else.
func (r *Reader) columnHeadings(from int) (count, end int) {
	if !contains("01AVXavx", r.at(r.past(from, cellGaps))) { // as with most boards
		return 0, 0
	}
	var columns axis
	line, end := r.lineFrom(from)
	for heading := range bytes.FieldsFuncSeq(line, partsCells) {
		if !columns.add(string(heading)) || columns.step < 0 || columns.first > 1 {
			return 0, 0
		}
	}
	return columns.count, end
}

// rowsWithHeadings reads the rows of a frame from offset first on, below so many column headings or
// none. It waits for no row below lines that could all be boards. Cells that make no board are a
// frame only if they are a square below column headings.
func (r *Reader) rowsWithHeadings(from, first, columns int) (read reading, ok bool) {
	var rows axis
	var cells []byte
	boards := 0           // rows that could each be one, as in a table
	wider := columns == 0 // whether a row is wider than the column headings, as none of a plain grid is
	for next, more := r.contentFrom(first, false); more; next, more = r.contentFrom(read.end+1, wider && boards < rows.count) {
		row, end := r.lineFrom(next)
		at := rowHeading.FindSubmatchIndex(row[:min(len(row), maxLabel)])
		width := len(bytes.FieldsFunc(row[:min(len(row), maxHeading)], partsCells)) - 1
		if at == nil || columns > 0 && width != columns && width != columns-1 || !rows.add(string(row[at[2]:at[3]])) {
			break
		}
		own := append(bytes.Repeat([]byte(" "), at[1]-1), row[at[1]-1:]...) // which keeps the columns in line
		if r.readsAsBoard(own) || r.isBoardLike(string(row)) {
			boards++
		}
		wider = wider || width == columns
		cells, read.from, read.end = append(append(cells, own...), '\n'), from, end
	}
	if !wider || rows.count < 2 || columns == 0 && rows.count < 3 || min(rows.first, rows.last) > 1 {
		return reading{}, false
	}
	read.grid, read.err = r.scanner.Parse(cells, spelling.Size{})
	if read.err != nil {
		read.framed = true
		return read, rows.count == columns && rows.count > 2 && boards < 2
	}
	read.form = form{lines: true, blankless: r.scanner.Blankless(), oddBlank: r.scanner.OddBlank()}
	if below, more := r.contentFrom(read.end+1, columns == 0); more && columns == 0 {
		if count, end := r.columnHeadings(below); count == read.grid.Columns && r.boardAt(below, r.size()).err != nil {
			read.end = end
		}
	}
	return read, read.grid.Rows == rows.count && (columns == 0 || read.grid.Columns == columns)
}

func (r *Reader) readsAsBoard(text []byte) bool {
	_, err := r.scanner.Parse(text, r.size())
	return err == nil
}

const cellGaps = padding + "[]│"

func partsCells(c rune) bool { return strings.ContainsRune(cellGaps, c) }

// An axis is headings that count up or down by one: numbers, letters, or R's V1 or X1.
type axis struct{ first, last, step, count int }

// add reports whether a heading is the next, and counts it if so.
func (a *axis) add(heading string) bool {
	n, err := strconv.Atoi(strings.TrimLeft(heading, "VXvx"))
	if len(heading) == 1 && spelling.IsLetter(heading[0]) {
		n, err = int(strings.ToLower(heading)[0]-'a')+1, nil
	}
	switch {
	case err != nil || n > spelling.MaxSide:
		return false
	case a.count == 0:
		a.first = n
	case a.count == 1 && (n == a.last+1 || n == a.last-1):
		a.step = n - a.last
	case a.count == 1 || n != a.last+a.step:
		return false
	}
	a.last = n
	a.count++
	return true
}

// countsUp reports whether texts are numbers that count up from 0 or 1.
func countsUp(texts []string) bool {
	var a axis
	breaks := func(text string) bool { return !a.add(text) || !spelling.IsDigit(text[0]) }
	return !slices.ContainsFunc(texts, breaks) && a.step == 1 && a.first <= 1
}
