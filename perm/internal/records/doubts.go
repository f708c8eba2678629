package records

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// The causes that callers tell apart.
var (
	ErrMayBePair    = errors.New("the second may be the goal of the first")
	ErrNeedField    = errors.New("name the field to use")
	ErrOddBlank     = errors.New("is read as the blank")
	ErrBoardAndGoal = errors.New("found a goal as well as a board: give the goal separately")
)

// A history is what the boards so far say about the next.
type history struct {
	label     string // the last one, until its board has come
	labelLine int
	inReport  bool          // captions may follow
	numbered  bool          // whether the last board had a number before it
	unsure    spelling.Size // of the last board, if the next line could show it to be a first row
	withBlank spelling.Size // of the last board whose blank was written

	last        spelling.Size // of the last board
	lastLine    int
	lastForm    form
	lastLabel   string
	toldOfBlank bool
	maybePair   bool // the second record could be the goal of the first
}

// remember adds the record in hand, which has no fields, to the history. It gives notice if
// that shows some board to be cut short.
func (r *Reader) remember() {
	h, f, size := &r.history, &r.form, r.record.Grid.Size
	f.labelled = h.label != ""
	h.inReport = r.goals.unused > 0 && (f.boxed || strings.EqualFold(h.label, "board"))
	if h.inReport {
		if below, more := r.contentFrom(0, f.boxed); more && strings.HasPrefix(r.head(below), "Metric: ") {
			r.fields.metric, _, _ = strings.Cut(r.head(below)[len("Metric: "):], " ")
		}
	}
	if r.records == 1 {
		h.maybePair = size == h.last && !size.IsZero() && r.maybeGoal()
	}
	h.lastLabel, h.label, h.unsure = h.label, "", f.unsure
	if size.IsZero() {
		return
	}
	h.numbered = f.numbered
	if !f.blankless {
		h.withBlank = size
	}
	f.sized = f.sized || size == r.size()
	if size.Columns == h.last.Columns {
		if size.Rows < h.last.Rows && !f.sized {
			r.notice(r.record.Line, cutShort(size, h.last))
		} else if size.Rows > h.last.Rows && !h.lastForm.sized {
			r.notice(h.lastLine, cutShort(h.last, size))
		}
	}
	h.last, h.lastLine, h.lastForm = size, r.record.Line, *f
}

// maybeGoal reports whether the board in hand could be meant as the goal of the one before it.
// Labels that are alike, or that say "start", rule that out. Two bare lines are a list of boards,
// unless the second is a well-known goal.
func (r *Reader) maybeGoal() bool {
	h := &r.history
	if h.label == "" && h.lastLabel == "" {
		return r.form.lines && h.lastForm.lines || !r.form.numbered && r.IsNamedGoal != nil && r.IsNamedGoal(r.record.Grid)
	}
	stem := func(label string) string { return strings.TrimRight(label, "0123456789 :=") }
	m, _, _ := knownWords(h.label)
	return m < aCase && stem(h.label) != stem(h.lastLabel)
}

var errGoalInComment = errors.New("a goal in a comment is not used: to use it, write Goal: on a line with no #")

// doubtComments gives notice, once in a file, of a comment that gives or names a goal in the text
// up to an offset.
func (r *Reader) doubtComments(end int) {
	for from := 0; from < min(end, len(r.rest)) && !r.goals.toldOfComment; {
		text := r.rest[from:min(end, len(r.rest))]
		at := bytes.IndexByte(text, '#')
		if at < 0 {
			at = bytes.Index(text, []byte("//"))
		}
		if at < 0 {
			return
		}
		comment, l := r.head(from+at), r.labelAt(from+at)
		if l.names == aGoal && (l.marked || l.alone) || mentionsGoal(comment) && distinctDigits([]byte(comment)) >= manyDigits {
			r.goals.toldOfComment = true
			r.notice(r.lineAt(from+at), errGoalInComment)
		}
		from = r.lineEnd(from+at) + 1
	}
}

// doubtRecord gives the notices that had to wait for a record.
func (r *Reader) doubtRecord() {
	if h := &r.top.heading; h.doubt != nil {
		r.notice(h.line, h.doubt)
		h.doubt = nil
	}
	if r.form.oddBlank != "" && r.record.Err == nil && !r.history.toldOfBlank {
		r.noticeOnce(&r.history.toldOfBlank, fmt.Errorf("%s %w", spelling.Quote(r.form.oddBlank), ErrOddBlank))
	}
}

func cutShort(size, whole spelling.Size) error {
	return fmt.Errorf("this is read as a %v board, but may be a %v one that is cut short", size, whole)
}

// lastDoubts gives the notices that only the end of a file can.
func (r *Reader) lastDoubts() {
	h := &r.history
	switch {
	case h.label != "" && r.records > 0:
		r.notice(h.labelLine, errors.New("no board follows the last label: the file may be cut short"))
	case !r.goals.standing.IsZero() || r.goals.follow || r.Pairs || r.top.counted:
	case r.records == 2 && h.maybePair:
		r.notice(h.lastLine, fmt.Errorf("these two grids are read as two boards, but %w", ErrMayBePair))
	case r.records == 1 && h.lastForm.lines && !h.lastForm.sized && h.last.Rows < h.last.Columns:
		r.notice(h.lastLine, cutShort(h.last, spelling.Size{Rows: h.last.Columns, Columns: h.last.Columns}))
	}
}
