// Package records turns a file into records, each of which holds a board as a grid of plain
// numbers, or the reason why it does not.
//
// One rule shapes it: every line is part of a record, known decoration, or reported. The files
// that know a kind of text only peek at the source, and say what its next passage is and how
// long. Reader.take alone moves past a passage, and it has no role for "unknown": what nothing
// recognises is a record with an error.
//
// There are three kinds of text, each with a file to start from:
//
//	lines.go  boards in lines (grid.go, frame.go), among labels, numbers, headings and filler
//	table.go  rows below a header, whose layout says which fields hold the board and the goal
//	lists.go  boards or JSON objects (json.go) in brackets, or under the keys of an object (keyed.go)
//
// Then goals.go gives each board its goal, and doubts.go reports what could be meant otherwise.
package records

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A Record is one board of a file, or the reason why there is none where one should be.
type Record struct {
	Grid spelling.Grid
	Goal Goal // the record's own, if it has one
	Line int  // where it begins, from 1
	Err  error
}

// Options say how to read a file.
type Options struct {
	Size       spelling.Size // if not zero, shapes lists of cells and settles where a grid ends
	BoardField string        // if set, the only name for the field of the board
	GoalField  string        // likewise for the goal
	Columns    []string      // those of a table that has no header; none of them is taken for a goal
	Pairs      bool          // bare boards come in pairs, start then goal

	// CheckGoalName says why a text with no digits is not the name of a goal. It is required.
	CheckGoalName func(string) error
	// IsNamedGoal, if set, reports whether a grid is a goal that has a name, other than the standard one.
	IsNamedGoal func(spelling.Grid) bool
	// Notice, if set, is told of what was read in one way but could be meant in another.
	Notice func(line int, doubt error)
}

// A Reader reads the records of one file. Set its Options before the first call to Read.
type Reader struct {
	Options
	source
	scanner spelling.Scanner

	record  Record // the one in hand
	form    form   // how it is written, if it is in lines
	fields  fields // its named parts, if it has any
	records int    // how many have been returned
	fatal   error
	alone   bool // the text is that of one board, and so has no title and no numbers before boards

	rows     RowFunc // in place of the source
	table    *table  // set once a header has been found
	splitter splitter
	lists    int  // how many lists of boards are open
	keyed    bool // the outermost of them is a JSON object
	grouped  bool // which has several lists of records, so that their keys tell them apart
	top      top
	history  history
	goals    goals
	stencil  stencil
}

// A role is what a passage of a file is.
type role uint8

const (
	record     role = iota // r.record, which holds a board or an error
	goal                   // r.goals.read, or the cause why it is no goal
	decoration             // known to hold no board and no goal
	remark                 // passed over, with the cause as a notice
	fatal                  // the cause ends the file
)

// A passage is the text at the head of the source, up to offset end.
type passage struct {
	role  role
	end   int
	cause error
}

// NewReader returns a Reader of a text in UTF-8, or in UTF-16 with a byte-order mark.
func NewReader(in io.Reader) *Reader { return &Reader{source: sourceOf(in)} }

// Read returns the next record, which holds until the next call, or io.EOF after the last.
// Any other error ends the file, and comes with the Line reached.
func (r *Reader) Read() (*Record, error) {
	if r.stencil.ready && r.readByStencil() {
		return &r.record, nil
	}
	if r.rows != nil {
		return &r.record, r.readGivenRow()
	}
	for r.fatal == nil {
		var ready bool
		if r.has(0) {
			ready = r.take(r.next())
		} else {
			ready = r.finish()
		}
		if ready {
			r.records++
			return &r.record, nil
		}
	}
	r.record, r.fields.names = Record{Line: r.line}, nil
	return &r.record, r.fatal
}

const byteOrderMark = "\ufeff"

// next says what stands at the head of the source.
func (r *Reader) next() passage {
	r.record, r.form, r.fields.names = Record{Line: r.line}, form{}, nil
	if !r.top.checked && !r.alone {
		r.top.checked = true
		if err := r.otherFormat(); err != nil {
			return passage{role: fatal, cause: err}
		}
	}
	switch {
	case r.rest[0] == byteOrderMark[0] && r.has(2) && string(r.rest[:3]) == byteOrderMark: // where files were joined
		return passage{role: decoration, end: len(byteOrderMark)}
	case r.table != nil:
		return r.nextInTable()
	case r.lists > 0:
		return r.nextInList()
	}
	return r.nextInLines()
}

// take accounts for a passage and moves past it. It reports whether r.record is ready.
func (r *Reader) take(p passage) bool {
	r.fatal = r.cut(p.end - 1)
	if r.fatal != nil {
		return false
	}
	line := r.line
	switch p.role {
	case record:
		if r.goals.holding && (r.fields.names != nil || r.form.ownGoal) { // such a record is no one's goal
			r.fields.names = nil
			return r.finishGoals()
		}
		if r.record.Err != nil {
			r.record.Grid, r.record.Goal = spelling.Grid{}, Goal{}
			r.form.wordsOnly = r.at(0) != '#' && distinctDigits(r.rest[:min(p.end, len(r.rest))]) < 3
		} else if r.fields.names == nil {
			r.doubtComments(p.end)
		}
		r.skip(r.learnStencil(p.end))
		return r.takeRecord()
	case goal:
		if p.cause != nil && !r.goals.holding { // its boards would be solved for another
			r.fatal = p.cause
			return false
		}
		r.skip(p.end)
		return r.takeGoal(line, p.cause)
	case fatal:
		r.fatal = p.cause
		return false
	case remark:
		r.notice(line, p.cause)
	case decoration:
		r.doubtComments(p.end)
	}
	r.skip(p.end)
	return false
}

// fault makes the text up to an offset a record with an error.
func (r *Reader) fault(end int, err error) passage {
	r.record.Err = err
	return passage{role: record, end: end}
}

func (r *Reader) notice(line int, doubt error) {
	if r.Notice != nil {
		r.Notice(line, doubt)
	}
}

// noticeOnce gives a notice about the record in hand, unless told is set.
func (r *Reader) noticeOnce(told *bool, doubt error) {
	if !*told {
		*told = true
		r.notice(r.record.Line, doubt)
	}
}

// finish reports, one at a time, each board or goal that was announced but that the file lacks.
// Then it ends the file.
func (r *Reader) finish() bool {
	r.fatal = r.cut(0)
	if r.fatal != nil {
		return false
	}
	r.record, r.fields.names = Record{Line: r.line}, nil
	switch count := &r.top.count; {
	case r.lists > 0:
		r.lists, r.record.Err = 0, errors.New("the input ends inside a list of boards")
	case r.finishGoals():
	case r.top.heading.doubt != nil:
		r.line, r.fatal = r.top.heading.line, errors.New("found words but no board, so this may be a format that is not read: "+formats)
	case count.line > 0 && count.boards != r.records && (!r.Pairs || count.boards != 2*r.records):
		r.record.Line, count.line = count.line, 0
		r.record.Err = fmt.Errorf("%d is neither the size of the board after it nor the number of boards, which is %d", count.boards, r.records)
		if r.records == 2*count.boards {
			r.record.Err = fmt.Errorf("%w; of each two, %w", r.record.Err, ErrMayBePair)
		}
	default:
		r.lastDoubts()
		r.fatal = io.EOF
	}
	return r.fatal == nil
}

// One reads a text that should hold a single board, with whatever may stand around one in a
// file. If all that it holds is a goal, only the record's Goal is set.
func One(text string, o Options) (Record, error) {
	r := &Reader{Options: o, source: sourceOfText(text), alone: true}
	read, err := r.Read()
	first := *read
	switch {
	case errors.Is(err, io.EOF):
		return Record{}, spelling.ErrNoBoard
	case errors.Is(first.Err, errLoneGoal) && !r.has(0):
		return Record{Goal: r.goals.standing}, nil
	case err != nil || first.Err != nil:
		return Record{}, cmp.Or(err, first.Err)
	}
	second, err := r.Read()
	if errors.Is(err, io.EOF) {
		return first, nil
	}
	return Record{}, cmp.Or(err, second.Err, spelling.ErrSeveral)
}
