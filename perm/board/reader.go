package board

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Record is one board of a file, or the reason why there is none where one
// should be.
type Record struct {
	Board Board
	Goal  Board // the record's own goal, if it has one
	Line  int   // where the record begins, from 1
	Err   error // what is wrong with this record; later ones can still be read
}

// A Reader reads the boards of a file, which may hold:
//
//   - boards as Parse reads them, each on a line or in a grid of lines, with or
//     without blank lines, size lines, a count of cases and # comments;
//   - a table (CSV, TSV, semicolons or bars) whose header has a "board" column;
//   - JSON objects with a "board" field;
//   - a bracketed list of boards or of such objects.
//
// A line such as "Goal: spiral" or "goal = [...]" gives its goal to the records after it.
//
// The text is UTF-8, or UTF-16 with a byte-order mark. A record is at most 1 MiB,
// and memory does not grow with the file. A Reader asks for more input only when
// the next line could belong to the board in hand.
//
// Set the exported fields before the first call to Read.
type Reader struct {
	// Size, if not zero, shapes lists of cells as Size.Parse does and settles
	// where a grid ends.
	Size Size
	// BoardField is the column or JSON field that holds the board, in any letter
	// case. The default is "board".
	BoardField string
	// Columns, if set, are the columns of a table that has no header.
	Columns []string

	source
	scanner
	fields
	table     *table // set once a header has been found
	listDepth int    // how many lists of boards are open
	records   int    // how many have been returned
	count     announcement
	caption   Record // the last "Goal:" line, as its Goal; Line is 0 once a board has used it
	afterBox  bool   // whether the last board was drawn as in a report
	withBlank Size   // of the last board in lines whose blank was written
	fatal     error
}

// NewReader returns a Reader of the boards in r.
func NewReader(r io.Reader) *Reader {
	text := transform.NewReader(bufio.NewReaderSize(r, 64<<10), unicode.BOMOverride(transform.Nop))
	return &Reader{source: source{in: text, line: 1}}
}

// Read returns the next record, or io.EOF after the last. A fault in one record
// is its Err. Any other error ends the file, and comes with the Line reached.
func (r *Reader) Read() (Record, error) {
	r.names = nil
	n := digitsLength
	if len(r.rest) > n && r.rest[n] != '\n' {
		n = printedLength
	}
	if len(r.rest) > n && r.rest[n] == '\n' && r.table == nil && r.listDepth == 0 && r.caption.Goal.IsZero() && r.fatal == nil {
		if b, ok := quick(r.rest[:n]); ok {
			r.rest, r.line, r.records, r.withBlank = r.rest[n+1:], r.line+1, r.records+1, size3x3
			return Record{Board: b, Line: r.line - 1}, nil
		}
	}
	return r.readAnyForm()
}

func (r *Reader) readAnyForm() (Record, error) {
	for r.fatal == nil {
		if !r.has(0) {
			return r.finish()
		}
		if record, ok := r.step(); ok && r.fatal == nil {
			if r.records++; record.Err == nil {
				record.Goal = cmp.Or(record.Goal, r.caption.Goal)
			}
			r.caption.Line = 0
			return record, nil
		}
	}
	return Record{Line: r.line}, r.fatal
}

// step consumes one record, or one thing that stands between records.
func (r *Reader) step() (record Record, ok bool) {
	if r.table != nil {
		return r.readRow()
	}
	if r.listDepth > 0 {
		return r.readElement()
	}
	start := r.past(0, " \t")
	if r.isObject(start) {
		return r.readObject(start)
	}
	if !isDigit(r.at(start)) && r.readCaption() || r.enterList(start) {
		return Record{}, false
	}

	record, end := r.readLines()
	if r.fatal = r.cut(end); r.fatal != nil {
		return record, false
	}
	if record.Err != nil {
		if bytes.IndexByte(r.rest[:end], 0) >= 0 {
			r.fatal = errors.New("this is not text: save it as CSV or plain text in UTF-8")
			return record, false
		}
		if r.records == 0 && r.findHeader() {
			return record, false
		}
	}
	found := !record.Board.IsZero() || record.Err != nil
	if found {
		r.afterBox = !r.caption.Goal.IsZero() && bytes.HasPrefix(r.rest, []byte("│"))
	}
	r.skip(end + 1)
	return record, found
}

// finish reports, one at a time, what was promised and never came.
func (r *Reader) finish() (Record, error) {
	if r.fatal = r.cut(0); r.fatal != nil {
		return Record{Line: r.line}, r.fatal
	}
	record := Record{Line: r.line}
	switch {
	case r.listDepth > 0:
		r.listDepth, record.Err = 0, errors.New("the input ends inside a list of boards")
	case r.count.line > 0 && r.count.boards != r.records:
		record.Line = r.count.line
		record.Err = fmt.Errorf("%d is neither the size of the board after it nor the number of boards, which is %d", r.count.boards, r.records)
		r.count.line = 0
	case r.caption.Line > 0:
		record.Line, record.Err = r.caption.Line, errLoneGoal
		r.caption.Line = 0
	default:
		return record, io.EOF
	}
	return record, nil
}

func (r *Reader) boardField() string { return cmp.Or(r.BoardField, "board") }
