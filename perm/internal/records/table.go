package records

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// oneColumn is the delimiter of a table with a single column, in which commas
// belong to the board.
const oneColumn = '\x1f'

// delimiters are in the order in which they are tried.
const delimiters = string(oneColumn) + ",\t;|"

// A table is the rows of delimited text that share a header.
type table struct {
	*layout
	delimiter byte
}

// nextInTable says what begins the source, in a table. A line is a row if it reads as one,
// whatever it begins with; only then may it be anything else.
func (r *Reader) nextInTable() passage {
	t := r.table
	line, end := r.lineFrom(0)
	isEmptyField := len(t.names) == 1 && string(line) == `""` // as pandas writes a missing value
	if isBlank(line) && !isEmptyField {
		return passage{role: decoration, end: end + 1}
	}
	p := r.row()
	if r.record.Err == nil && !t.board.isNumbers(r.fields.values) || isEmptyField || r.cut(p.end-1) != nil {
		return p
	}

	if again := r.headerAt(0); again != nil && r.replaces(again, end+1) { // as in joined files
		return r.takeHeader(again)
	}
	if r.record.Err == nil || r.rowFits(t, 0) {
		return p
	}
	if l := r.labelAt(0); l.names == aGoal && len(r.fields.values) <= 2 {
		if p, ok := r.goalPassage(l, false); ok && p.cause == nil {
			return p
		}
	}
	if t.isComment(r.rest[:end]) {
		return passage{role: decoration, end: end + 1}
	}
	next, more := r.contentFrom(end+1, false)
	if more && len(r.fields.values) == 1 && r.isHeading(r.rest[:end]) && r.headerAt(next) != nil {
		return passage{remark, end + 1, fmt.Errorf("%s is skipped as the title of the table below it", spelling.Quote(r.head(0)))}
	}
	return p
}

// takeHeader starts a table, whose header is the first line. What stood above it was its title.
func (r *Reader) takeHeader(t *table) passage {
	if t.err != nil {
		return passage{role: fatal, cause: t.err}
	}
	r.table, r.history.label = t, ""
	if r.records == 0 {
		r.top.count.line, r.top.heading.doubt = 0, nil
	}
	end := r.lineEnd(0)
	if t.goal.found() && t.goal.fields[0]+1 < len(t.names) {
		if beside := t.names[t.goal.fields[0]+1]; beside != "" && r.CheckGoalName(beside) == nil {
			const doubt = "%s is read as the name of a column: if it is the goal, put it above the header"
			return passage{remark, end + 1, fmt.Errorf(doubt, spelling.Quote(beside))}
		}
	}
	return passage{role: decoration, end: end + 1}
}

// replaces reports whether what looks like a second header is one, and not a bad row: it has the
// same names in any order, or the row at an offset fits it.
func (r *Reader) replaces(again *table, from int) bool {
	sorted := func(t *table) []string {
		return slices.Sorted(strings.FieldsFuncSeq(strings.ToLower(strings.Join(t.names, "\n")), func(c rune) bool { return c == '\n' }))
	}
	if len(again.names) >= len(r.table.names)/2 && slices.Equal(sorted(again), sorted(r.table)) {
		return true
	}
	next, more := r.contentFrom(from, true)
	return more && r.rowFits(again, next) && (!r.rowFits(r.table, next) || strings.EqualFold(again.board.name, r.table.board.name))
}

// isComment reports whether a line that is no row is a border or a comment.
func (t *table) isComment(line []byte) bool {
	text := bytes.Trim(line, " \t,;\"")
	isRow := len(text) > 1 && text[1] != ' ' && bytes.IndexByte(text, t.delimiter) >= 0
	return spelling.IsDecoration(line) || line[0] == '#' && hashFault(text) == nil && !isRow
}

// row reads the row that begins the source.
func (r *Reader) row() passage {
	t, f := r.table, &r.fields
	line, end := r.lineFrom(0)
	f.names, f.values, f.kinds = []string{}, f.values[:0], nil
	// A quote in the midst of a field is text. One that opens a field must be
	// closed, or it would silently take in the rows after it.
	if opensQuote(line, t.delimiter) {
		last := r.quotesEnd()
		values, err := r.splitter.split(r.rest[:last], t.delimiter, false)
		if err != nil || last > MaxRecord {
			return r.fault(end+1, errors.New("a quote is out of place or never closed: put the whole field in quotes and double those inside it"))
		}
		f.values, end = append(f.values, values...), last
	} else {
		f.values = splitPlain(f.values, string(line), t.delimiter)
	}

	for len(f.values) > 0 && strings.TrimSpace(f.values[len(f.values)-1]) == "" {
		f.values = f.values[:len(f.values)-1]
	}
	if len(f.values) > len(t.names) {
		r.keepFieldsToBoard()
		return r.fault(end+1, fmt.Errorf("the row has %d fields and the header %d: put quotes around a field that holds %q",
			len(f.values), len(t.names), t.delimiter))
	}
	r.readFields(t.layout)
	return passage{role: record, end: end + 1}
}

// keepFieldsToBoard keeps what is certain of a row with too many fields, such as whose row it is.
// If the board is in its place, so are the fields before it.
func (r *Reader) keepFieldsToBoard() {
	t, f := r.table, &r.fields
	if _, err := r.boardOfFields(t.layout, r.size()); err == nil {
		f.names, f.layout = t.names, t.layout
		clear(f.values[slices.Max(t.board.fields)+1:])
	}
}

// quotesEnd returns the end of the first line after which every quote is closed.
func (s *source) quotesEnd() int {
	for from, quotes := 0, 0; ; {
		line, end := s.lineFrom(from)
		quotes += bytes.Count(line, []byte(`"`))
		if quotes%2 == 0 || !s.has(end+1) {
			return end
		}
		from = end + 1
	}
}

// opensQuote reports whether some field of a line begins with a quote.
func opensQuote(line []byte, delimiter byte) bool {
	if bytes.IndexByte(line, '"') < 0 {
		return false
	}
	for field := range bytes.SplitSeq(line, []byte{delimiter}) {
		if bytes.HasPrefix(bytes.TrimSpace(field), []byte(`"`)) {
			return true
		}
	}
	return false
}

// A splitter takes one row at a time apart.
type splitter struct {
	text   bytes.Reader
	buffer *bufio.Reader
	csv    *csv.Reader
}

// split returns the fields of a row, which hold until the next call.
func (s *splitter) split(row []byte, delimiter byte, lazyQuotes bool) ([]string, error) {
	if s.csv == nil {
		s.buffer = bufio.NewReader(&s.text)
		s.csv = csv.NewReader(s.buffer) // which reads from a bufio.Reader as it is
		s.csv.FieldsPerRecord, s.csv.ReuseRecord = -1, true
	}
	s.text.Reset(bytes.TrimRight(row, " ")) // CSV allows no space after a closing quote
	s.buffer.Reset(&s.text)
	s.csv.Comma, s.csv.TrimLeadingSpace, s.csv.LazyQuotes = rune(delimiter), delimiter != '\t', lazyQuotes
	return s.csv.Read()
}

// splitPlain is a fast split for a row with no quoted field, which it appends to fields.
func splitPlain(fields []string, row string, delimiter byte) []string {
	separator := string([]byte{delimiter})
	for more := true; more; {
		var field string
		field, row, more = strings.Cut(row, separator)
		if field != "" && field[0]-'!' > '~'-'!' && delimiter != '\t' {
			field = strings.TrimLeftFunc(field, unicode.IsSpace)
		}
		fields = append(fields, field)
	}
	return fields
}

// names returns the fields of a line as a header would have them, with no padding or bold type.
func (s *splitter) names(line []byte, delimiter byte) []string {
	names, _ := s.split(line, delimiter, true) // what cannot be split has none
	names = slices.Clone(names)
	for i, name := range names {
		names[i] = strings.Trim(name, " \t\u00a0\"`")
		if len(names[i]) > 4 && strings.HasPrefix(names[i], "**") {
			names[i] = strings.Trim(names[i], "*")
		}
	}
	return names
}
