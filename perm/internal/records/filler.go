package records

import (
	"bytes"
	"fmt"
	"math/bits"
	"regexp"
	"unicode"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// contentFrom returns the offset of the first line from an offset on that is no filler.
func (r *Reader) contentFrom(from int, wait bool) (_ int, found bool) {
	for r.arrived(from) || wait && r.has(from) {
		line, end := r.lineFrom(from)
		if !isFiller(line) {
			return from, true
		}
		from = end + 1
	}
	return from, false
}

// isFiller reports whether a line is empty, a border, or a comment in words.
func isFiller(line []byte) bool {
	text := bytes.TrimLeft(line, " \t")
	if len(text) > 0 && text[0] == '#' {
		return hashFault(text) == nil && (len(text) == 1 || bytes.ContainsFunc(text, unicode.IsLetter))
	}
	return isBlank(text) || spelling.IsDecoration(text)
}

// isBlank reports whether a line is empty, or an empty row of a spreadsheet.
func isBlank(line []byte) bool {
	for _, c := range line {
		if !contains(" \t,;\"", c) {
			return false
		}
	}
	return true
}

// hashFault says why a line that begins with # is no comment, or returns nil. It may be what a
// spreadsheet shows for a failed formula, or an id such as #7 with a board after it.
func hashFault(line []byte) error {
	text := bytes.Trim(line, " \t,;\"")
	if len(text) == 0 || text[0] != '#' || len(text) > spelling.MaxText {
		return nil
	}
	if name := failedFormula.Find(text); name != nil {
		return fmt.Errorf("%s is a spreadsheet's error, not a board", spelling.Quote(string(name)))
	}
	parts := idAndCells.FindSubmatch(text)
	if parts == nil || distinctDigits(parts[1]) >= manyDigits || distinctDigits(parts[2]) < manyDigits {
		return nil
	}
	const cause = "%s could be an id or begin a comment: give the file a header, or put a space after the #"
	return fmt.Errorf(cause, spelling.Quote(string(parts[1])))
}

var (
	failedFormula = regexp.MustCompile(`^#(N/A|[A-Z/0_]{2,}[!?]|(?i:n/a|na|nv)$)`)
	// After a space there must be no words, which would make it a sentence.
	idAndCells = regexp.MustCompile(`^(#[^ \t,;]+)([\t,;][^:\pL]*| [^:\pL]*$)`)
)

// manyDigits is how many different digits make it likely that a text has a board in it.
const manyDigits = 7

func distinctDigits(text []byte) int {
	var digits uint
	for _, c := range text {
		if spelling.IsDigit(c) {
			digits |= 1 << (c - '0')
		}
	}
	return bits.OnesCount(digits)
}
