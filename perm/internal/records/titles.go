package records

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// strangeHeader takes a first line that has a name for each field of the row below it, but none
// that is known. If that row is the cells of a board, the names are not needed.
func (r *Reader) strangeHeader() (_ passage, ok bool) {
	line, end := r.lineFrom(0)
	if r.records > 0 || r.alone || len(line) > spelling.MaxText || distinctDigits(line) >= manyDigits || !bytes.ContainsFunc(line, unicode.IsLetter) {
		return passage{}, false
	}
	next, _ := r.contentFrom(end+1, false)
	for _, delimiter := range []byte(delimiters) {
		names := r.splitter.names(r.rest[:end], delimiter)
		if len(names) < 2 || !r.arrived(next) || slices.ContainsFunc(names, r.isBoardLike) {
			continue
		}
		row, _ := r.lineFrom(next)
		values := r.splitter.names(row, delimiter)
		if grid, _ := r.scanner.Parse(row, r.size()); len(values) == len(names) && grid.Cells() == len(names) {
			return r.skippedTitle(), true
		} else if len(values) == len(names) && slices.ContainsFunc(values, r.isBoardLike) {
			return passage{role: fatal, cause: r.noBoardField(names)}, true
		} else if len(values) == len(names) && len(names) > 9 {
			return r.fault(end+1, errors.New("found no columns for the cells in this header: name them c0, c1, … in reading order")), true
		}
	}
	return passage{}, false
}

// aboveHeader says what a line above the header is: a goal, a row, a board, or the title.
func (r *Reader) aboveHeader() passage {
	if l := r.labelAt(0); l.names == aGoal {
		if p, ok := r.goalPassage(l, false); ok {
			return p
		}
	}
	line, end := r.lineFrom(0)
	values, text := r.splitter.names(line, r.table.delimiter), r.head(0)
	isComment, many := isFiller(line), distinctDigits(line) >= manyDigits
	if r.rowFits(r.table, 0) {
		return r.row()
	}
	if read := r.boardAt(0, r.size()); read.grid.Cells() > 4 {
		r.record.Grid, r.form = read.grid, read.form
		return passage{role: record, end: read.end + 1}
	}
	filled := len(slices.DeleteFunc(slices.Clone(values), func(value string) bool { return value == "" }))
	switch {
	case !isComment && slices.ContainsFunc(values, func(value string) bool { return len(value) > 4 && r.isBoardLike(value) }):
		return r.fault(end+1, errors.New("this line stands above the header, and does not fit its columns"))
	case mentionsGoal(text), !isComment && (many || filled >= max(len(r.table.names), 2) || r.scanner.Cells() > 4):
		return r.skippedTitle()
	}
	return passage{role: decoration, end: end + 1}
}

// title takes a line of words above the first board of a file that has no header. It must look
// like a title, by a capital and a second word or by the empty line below it, and not like a board.
func (r *Reader) title() (_ passage, ok bool) {
	line, end := r.lineFrom(0)
	if r.records > 0 || r.goals.holding || r.alone || r.line > maxTitleLines || r.history.label != "" || distinctDigits(line) >= manyDigits {
		return passage{}, false
	}
	words := bytes.FieldsFunc(line, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	if !slices.ContainsFunc(words, func(word []byte) bool { return len(word) > 2 && distinctDigits(word) == 0 }) {
		return passage{}, false
	}
	if endsInCells(line) {
		return passage{}, false
	}
	capital := len(words) > 1 && bytes.IndexFunc(line, unicode.IsUpper) == bytes.IndexFunc(line, unicode.IsLetter)
	below, more := r.contentFrom(end+1, true)
	return r.skippedTitle(), more && (capital || below > end+1)
}

// endsInCells reports whether a line is one word and then small numbers, as a row with a bad
// first cell is.
func endsInCells(line []byte) bool {
	fields := bytes.FieldsFunc(line, func(c rune) bool { return strings.ContainsRune(padding, c) })
	return len(fields) > 2 && !slices.ContainsFunc(fields[1:], func(field []byte) bool {
		return len(field) > 3 || len(bytes.Trim(field, "0123456789")) > 0
	})
}

func (r *Reader) skippedTitle() passage {
	line, end := r.lineFrom(0)
	text := string(line[:min(len(line), maxLabel)])
	doubt := fmt.Errorf("%s is skipped as a title", spelling.Quote(text))
	if r.isSpacedHeader() {
		doubt = errSpacedHeader
	} else if mentionsGoal(text) {
		doubt = fmt.Errorf(`%w: a goal needs "Goal:" before it, above or below its board and not beside it`, doubt)
	}
	return passage{remark, end + 1, doubt}
}
