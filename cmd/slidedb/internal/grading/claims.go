package grading

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// FieldsDisagree is the Reason of a record whose fields cannot all be true.
const FieldsDisagree validate.Reason = "fields-disagree"

// The claims of a record that is written as solve writes its own: its answer is spread over
// the fields solvable, distance and solution. Beside an answer of any other name those
// fields are a data set's truth, and must earn the answer nothing.
type claims struct {
	solvable, distance string
	solution           field
}

func isOwnField(name string) bool {
	return strings.EqualFold(name, "solution") || strings.EqualFold(name, "distance")
}

// claimsOf returns nil if the current record does not say whether its board is solvable.
func claimsOf(in *input.Source, it *input.Item) *claims {
	solvable := strings.TrimSpace(fieldOf(in, it, "solvable").text)
	if solvable == "" {
		return nil
	}
	return &claims{solvable, strings.TrimSpace(fieldOf(in, it, "distance").text), fieldOf(in, it, "solution")}
}

// weight is what the claims, which may be nil, add to the work of grading.
func (c *claims) weight() int {
	const bytesPerWeight = 64
	if c == nil {
		return 0
	}
	return len(c.solution.text) / bytesPerWeight
}

// grade grades the answer, which is one of the fields, if the others agree with it.
func (c *claims) grade(ctx context.Context, g *validate.Grader, of *Case, answer field) (err error) {
	solvable, known := truth(c.solvable)
	switch hasMoves := strings.TrimSpace(c.solution.text) != ""; {
	case !known:
		return of.unreadable(ctx, g, answer.text, FieldsDisagree, fmt.Sprintf("its solvable field is %.20q, which is neither true nor false", c.solvable))
	case hasMoves && answer.given && answer.text != "": // which are worth more than their count
		err = of.gradeField(ctx, g, c.solution)
	case !solvable && !hasMoves && strings.TrimSpace(answer.text) == "":
		err = of.grade(ctx, &validate.Grader{Notation: g.Notation}, "unsolvable")
	case !answer.given && isZero(c.distance): // a data frame makes a null of the solution of no moves
		err = of.grade(ctx, g, "")
	default:
		err = of.gradeField(ctx, g, answer)
	}
	r := &of.Result
	if err != nil || r.Verdict == validate.Unreadable {
		return err
	}

	said := "calls the board unsolvable"
	if r.Length >= 0 {
		said = "has the length " + strconv.Itoa(r.Length)
	}
	switch count, countErr := strconv.ParseFloat(c.distance, 64); {
	case solvable != (r.Length >= 0):
		overrule(r, fmt.Sprintf("its solvable field is %t, but its answer %s", solvable, said))
	case c.distance == "" || c.distance == strings.TrimSpace(r.Answer):
	case countErr != nil || count != float64(r.Length):
		overrule(r, fmt.Sprintf("its distance field is %.20q, but its answer %s%s", c.distance, said, c.otherMetric(of, count)))
	}
	return nil
}

// otherMetric names the flag that would help, if the solution has that count in the other metric.
func (c *claims) otherMetric(of *Case, count float64) string {
	other := board.MultiTile - of.Result.Metric
	if moves, err := of.Notation.Parse(of.Board, c.solution.text); err != nil || float64(other.Length(moves)) != count {
		return ""
	}
	return ": try --metric " + other.String()
}

// overrule makes a graded answer unreadable.
func overrule(r *validate.Result, detail string) {
	r.Verdict, r.Passed, r.Reason, r.Detail = validate.Unreadable, false, FieldsDisagree, detail
	r.Length, r.Step, r.Wasted = -1, 0, 0
}

func isZero(number string) bool { return number == "0" || number == "0.0" }

func truth(text string) (value, known bool) {
	switch strings.ToLower(text) {
	case "true", "t", "yes", "y", "1":
		return true, true
	case "false", "f", "no", "n", "0":
		return false, true
	}
	return false, false
}
