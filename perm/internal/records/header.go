package records

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

const (
	// maxTitleLines is how many lines a Reader waits for that may be a title.
	maxTitleLines = 20
	// maxAbove is how many bytes may stand above a header, as the rows do that sort puts there.
	maxAbove = 1 << 20
)

// top is what is known about the lines before the first record.
type top struct {
	searched bool // for a header further down
	counted  bool // whether the boards are counted or closed by a number, as in a contest
	count    struct{ boards, line int }
}

// headerMayHide reports whether the first line, which would read as a comment or a board, could
// be a header or a row above one: "#,board", "#a,123456780", or the ",0,1,2,…" of pandas.
func (r *Reader) headerMayHide() bool {
	line, end := r.lineFrom(0)
	text := bytes.TrimLeft(line, padding)
	delimiter := bytes.IndexAny(text, ",;\t|")
	switch {
	case delimiter < 0:
		return false
	case text[0] == '#':
		return text[1] != ' ' && distinctDigits(line) >= manyDigits || r.headerAt(0) != nil
	case text[0] != '0' && text[0] != '1' || delimiter > len(`0"`) || text[delimiter] == '|':
		return false
	}
	names := r.splitter.names(line, text[delimiter])
	if _, framed := r.frameAt(0); framed {
		return false
	} else if r.headerAt(0) != nil {
		return true
	}
	if _, more := r.contentFrom(end+1, false); more && len(names) >= 9 && (countsUp(names) || countsUp(append([]string{"0"}, names...))) {
		r.notice(r.line, errors.New("this line is read as a board, but pandas writes the same as a header: if it is one, name the columns c0, c1, …"))
	} else if countsUp(names) && r.headsGrid(len(names)) {
		r.notice(r.line, errors.New("this line is read as cells, but pandas writes the same as a header above a grid: if it is one, delete it"))
	}
	return false
}

// findHeader starts a table if the source begins with a header or, at the top of the file,
// with what stands above one. Failing that it tries the Reader's own Columns.
func (r *Reader) findHeader() bool {
	if r.table = r.headerAt(0); r.table == nil && r.records == 0 {
		if r.table = r.headless(); r.table == nil && !r.top.searched {
			r.table, r.top.searched = r.headerBelow(), true
		}
	}
	if r.table != nil && r.records == 0 {
		r.top.count.line = 0
	}
	return r.table != nil
}

// headerBelow looks further down, as far as the first line that is a whole board. Once a line may
// be a mistyped one, the program that wrote it gets its error without having to write more.
func (r *Reader) headerBelow() *table {
	wait := true
	for from, n := 0, 0; from < maxAbove && (r.arrived(from) || wait && r.has(from)); n++ {
		line, end := r.lineFrom(from)
		if bytes.ContainsFunc(line, unicode.IsLetter) || n <= maxTitleLines {
			if t := r.headerAt(from); t != nil {
				return t
			}
		}
		if _, err := r.scanner.Parse(line, r.Size); err == nil && !mentionsGoal(r.head(from)) && len(line) > len("2013") {
			break
		}
		wait = wait && n < maxTitleLines && (distinctDigits(line) < manyDigits || mentionsGoal(r.head(from)))
		from = end + 1
	}
	return nil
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
			if t.line = r.lineAt(from); l.contested {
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

func (r *Reader) isBoardLike(field string) bool {
	if len(field) < 4 || len(field) > spelling.MaxText || !strings.ContainsAny(field, "123") {
		return false
	}
	return r.scanner.Resembles([]byte(field), r.size())
}

// bearsOut reports whether the lines from an offset on are the rows of a table, where its header
// could also be something else: a label, a comment or a board.
func (r *Reader) bearsOut(t *table, comment bool, from int) bool {
	named := slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return name == "" })
	switch numeric := countsUp(named); {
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
		if at < 0 {
			break
		}
		if values := r.splitter.names(line, delimiter); len(values) == len(r.Columns) {
			if _, err := r.parseValue(values[at], r.Size); err == nil {
				return &table{layout: r.layoutOf(r.Columns, nil), delimiter: delimiter}
			}
		}
	}
	return nil
}
