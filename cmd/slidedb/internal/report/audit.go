package report

import (
	"fmt"
	"math"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// An Unread is what a heuristic gave for a board in place of a number.
type Unread struct {
	Board board.Board
	runner.Outcome
}

// Audit returns the findings on a heuristic. Unread is the first that it gave, or zero.
func Audit(goal board.Board, a validate.Audit, unread Unread, colour bool) string {
	var text strings.Builder
	verdict, scope := "admissible", "all "+Number(a.Boards)
	if !a.Admissible {
		verdict = "not admissible"
	}
	if !a.Exhaustive {
		scope = "a sample of " + Number(a.Boards) + " of the " + Number(goal.Size().Count()/2)
	}
	fmt.Fprintf(&text, "%s: %s on %s solvable boards\n%s\n\n", outcome(a.Admissible, colour), verdict, scope, Goal(goal))
	fmt.Fprintf(&text, "  overestimates  %s\n", Number(a.Overestimates))
	if a.Invalid > 0 {
		fmt.Fprintf(&text, "  invalid        %s (missing, NaN, infinite or negative)\n", Number(a.Invalid))
	}
	fmt.Fprintf(&text, "  consistent     %s\n  zero at goal   %s\n", consistency(a), zeroAtGoal(a.AtGoal))
	fmt.Fprintf(&text, "  mean           %.2f (misplaced tiles %.2f, Manhattan %.2f, true distance %.2f)\n",
		a.Mean, a.MeanMisplaced, a.MeanManhattan, a.MeanDistance)

	if e := a.SmallestFailure; e != nil {
		value := fmt.Sprint("the value ", e.Value)
		if math.IsNaN(e.Value) {
			value = "no number for a value"
		}
		fmt.Fprintf(&text, "\nSmallest failure: %v has %s, and the distance %d\n%s", e.Board, value, e.Distance, e.Board.Draw())
	}
	if pair := a.Inconsistency; pair != nil {
		text.WriteString("\nOne move lowers the value by more than 1:\n")
		text.WriteString(strip([]board.Board{pair[0].Board, pair[1].Board}, func(i int) string { return fmt.Sprint("h = ", pair[i].Value) }))
	}
	if !unread.Board.IsZero() {
		fmt.Fprintf(&text, "\nThe first board with no number was %v", unread.Board)
		if unread.Detail != "" {
			text.WriteString(": " + unread.Detail)
		}
		text.WriteString("\n" + excerpt(unread.Output, 1) + excerpt(unread.Stderr, 12))
		if unread.Detail != "" {
			text.WriteString("Try: --input-style or --blank, if the program expects the board spelled another way.\n")
		}
	}
	return text.String() + hints(a.Hints)
}

func consistency(a validate.Audit) string {
	switch {
	case !a.Consistent:
		return "no"
	case a.Pairs == 0:
		return "unknown: no two of the boards are neighbours"
	}
	return "yes, on " + plural(a.Pairs, "pair") + " of neighbours"
}

func zeroAtGoal(e *validate.Estimate) string {
	switch {
	case e == nil:
		return "unknown: the goal is not among the boards"
	case e.Value == 0:
		return "yes"
	}
	return fmt.Sprint("no: ", e.Value)
}
