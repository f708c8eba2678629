package board

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"slices"
	"strings"
	"unicode"
)

// maxTitleLines is how many lines may stand above a header.
const maxTitleLines = 20

// oneColumn is the delimiter of a table with a single column, in which commas
// belong to the board.
const oneColumn = '\x1f'

// A table reads the rows below a header.
type table struct {
	*csv.Reader
	source *source
	header []string
	handed int // the offset up to which the csv.Reader has had the source
}

// lineFeeder hands a csv.Reader no more than a line at a time, so that the source
// always knows where the record ends.
type lineFeeder struct{ *table }

func (f lineFeeder) Read(p []byte) (int, error) {
	if !f.source.has(f.handed) {
		return 0, io.EOF
	}
	end := min(f.source.lineEnd(f.handed)+1, len(f.source.rest))
	n := copy(p, f.source.rest[f.handed:end])
	f.handed += n
	if line := bytes.TrimRight(p[:n], " \n"); f.handed == end && len(line) < n && bytes.HasSuffix(line, []byte(`"`)) {
		n = len(append(line, '\n')) // a csv.Reader allows no space after a closing quote
	}
	return n, nil
}

// findHeader looks for a header at the top of the source, below any title, and
// moves past it. Failing that it tries the Reader's own Columns.
func (r *Reader) findHeader() bool {
	for from, n := 0, 0; n <= maxTitleLines && r.has(from); n++ {
		end := r.lineEnd(from)
		line := string(r.rest[from:end])
		for _, delimiter := range []rune{oneColumn, ',', '\t', ';', '|'} {
			names := splitLine(line, delimiter)
			if n == 0 && r.beginsHeadless(names) {
				r.startTable(r.Columns, delimiter)
				return true
			}
			if r.isHeader(names) {
				if r.skipTitle(r.line + n); r.fatal == nil {
					r.skip(r.lineEnd(0) + 1)
					r.startTable(names, delimiter)
				}
				return true
			}
		}
		_, err := r.Size.parsePiece(line)
		if (err == nil || isMistypedBoard(line)) && !strings.Contains(strings.ToLower(line), "goal") {
			break
		}
		from = end + 1
	}
	return false
}

// isMistypedBoard tells a faulty board from a title, so that a program that has written
// one gets its error without having to write more.
func isMistypedBoard(line string) bool { return bits.OnesCount(digitsOf([]byte(line), 1)) >= 7 }

func splitLine(line string, delimiter rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = delimiter, true
	names, _ := reader.Read() // what cannot be split is no header
	for i, name := range names {
		names[i] = strings.Trim(name, " \t\u00a0\"")
	}
	return names
}

func (r *Reader) isHeader(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		name = strings.TrimSpace(name)
		return strings.EqualFold(name, r.boardField()) || strings.EqualFold(name, "c0")
	})
}

func (r *Reader) beginsHeadless(values []string) bool {
	at := slices.Index(r.Columns, r.boardField())
	if at < 0 || len(values) != len(r.Columns) {
		return false
	}
	_, err := r.Size.Parse(values[at])
	return err == nil
}

func (r *Reader) startTable(header []string, delimiter rune) {
	t := &table{source: &r.source, header: header}
	t.Reader = csv.NewReader(lineFeeder{t})
	t.Comma, t.FieldsPerRecord, t.ReuseRecord = delimiter, -1, true
	t.TrimLeadingSpace = delimiter != '\t'
	r.table, r.count = t, announcement{}

	for i, name := range header {
		if name != "" && slices.ContainsFunc(header[:i], func(other string) bool { return strings.EqualFold(name, other) }) {
			r.line--
			r.fatal = fmt.Errorf("the header has two columns named %s: rename one", quote(name))
			return
		}
	}
}

// readRow consumes one row of the table.
func (r *Reader) readRow() (Record, bool) {
	t, line := r.table, r.line
	first := r.rest[:r.lineEnd(0)]
	if r.isFiller(first) {
		r.fatal = r.cut(len(first))
		r.skip(len(first) + 1)
		return Record{}, false
	}
	r.names = []string{}
	values, err := t.split(first, r.values[:0])
	if r.fatal = r.cut(t.handed - 1); r.fatal == nil && r.rest[t.handed-1] != '\n' {
		r.fatal = r.cut(t.handed)
	}
	if r.fatal != nil {
		return Record{}, false
	}
	if err != nil {
		r.skip(len(first) + 1)
		return Record{Line: line, Err: errors.New("a quote is out of place or never closed: put the whole field in quotes and double those inside it")}, true
	}
	r.skip(t.handed)

	for len(values) > 0 && strings.TrimSpace(values[len(values)-1]) == "" {
		values = values[:len(values)-1]
	}
	if len(values) > len(t.header) {
		return Record{Line: line, Err: fmt.Errorf("the row has %d fields and the header %d: put quotes around a field that holds %q",
			len(values), len(t.header), t.Comma)}, true
	}
	r.names, r.values, r.json = t.header, values, false
	record := r.recordOfFields(line)
	return record, record.Err == nil || !r.isHeader(values) // joined files repeat the header
}

// split returns the fields of the row that begins with this line, and sets handed to its end.
func (t *table) split(line []byte, room []string) ([]string, error) {
	// A quote in the midst of a field is text. One that opens a field must be
	// closed, or it would silently take in the rows after it.
	if bytes.IndexByte(line, '"') >= 0 && opensQuote(line, byte(t.Comma)) {
		t.handed = 0
		return t.Read()
	}
	t.handed = min(len(line)+1, len(t.source.rest))
	for field := range strings.SplitSeq(string(line), string(t.Comma)) {
		if t.TrimLeadingSpace {
			field = strings.TrimLeftFunc(field, unicode.IsSpace)
		}
		room = append(room, field)
	}
	return room, nil
}

// opensQuote reports whether some field of a line begins with a quote.
func opensQuote(line []byte, delimiter byte) bool {
	for field := range bytes.SplitSeq(line, []byte{delimiter}) {
		if bytes.HasPrefix(bytes.TrimSpace(field), []byte(`"`)) {
			return true
		}
	}
	return false
}

// isFiller reports whether a line of a table is empty, a border or a comment.
func (r *Reader) isFiller(line []byte) bool {
	if len(line) > 0 && (isDigit(line[0]) || isLetter(line[0])) {
		return false
	}
	text := bytes.Trim(line, " \t,;\"")
	return len(text) == 0 || isDecoration(line) ||
		line[0] == '#' && (len(text) == 1 || text[1] == ' ' || !bytes.ContainsRune(text, r.table.Comma))
}
