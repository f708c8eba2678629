package records

import (
	"bytes"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// caption takes a line such as "Distance: 5 moves". Below the board of one of slidedb's reports
// any such line is one, with the indented lines after it; skipping them lets a report be read back.
func (r *Reader) caption() (_ passage, ok bool) {
	words, _, found := strings.Cut(r.head(0), ":")
	if !found || !spelling.IsLetter(r.at(0)) || strings.ContainsAny(words, "0123456789=,") {
		return passage{}, false
	}
	line, end := r.lineFrom(len(words) + 1)
	switch strings.ToLower(words) {
	case "distance", "solution", "unsolvable", "hint":
		ok = r.history.inReport || !isBlank(line) && distinctDigits(line) < manyDigits
	default:
		ok = r.history.inReport
	}
	if !ok || r.isWholeBoard(line) {
		return passage{}, false
	}
	for r.history.inReport && r.at(end+1) == ' ' && r.at(end+2) == ' ' {
		below, belowEnd := r.lineFrom(end + 1)
		if !bytes.Contains(below, []byte("│")) && r.isWholeBoard(below) {
			break
		}
		end = belowEnd
	}
	return passage{role: decoration, end: end + 1}, true
}
