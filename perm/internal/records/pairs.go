package records

import (
	"bytes"
	"fmt"
	"regexp"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// startBeforeGoal takes a board that shares its line with a labelled goal.
func (r *Reader) startBeforeGoal() (_ passage, ok bool) {
	line, _ := r.lineFrom(0)
	word := 0
	for word+1 < len(line) && (!spelling.IsLetter(line[word]) || !spelling.IsLetter(line[word+1])) {
		word++
	}
	grid, err := r.scanner.Parse(bytes.TrimRight(line[:word], padding), r.size())
	if l := r.labelAt(word); err != nil || l.names != aGoal {
		return passage{}, false
	}
	r.record.Grid, r.form.ownGoal = grid, true
	return passage{role: record, end: word}, true
}

// pairOnLine takes the first of two boards that share a line, when boards come in pairs.
// When they do not, the line is a fault that says so.
func (r *Reader) pairOnLine() (_ passage, ok bool) {
	line, end := r.lineFrom(0)
	if r.alone || len(line) > spelling.MaxText {
		return passage{}, false
	}
	first, second, arrow := halves(line)
	if isBlank(second) {
		return passage{}, false
	}
	start, startErr := r.scanner.Parse(first, r.size())
	_, goalErr := r.scanner.Parse(second, r.size())
	switch {
	case !r.Pairs && startErr == nil && goalErr == nil:
		return r.fault(end+1, fmt.Errorf("found more than one board on the line, and %w", ErrMayBePair)), true
	case !r.Pairs, startErr != nil && goalErr != nil && !arrow: // cells dealt into two boards are only that if one is whole
		return passage{}, false
	}
	r.record.Grid, r.record.Err, r.form.ownGoal = start, startErr, true
	return passage{role: record, end: len(line) - len(second)}, true
}

// halves cuts a line at an arrow, or else so that each side has half of its cells. Failing
// both, it returns nothing.
func halves(line []byte) (first, second []byte, arrow bool) {
	for _, sign := range [...]string{"->", "→"} {
		if before, after, found := bytes.Cut(line, []byte(sign)); found {
			return before, after, true
		}
	}
	cells := cellText.FindAllIndex(line, -1)
	if len(cells) == 0 || len(cells)%2 == 1 || distinctDigits(line) < 3 {
		return nil, nil, false
	}
	cut, most := cells[len(cells)/2-1][1], cells[len(cells)/2][0]
	cut += bytes.LastIndexAny(line[cut:most], ")]}") + 1
	return line[:cut], line[cut:], false
}

var cellText = regexp.MustCompile(`[^\s,;/|()[\]{}]+`)
