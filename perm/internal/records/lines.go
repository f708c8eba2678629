package records

import (
	"bytes"
	"errors"
	"fmt"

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
	case !spelling.IsDigit(c):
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
	} else if r.history.label != "" && r.boardAt(0, r.size()).err == nil { // start = np.array(…), which a goal may follow
		return passage{}, false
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
	case read.framed:
		return r.fault(read.end+1, read.err)
	}
	if p, ok := r.listOpening(r.past(0, " \t")); ok {
		return p
	}
	if p, ok := r.startBeforeGoal(); ok {
		return p
	}
	if p, ok := r.sideBySide(); ok {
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
	for _, try := range [...]func() (passage, bool){
		r.numberedBoard, r.closingZeros, r.loneNumber, r.itemNumber, r.labelPassage, r.pythonDict,
		r.strangeHeader, r.title, r.strangeLabel,
	} {
		if p, ok := try(); ok {
			return p
		}
	}
	if r.isSpacedHeader() {
		read.err = errSpacedHeader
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
