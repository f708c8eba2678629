package records

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// top is what is known about the lines before the first record.
type top struct {
	checked bool // for another format
	counted bool // whether the boards are counted or closed by a number, as in a contest
	count   struct{ boards, line int }
	heading struct {
		line  int   // of the first
		doubt error // its notice, until that is given
	}
}

// headerMayHide reports whether the first line, which would read as a comment or a board, is a
// header: "#,board", or the ",0,1,2,…" of pandas.
func (r *Reader) headerMayHide() bool {
	line, end := r.lineFrom(0)
	text := bytes.TrimLeft(line, padding)
	delimiter := bytes.IndexAny(text, ",;\t|")
	if delimiter < 0 || !contains("#01", text[0]) {
		return false
	}
	names := r.splitter.names(line, text[delimiter])
	if r.headerAt(0) != nil {
		return true
	}
	if _, more := r.contentFrom(end+1, false); more && text[delimiter] != '|' && countsUp(names) {
		if own := r.headedBoardAt(0, r.size()); !own.lines || own.err != nil {
			r.notice(r.line, errors.New("this line is read as cells, but pandas writes the same as a header: if it is one, delete it"))
		}
	}
	return false
}

// findHeader starts a table if the source begins with a header. Failing that, at the top of the
// file, it tries the Reader's own Columns.
func (r *Reader) findHeader() (_ passage, ok bool) {
	if t := r.headerAt(0); t != nil && !r.goals.holding {
		return r.takeHeader(t), true
	}
	if r.records == 0 && !r.goals.holding {
		r.table = r.headless()
	}
	return passage{role: decoration}, r.table != nil
}

// headerAt returns the table whose header is the line at an offset, or nil.
func (r *Reader) headerAt(from int) *table {
	if _, framed := r.frameAt(from); framed {
		return nil
	}
	line, end := r.lineFrom(from)
	if len(line) > spelling.MaxText {
		return nil
	}
	for _, delimiter := range []byte(delimiters) {
		if delimiter != oneColumn && bytes.IndexByte(line, delimiter) < 0 {
			continue
		}
		names := r.splitter.names(line, delimiter)
		l := r.layoutOf(names, nil)
		if !l.board.found() || slices.ContainsFunc(names, r.isBoardLike) {
			continue
		}
		t := &table{layout: l, delimiter: delimiter}
		if r.bearsOut(t, line[0] == '#', end+1) {
			if l.contested {
				next, _ := r.contentFrom(end+1, true)
				row, _ := r.lineFrom(next)
				t.layout = r.layoutOf(names, r.splitter.names(row, delimiter))
			}
			return t
		}
		line, _ = r.lineFrom(from) // which reading further may have moved
	}
	return nil
}

// isBoardLike reports whether a text is a board, or one with a mistake or two.
func (r *Reader) isBoardLike(field string) bool {
	if len(field) < 4 || len(field) > spelling.MaxText || !strings.ContainsAny(field, "123") {
		return false
	}
	return r.readsAsBoard([]byte(field)) || r.scanner.ResemblesBoard()
}

// bearsOut reports whether the lines from an offset on are the rows of a table, where its header
// could also be something else: a label, a comment or a board.
func (r *Reader) bearsOut(t *table, comment bool, from int) bool {
	named := slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return name == "" })
	switch numeric := countsUp(named) && named[0] == "0"; {
	case len(named) == 1:
		return !comment && strings.EqualFold(named[0], r.boardField()) && !r.startBelow(from)
	case numeric:
		next, more := r.contentFrom(from, false)
		return t.names[0] == "" && more && r.at(next) != t.delimiter && r.rowFits(t, next)
	case comment && t.names[0] != "#":
		next, more := r.contentFrom(from, true)
		return more && r.rowFits(t, next)
	}
	return true
}

// startBelow reports whether the lines from an offset on are a grid, or a board and its goal,
// which makes the word above them a label.
func (r *Reader) startBelow(from int) bool {
	from, found := r.contentFrom(from, true)
	if !found {
		return false
	}
	if _, more := r.contentFrom(r.lineEnd(from)+1, false); !more {
		line, _ := r.lineFrom(from)
		_, err := r.scanner.Parse(line, r.size())
		if err == nil || r.scanner.Cells() > 8 {
			return false
		}
	}
	if r.at(r.past(from, " \t")) == '"' {
		return false
	}
	read := r.headedBoardAt(from, r.size())
	_, _, goalFollows := r.goalAhead(read.end+1, false)
	return read.err == nil && read.lines || goalFollows
}

// rowFits reports whether the line at an offset has something like a board where a table has one.
func (r *Reader) rowFits(t *table, from int) bool {
	line, _ := r.lineFrom(from)
	values := r.splitter.names(line, t.delimiter)
	return t.board.found() && len(values) <= len(t.names) && r.isBoardLike(t.board.text(values))
}

// headless returns the table of the Reader's own Columns, if the first line is a row of it.
func (r *Reader) headless() *table {
	line, _ := r.lineFrom(0)
	at := slices.Index(r.Columns, r.boardField())
	for _, delimiter := range []byte(delimiters) {
		values := r.splitter.names(line, delimiter)
		if at >= 0 && len(values) == len(r.Columns) && r.readsAsBoard([]byte(values[at])) {
			return &table{layout: r.layoutOf(r.Columns, nil), delimiter: delimiter}
		}
	}
	return nil
}
