package record

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Bad stands in the place of a record that could not be read.
type Bad struct {
	Error string `json:"error"`
	Line  int    `json:"line"`
}

// AppendJSON appends a record as one line of JSON, less the newline.
func AppendJSON(dst []byte, record any) ([]byte, error) {
	encoded, err := json.Marshal(record)
	for _, c := range string(encoded) {
		if isObeyed(c) { // which JSON allows from 0x7f up
			dst = fmt.Appendf(dst, `\u%04x`, c)
		} else {
			dst = utf8.AppendRune(dst, c)
		}
	}
	return dst, err
}

// isObeyed reports whether a terminal or an editor acts on a character in place of showing it:
// a control, a break of line, or a change in the direction of writing. All are below U+10000.
func isObeyed(c rune) bool {
	return unicode.IsControl(c) || c > unicode.MaxLatin1 && unicode.In(c, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// AppendCSV appends a row, less the newline, of values that need no quotes: numbers,
// boards, names of ours, and what CSVText returns.
func AppendCSV(dst []byte, values ...any) []byte {
	for i, value := range values {
		if i > 0 {
			dst = append(dst, ',')
		}
		if number, ok := value.(float64); ok {
			dst = strconv.AppendFloat(dst, number, 'f', -1, 64)
		} else {
			dst = fmt.Append(dst, value)
		}
	}
	return dst
}

// OrEmpty returns what a pointer points to, or "" for nil.
func OrEmpty[T any](p *T) any {
	if p == nil {
		return ""
	}
	return *p
}

// CSVText returns users' text as a field that a spreadsheet shows and does not evaluate.
func CSVText(text string) string {
	if start := strings.TrimLeft(text, " \t\r\n"); start != "" && strings.IndexByte("=+-@", start[0]) >= 0 {
		text = "'" + text
	}
	text = Printable(text)
	if strings.ContainsAny(text, `",;`) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// Printable returns users' text as one line, with escapes in place of everything that a
// terminal would obey.
func Printable(text string) string {
	isUnsafe := func(c rune) bool { return isObeyed(c) || c == utf8.RuneError }
	if !strings.ContainsFunc(text, isUnsafe) {
		return text
	}
	var safe strings.Builder
	for _, c := range text {
		if isUnsafe(c) {
			safe.WriteString(strings.Trim(strconv.QuoteRune(c), "'"))
		} else {
			safe.WriteRune(c)
		}
	}
	return safe.String()
}
