package records

import (
	"bytes"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A form is how a board is written in lines.
type form struct {
	lines     bool          // it has several
	sized     bool          // by a size line, or by brackets or a box that close it
	blankless bool          // its highest number is the blank
	labelled  bool          // as a start
	ownGoal   bool          // its goal follows on the same line
	wordsOnly bool          // it is a fault, and neither a mistyped board nor a spreadsheet's error for one
	numbered  bool          // a number stands before it
	boxed     bool          // as in slidedb's reports
	oddBlank  string        // the word or sign for its blank, if that is unusual
	unsure    spelling.Size // its own, if it could be a first row and nothing has arrived behind it
}

// A reading is what some lines hold: a board, a fault, or no cells at all.
type reading struct {
	grid      spelling.Grid
	err       error
	fatal     bool // the end of the board was not looked for
	framed    bool // the fault is inside headings, so its lines are nothing else
	from, end int  // the offsets of its first line and of its last newline
	form
}

// boardAt reads the board that begins on the line at an offset, in the dialect that gives one.
func (r *Reader) boardAt(from int, size spelling.Size) reading {
	line, end := r.lineFrom(from)
	from = min(from, end) // which is past the end of a source that was cut
	if packed, ok := spelling.Quick(line); ok {
		return reading{grid: spelling.Grid3x3(packed), from: from, end: end}
	}
	hashFirst := bytes.IndexByte(line, '#') >= 0 // or a whole board would look like a first row, and wait
	if hashFirst {
		boardAndRemark := r.readsAsBoard(line) && !r.scanner.HashInDoubt()
		if read, ok := r.withSignBlank(from, size); ok && (read.err == nil || !boardAndRemark) {
			return read
		}
	}
	read := r.gather(from, size, spelling.Plain)
	if hashFirst && read.err == nil && read.grid.IsZero() {
		read.err = hashFault(r.rest[from:end])
	}
	hash, failed := r.scanner.HashInDoubt(), read.err != nil && !read.fatal
	if !hashFirst && (hash || failed && bytes.IndexByte(r.rest[from:read.end], '-') >= 0) {
		if other, ok := r.withSignBlank(from, size); ok && (hash || other.err == nil) && (other.end >= read.end || failed) {
			return other
		}
	}
	if failed && len(bytes.TrimSpace(r.rest[from:end])) <= len("16383") { // a large board, a cell a line?
		if other := r.gather(from, size, spelling.NoRuns); other.err == nil && other.grid.Cells() > 10 {
			return other
		}
	}
	return read
}

// withSignBlank reads # or - as the blank, and reports whether that makes a board or nearly one.
// Four cells on one line are too few to tell from a comment.
func (r *Reader) withSignBlank(from int, size spelling.Size) (reading, bool) {
	read := r.gather(from, size, spelling.SignBlank)
	if read.err != nil {
		return read, r.scanner.Cells() >= 9 && r.scanner.ResemblesBoard()
	}
	return read, read.grid.Cells() > 4 || read.lines || !read.grid.IsZero() && r.at(r.past(from, " \t")) != '#'
}

// gather reads the line at an offset and, if it could be a row, those that go on from it.
func (r *Reader) gather(from int, size spelling.Size, dialect spelling.Dialect) (read reading) {
	s := &r.scanner
	s.Reset(dialect)
	read.from = from
	read.end, read.sized, read.err = r.scanLine(from)
	if read.err != nil || s.Rows() == 0 {
		return read
	}
	more, unsure := s.Rows() == 1 && s.CouldBeRow(0, size), false
	if more && s.StandsAlone() { // which must not wait, and so is a row only if the next has arrived and shows it
		next, arrived := r.contentFrom(read.end+1, false)
		unsure, more = !arrived, arrived
		if more {
			line, _ := r.lineFrom(next)
			more = spelling.OpensAbove(line, s.Cells())
		}
	}
	if more {
		if end := r.scanLowerRows(read.end, size); end > read.end {
			read.end, read.sized = end, false
		}
		if s.Full() {
			read.err, read.fatal = spelling.TooLarge("the grid"), true
			return read
		}
	}
	read.grid, read.err = s.Grid(size)
	read.blankless, read.lines = s.Blankless(), bytes.IndexByte(r.rest[from:read.end], '\n') >= 0
	read.oddBlank, read.boxed = s.OddBlank(), bytes.HasPrefix(r.rest[from:], []byte("│"))
	read.sized = read.sized || read.boxed
	if unsure {
		read.unsure = read.grid.Size
	}
	return read
}

// scanLowerRows adds the rows that go on from a first one, which ends at an offset, and returns
// where the last of them ends. Empty lines may part them only if one is below the first.
func (r *Reader) scanLowerRows(end int, size spelling.Size) int {
	s := &r.scanner
	for doubleSpaced := false; !s.Fills(size) && !s.Full(); {
		have := s.Rows()
		next, blankLine := r.scanNextRow(end+1, doubleSpaced || have == 1)
		if s.Rows() != have+1 || !s.CouldBeRow(have, size) || !s.Continues() {
			s.Keep(have)
			break
		}
		end, doubleSpaced = next, doubleSpaced || blankLine
	}
	return end
}

// scanLine adds the rows of the line at offset from, and of the further lines
// that its brackets enclose.
func (r *Reader) scanLine(from int) (end int, bracketed bool, err error) {
	line, end := r.lineFrom(from)
	bracketed = len(line) <= spelling.MaxText && bytes.ContainsAny(line, "([{")
	if bracketed {
		if last, closed := r.bracketsEnd(from, false, spelling.MaxText); closed {
			end = last
		}
	}
	if err := r.cut(end); err != nil {
		return end, false, err
	}
	return end, bracketed, r.scanner.Scan(r.rest[min(from, end):end])
}

// scanNextRow adds the rows of the first line from an offset on that has any. It
// passes borders and comments, and blank lines if asked.
func (r *Reader) scanNextRow(from int, passBlank bool) (end int, passedBlank bool) {
	for have := r.scanner.Rows(); r.has(from); from = end + 1 {
		if r.isObject(r.past(from, " \t")) {
			break
		}
		var err error
		if end, _, err = r.scanLine(from); err != nil {
			r.scanner.Keep(have)
			break
		}
		line := r.rest[from:end]
		if r.scanner.Rows() > have || hashFault(line) != nil || isBlank(line) && !passBlank {
			break
		}
		passedBlank = passedBlank || isBlank(line)
	}
	return end, passedBlank
}

// parseValue reads a field, or an element of a list.
func (r *Reader) parseValue(text string, size spelling.Size) (spelling.Grid, error) {
	if packed, ok := spelling.Quick(text); ok {
		return spelling.Grid3x3(packed), nil
	}
	if bold, ok := strings.CutPrefix(text, "**"); ok {
		text = strings.TrimSuffix(strings.TrimSpace(bold), "**")
	}
	r.fields.room = append(r.fields.room[:0], text[:min(len(text), spelling.MaxText+1)]...)
	// Brackets hold a value together, so it needs no Reader of its own even if it has several lines.
	room := r.fields.room
	if !bytes.ContainsAny(room, "\r\n") || bytes.ContainsAny(room, "([{") || len(room) > spelling.MaxText || r.alone {
		grid, err := r.scanner.Parse(room, size)
		if err == nil && r.record.Grid.IsZero() { // and so it is the board or its goal
			r.form.oddBlank = r.scanner.OddBlank()
		}
		return grid, err
	}
	one, err := One(text, Options{Size: size, CheckGoalName: r.CheckGoalName})
	if err == nil && !one.Goal.IsZero() {
		return spelling.Grid{}, ErrBoardAndGoal
	}
	return one.Grid, err
}
