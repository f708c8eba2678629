package records

import (
	"errors"
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// The causes that callers tell apart.
var (
	ErrMayBePair    = errors.New("these two grids are read as two boards, but the second may be the goal of the first")
	ErrNeedField    = errors.New("name the field to use")
	ErrBoardAndGoal = errors.New("found a goal as well as a board: give the goal separately")
)

// A history is what the boards so far say about the next.
type history struct {
	label     string        // the last one, until its board has come
	inReport  bool          // captions may follow
	numbered  bool          // whether the last board had a number before it
	unsure    spelling.Size // of the last board, if the next line could show it to be a first row
	withBlank spelling.Size // of the last board whose blank was written

	last      spelling.Size // of the last board
	lastLine  int
	lastForm  form
	bareGrids int // how many boards have been grids of one size with nothing to tell them apart
}

// remember adds the record in hand, which has no fields, to the history. It gives notice if
// that shows some board to be cut short.
func (r *Reader) remember() {
	h, f, size := &r.history, &r.form, r.record.Grid.Size
	f.labelled = h.label != ""
	h.inReport = r.goals.unused > 0 && (f.boxed || strings.EqualFold(h.label, "board"))
	h.label, h.unsure = "", f.unsure
	if size.IsZero() {
		return
	}
	if h.numbered = f.numbered; !f.blankless {
		h.withBlank = size
	}
	if f.lines && !f.labelled && (h.bareGrids == 0 || size == h.last) {
		h.bareGrids++
	}
	if f.sized = f.sized || size == r.size(); size.Columns == h.last.Columns {
		if size.Rows < h.last.Rows && !f.sized {
			r.notice(r.record.Line, cutShort(size, h.last))
		} else if size.Rows > h.last.Rows && !h.lastForm.sized {
			r.notice(h.lastLine, cutShort(h.last, size))
		}
	}
	h.last, h.lastLine, h.lastForm = size, r.record.Line, *f
}

func cutShort(size, whole spelling.Size) error {
	return fmt.Errorf("this is read as a %v board, but may be a %v one that is cut short", size, whole)
}

// lastDoubts gives the notices that only the end of a file can.
func (r *Reader) lastDoubts() {
	h := &r.history
	switch {
	case !r.goals.standing.IsZero() || r.goals.follow || r.Pairs || r.top.counted:
	case r.records == 2 && h.bareGrids == 2:
		r.notice(h.lastLine, ErrMayBePair)
	case r.records == 1 && h.lastForm.lines && !h.lastForm.sized && h.last.Rows < h.last.Columns:
		r.notice(h.lastLine, cutShort(h.last, spelling.Size{Rows: h.last.Columns, Columns: h.last.Columns}))
	}
}
