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
	if r.records == 0 && !r.goals.holding && r.headerMayHide() {
		return r.takeHeader(r.headerAt(0))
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
	return r.boardPassage(read)
}

// boardPassage takes the lines of a board.
func (r *Reader) boardPassage(read reading) passage {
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
		// What closes on its line is likelier one board than a list of them, so that is tried first.
		if r.closesOnLine(start) {
			return passage{}, false
		}
	} else if p, ok = firstOf(r.labelPassage, r.caption); ok {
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
	if framed, ok := r.rowsWithHeadings(0, 0, 0); ok {
		return r.boardPassage(framed)
	}
	if p, ok := firstOf(r.startBeforeGoal, r.sideBySide, r.pairOnLine, r.findHeader); ok {
		return p
	}
	if read.from > 0 { // below its size line
		r.record.Line = r.lineAt(read.from)
		return r.fault(read.end+1, read.err)
	}
	if p, ok := firstOf(r.numberedBoard, r.closingZeros, r.loneNumber, r.labelPassage, r.strangeHeader, r.heading, r.itemNumber); ok {
		return p
	}
	return r.fault(read.end+1, r.nameCause(r.rest[:read.end], read.err))
}

func firstOf(kinds ...func() (passage, bool)) (passage, bool) {
	for _, try := range kinds {
		if p, ok := try(); ok {
			return p, true
		}
	}
	return passage{}, false
}

// lateRows takes the rows of a grid whose first row has been returned as a board of its own,
// because nothing had arrived behind it.
func (r *Reader) lateRows() (_ passage, ok bool) {
	size, end := r.history.unsure, 0
	for from, more := 0, !size.IsZero(); more; from, more = r.contentFrom(end, false) {
		line, lineEnd := r.lineFrom(from)
		s := &r.scanner
		s.Reset(spelling.Plain)
		isRow := spelling.OpensAbove(line, size.Cells()) && s.Scan(line) == nil && s.Rows() == 1
		if !isRow || s.Cells() < size.Cells()-1 || s.Cells() > size.Cells() || s.ResemblesBoard() {
			break
		}
		end = lineEnd + 1
	}
	if end == 0 {
		return passage{}, false
	}
	r.form.unsure = size
	const cause = "this row goes on from a line that came before it and was read as a %v board: %w"
	return r.fault(end, fmt.Errorf(cause, size, spelling.ErrNeedSize)), true
}
