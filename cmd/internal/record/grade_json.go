package record

import (
	"strconv"

	"github.com/slidedb/slidedb/perm/board"
)

// AppendJSON is the function AppendJSON without its reflection, which would be half the work
// of grading a file.
func (r *Row) AppendJSON(dst []byte) ([]byte, error) {
	hasMore := r.Bound != nil || r.Metric != board.SingleTile || r.Notation != board.BlankNotation || r.File != "" || r.Evidence != nil
	if hasMore || !isPlain(r.ID) || !isPlain(r.Detail) {
		return AppendJSON(dst, *r)
	}
	dst = append(append(dst, `{"id":"`...), r.ID...)
	dst = r.Board.Append(append(dst, `","board":"`...))
	dst = append(append(dst, `","verdict":"`...), r.Verdict...)
	dst = appendOrNull(append(dst, `","distance":`...), r.Distance)
	dst = appendOrNull(append(dst, `,"length":`...), r.Length)
	dst = appendOrNull(append(dst, `,"step":`...), r.Step)
	dst = append(append(dst, `,"detail":"`...), r.Detail...)
	dst = r.Goal.Append(append(dst, `","goal":"`...))
	dst = appendOrNull(append(dst, `","wasted":`...), r.Wasted)
	dst = strconv.AppendBool(append(dst, `,"passed":`...), r.Passed)
	if r.End == nil {
		dst = append(dst, `,"end":null`...)
	} else {
		dst = append(r.End.Append(append(dst, `,"end":"`...)), '"')
	}
	dst = appendOrNull(append(dst, `,"remaining":`...), r.Remaining)
	return append(dst, '}'), nil
}

// isPlain reports whether a string is written in JSON as it is.
func isPlain(text string) bool {
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			return false
		}
	}
	return true
}

func appendOrNull(dst []byte, n *int) []byte {
	if n == nil {
		return append(dst, "null"...)
	}
	return strconv.AppendInt(dst, int64(*n), 10)
}
