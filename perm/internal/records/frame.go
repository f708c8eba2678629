package records

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A frame is a grid with a heading above each column and before each row, as pandas, R and
// spreadsheets write one. The headings must count up, and all that they leave is one board.
//
//	   0  1  2          [,1] [,2] [,3]          ,A,B,C
//	0  8  6  7     [1,]    8    6    7         1,8,6,7

// frameAt reads the frame that begins on the line at an offset. It waits for no row below lines
// that could all be boards. Cells that make no board are a frame only if they are a square.
func (r *Reader) frameAt(from int) (read reading, ok bool) {
	if !contains(axisOpeners, r.at(r.past(from, frameGaps))) { // as with most boards
		return reading{}, false
	}
	var columns, rows axis
	line, end := r.lineFrom(from)
	for heading := range bytes.FieldsFuncSeq(line, partsFrame) {
		if !columns.add(heading) {
			return reading{}, false
		}
	}
	var cells []byte
	boards := 0 // rows that could each be one, as in a table
	for next, more := r.contentFrom(end+1, false); more && columns.count > 1; next, more = r.contentFrom(end+1, boards < rows.count) {
		row, rowEnd := r.lineFrom(next)
		fields := bytes.FieldsFunc(row[:min(len(row), spelling.MaxText)], partsFrame)
		if len(row) > spelling.MaxText || len(fields) != columns.count+1 || !rows.add(fields[0]) {
			break
		}
		own := bytes.Join(fields[1:], []byte(" "))
		if r.readsAsBoard(own) || r.readsAsBoard(row) {
			boards++
		}
		cells, end = append(append(cells, '/'), own...), rowEnd
	}
	if rows.count < 2 {
		return reading{}, false
	}
	read = reading{from: from, end: end}
	if read.grid, read.err = r.scanner.Parse(cells[1:], spelling.Size{}); read.err != nil {
		read.framed = true
		return read, rows.count == columns.count && rows.count > 2 && boards < 2
	}
	read.form = form{lines: true, blankless: r.scanner.Blankless()}
	return read, read.grid.Size == spelling.Size{Rows: rows.count, Columns: columns.count}
}

func (r *Reader) readsAsBoard(text []byte) bool {
	_, err := r.scanner.Parse(text, r.size())
	return err == nil
}

// headsGrid reports whether the first line, of so many cells, stands above a square grid as wide
// and is no row of one itself. With no row headings, that may be two boards or a mistyped one.
func (r *Reader) headsGrid(columns int) bool {
	below, more := r.contentFrom(r.lineEnd(0)+1, false)
	if !more || columns < 3 {
		return false
	}
	own := r.boardAt(0, r.size())
	return (own.err != nil || !own.lines) && r.boardAt(below, r.size()).grid.Size == spelling.Size{Rows: columns, Columns: columns}
}

const (
	frameGaps   = padding + "[]"
	axisOpeners = "01AVXavx" // the first bytes of the headings that begin an axis
)

func partsFrame(c rune) bool { return strings.ContainsRune(frameGaps, c) }

// An axis is headings that count up: from 0, 1 or A, or from R's V1 or X1.
type axis struct {
	first string
	count int
}

// add reports whether a heading is the next, and counts it if so.
func (a *axis) add(heading []byte) bool {
	if a.count == 0 && len(heading) <= len("V1") {
		a.first = string(heading)
	}
	var want string
	switch a.first {
	case "0":
		want = strconv.Itoa(a.count)
	case "1", "V1", "X1", "v1", "x1":
		want = strings.TrimSuffix(a.first, "1") + strconv.Itoa(a.count+1)
	case "A", "a":
		want = string(rune(int(a.first[0]) + a.count))
	}
	if string(heading) != want || a.count > spelling.MaxSide {
		return false
	}
	a.count++
	return true
}
