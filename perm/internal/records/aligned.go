package records

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// Text that is lined up for the eye is not read, since spaces also part a board's cells. It is
// recognised only so that the error can say what to change.

// maxAligned is the longest line, in bytes, that is taken to be lined up for the eye.
const maxAligned = 1 << 10

// sideBySide takes square grids that share their lines, as one fault: they could be a list, a
// start and its goal, or the steps of a path.
func (r *Reader) sideBySide() (_ passage, ok bool) {
	first, _ := r.alignedAt(0)
	for grids := len(first); grids >= 2; grids-- {
		if len(first)%grids != 0 {
			continue
		}
		if end, ok := r.gridsAcross(first, grids); ok {
			return r.fault(end+1, fmt.Errorf("found %d grids side by side: put each below the one before it", grids)), true
		}
	}
	return passage{}, false
}

// gridsAcross reports whether the first line and those below it are so many grids, and where they end.
func (r *Reader) gridsAcross(first []string, grids int) (end int, ok bool) {
	width := len(first) / grids
	side := width
	if width == 1 { // a row's digits are run together
		side = len(first[0])
	}
	if side < 3 || side*side*grids > maxAligned {
		return 0, false
	}
	rows := [][]string{first}
	for end = r.lineEnd(0); len(rows) < side; {
		next, more := r.contentFrom(end+1, false)
		if !more {
			return 0, false
		}
		var row []string
		if row, end = r.alignedAt(next); len(row) != len(first) {
			return 0, false
		}
		rows = append(rows, row)
	}
	for at := 0; at < len(first); at += width {
		var text []byte
		for _, row := range rows {
			text = append(append(text, '/'), strings.Join(row[at:at+width], " ")...)
		}
		if grid, _ := r.scanner.Parse(text[1:], spelling.Size{}); grid.Size != (spelling.Size{Rows: side, Columns: side}) {
			return 0, false
		}
	}
	return end, true
}

// alignedAt returns the words of the line at an offset, less borders, brackets and arrows.
func (r *Reader) alignedAt(from int) (words []string, end int) {
	line, end := r.lineFrom(from)
	if len(line) > maxAligned {
		return nil, end
	}
	text := strings.ReplaceAll(string(line), "->", " ")
	return strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(padding+"[]│→=>", c) }), end
}

var errSpacedHeader = errors.New("this looks like a header with spaces between its columns: part those of the whole table with commas or tabs")

// isSpacedHeader reports whether the first line would be a header, were spaces to part columns.
func (r *Reader) isSpacedHeader() bool {
	line, end := r.lineFrom(0)
	if r.records > 0 || r.alone || len(line) > maxAligned || bytes.ContainsAny(line, delimiters) {
		return false
	}
	names := strings.Fields(string(line))
	below, more := r.contentFrom(end+1, false)
	if len(names) < 2 || !more || r.layoutOf(names, nil).board.rank < byNoun {
		return false
	}
	row, _ := r.lineFrom(below)
	return len(row) <= maxAligned && len(bytes.Fields(row)) >= len(names) && distinctDigits(row) >= manyDigits && !r.isWholeBoard(row)
}
