package records

import (
	"bytes"
	"errors"
	"fmt"
	"math/bits"
	"unicode"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// nextInLines says what begins the source, outside any table or list.
func (r *Reader) nextInLines() passage {
	start := r.past(0, " \t")
	switch c := r.at(start); {
	case c == '\n':
		return passage{role: decoration, end: start + 1}
	case r.isObject(start):
		return r.object(start)
	case !isDigit(c):
		if p, ok := r.wordsOrList(start); ok {
			return p
		}
	}
	if r.records == 0 && !r.goals.holding && r.headerMayHide() && r.findHeader() {
		return passage{role: decoration}
	}
	if p, ok := r.lateRows(); ok {
		return p
	}
	if r.history.numbered {
		if p, ok := r.numberedBoard(); ok {
			return p
		}
	}

	read := r.headedBoardAt(0, r.size())
	switch {
	case read.err != nil:
		return r.unread(read)
	case read.grid.IsZero():
		return passage{role: decoration, end: read.end + 1} // a border, a comment or an empty row
	}
	r.form, r.record.Grid = read.form, read.grid
	if read.from > 0 {
		r.record.Line = r.lineAt(read.from)
	}
	if last := r.history.withBlank; read.blankless && read.grid.Size != r.size() && read.grid.Cells() < last.Cells() {
		r.record.Err = fmt.Errorf("found tiles 1 to %d and no blank, after a %v board: "+
			"if the board is not cut short, write its blank as 0", read.grid.Cells(), last)
	}
	return passage{role: record, end: read.end + 1}
}

// wordsOrList takes a label, a caption or the opening of a list of boards.
func (r *Reader) wordsOrList(start int) (p passage, ok bool) {
	if isOpener(r.at(start)) {
		if r.closesOnLine(start) { // likelier one board than a list of them, so that is tried first
			return passage{}, false
		}
	} else if p, ok = r.labelPassage(); ok {
		return p, true
	} else if p, ok = r.caption(); ok {
		return p, true
	}
	return r.listOpening(start)
}

// unread tries what else lines that are no board may be. If nothing fits, they are a fault.
func (r *Reader) unread(read reading) passage {
	switch {
	case read.fatal || r.cut(read.end) != nil:
		return passage{fatal, read.end + 1, read.err}
	case bytes.IndexByte(r.rest[:read.end], 0) >= 0:
		return passage{role: fatal, cause: errors.New("this is not text: save it as CSV or plain text in UTF-8")}
	}
	if p, ok := r.listOpening(r.past(0, " \t")); ok {
		return p
	}
	if p, ok := r.pairOnLine(); ok {
		return p
	}
	if !r.goals.holding && r.findHeader() {
		return passage{role: decoration}
	}
	if read.from > 0 { // below its size line
		r.record.Line = r.lineAt(read.from)
		return r.fault(read.end+1, read.err)
	}
	for _, try := range [...]func() (passage, bool){r.numberedBoard, r.loneNumber, r.strangeHeader, r.title} {
		if p, ok := try(); ok {
			return p
		}
	}
	return r.fault(read.end+1, read.err)
}

// lateRows takes the rows of a grid whose first row has been returned as a board of its own,
// because nothing had arrived behind it.
func (r *Reader) lateRows() (_ passage, ok bool) {
	size, end := r.history.unsure, 0
	for from, more := 0, !size.IsZero(); more; from, more = r.contentFrom(end, false) {
		line, lineEnd := r.lineFrom(from)
		if r.scanner.Reset(spelling.Plain); !spelling.OpensAbove(line, size.Cells()) || r.scanner.Scan(line) != nil ||
			r.scanner.Rows() != 1 || r.scanner.Cells() < size.Cells()-1 || r.scanner.Cells() > size.Cells() || r.scanner.ResemblesBoard() {
			break
		}
		end = lineEnd + 1
	}
	if end == 0 {
		return passage{}, false
	}
	r.form.unsure = size
	return r.fault(end, fmt.Errorf("this row goes on from a line that came before it and was read as a %v board: %w", size, spelling.ErrNeedSize)), true
}

// pairOnLine takes the first of two boards that share a line, when boards come in pairs.
func (r *Reader) pairOnLine() (_ passage, ok bool) {
	line, _ := r.lineFrom(0)
	if !r.Pairs || r.goals.holding || len(line) > spelling.MaxText {
		return passage{}, false
	}
	first, second, found := bytes.Cut(line, []byte("->"))
	if !found {
		first, second, found = bytes.Cut(line, []byte("→"))
	}
	if r.scanner.Reset(spelling.Plain); !found {
		if r.scanner.Scan(line) != nil {
			return passage{}, false
		}
		cut, most, ok := r.scanner.Halves()
		if !ok {
			return passage{}, false
		}
		cut += bytes.LastIndexAny(line[cut:most], ")]}") + 1
		first, second = line[:cut], line[cut:]
	}
	// Cells that are dealt into two boards are only that if one of them is whole.
	r.record.Grid, r.record.Err = r.scanner.Parse(first, r.size())
	if _, err := r.scanner.Parse(second, r.size()); r.record.Err != nil && err != nil && !found || isBlank(second) {
		return passage{}, false
	}
	return passage{role: record, end: len(line) - len(second)}, true
}

// contentFrom returns the offset of the first line from an offset on that is no filler.
func (r *Reader) contentFrom(from int, wait bool) (_ int, found bool) {
	for r.arrived(from) || wait && r.has(from) {
		line, end := r.lineFrom(from)
		if !isFiller(line) {
			return from, true
		}
		from = end + 1
	}
	return from, false
}

// isFiller reports whether a line is empty, a border, or a comment in words.
func isFiller(line []byte) bool {
	text := bytes.TrimLeft(line, " \t")
	if len(text) > 0 && text[0] == '#' {
		return hashFault(text) == nil && (len(text) == 1 || bytes.ContainsFunc(text, unicode.IsLetter))
	}
	return isBlank(text) || spelling.IsDecoration(text)
}

// isBlank reports whether a line is empty, or an empty row of a spreadsheet.
func isBlank(line []byte) bool {
	for _, c := range line {
		if !contains(" \t,;\"", c) {
			return false
		}
	}
	return true
}

// hashFault says why a line that begins with # is no comment, or returns nil. It may be what a
// spreadsheet shows for a failed formula, or an id such as #7 with a board after it.
func hashFault(line []byte) error {
	text, ok := bytes.CutPrefix(bytes.Trim(line, " \t,;\""), []byte("#"))
	if !ok || len(text) < 3 || len(text) > spelling.MaxText {
		return nil
	}
	name := text[:len(text)-len(bytes.TrimLeft(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0_!?"))]
	if len(name) > 2 && (string(name) == "N/A" || contains("!?", name[len(name)-1])) {
		return fmt.Errorf("%s is a spreadsheet's error, not a board", spelling.Quote("#"+string(name)))
	}
	if end := bytes.IndexAny(text, " \t,;"); end > 0 && distinctDigits(text[:end]) < manyDigits && distinctDigits(text[end:]) >= manyDigits &&
		!bytes.ContainsFunc(text[end:], func(c rune) bool { return c == ':' || unicode.IsLetter(c) }) {
		return fmt.Errorf("%s could be an id or begin a comment: give the file a header, or put a space after the #", spelling.Quote("#"+string(text[:end])))
	}
	return nil
}

// manyDigits is how many different digits make it likely that a text has a board in it.
const manyDigits = 7

func distinctDigits(text []byte) int {
	var digits uint
	for _, c := range text {
		if isDigit(c) {
			digits |= 1 << (c - '0')
		}
	}
	return bits.OnesCount(digits)
}
