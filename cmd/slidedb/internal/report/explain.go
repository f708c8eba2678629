package report

import (
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/perm/board"
)

// Explain returns the explanation of a board, less the last newline.
func Explain(e record.Explain, notation board.Notation) string {
	var text strings.Builder
	text.WriteString(Goal(e.Goal) + "\n" + e.Board.Draw())
	if e.Solvable {
		fmt.Fprintf(&text, "Distance: %s, by %s\n", plural(*e.Distance, "move"), plural(e.SolutionCount, "optimal solution"))
	} else {
		text.WriteString("Unsolvable: no moves lead to the goal." + otherGoals(e.OtherGoals) + "\n")
	}

	fmt.Fprintf(&text, "\nInversions: %d (a larger tile before a smaller)\n", e.Inversions)
	pairs := " "
	for _, pair := range e.InversionPairs {
		pairs += fmt.Sprintf(" %d>%d", pair[0], pair[1])
	}
	if e.Inversions > 0 {
		text.WriteString(wrap(pairs, "  "))
	}
	passed := e.Board.Size().Columns() - 1
	effect := "so their number changes by an even amount."
	if passed%2 == 1 {
		effect = "so their number changes by an odd amount, and so does the blank's row."
	}
	text.WriteString(wrap(fmt.Sprintf("  A sideways move changes no inversion. A vertical one takes a tile past %s, %s %s",
		plural(passed, "other"), effect, e.Parity), "  "))

	fmt.Fprintf(&text, "\nHeuristics:\n  misplaced tiles  %2d\n  Manhattan        %2d\n  linear conflict  %2d\n", e.Misplaced, e.Manhattan, e.LinearConflict)
	fmt.Fprintf(&text, "\nMoves: %s", meaning(notation))
	for _, m := range e.Moves {
		fmt.Fprintf(&text, "\n  %s slides tile %d: ", m.Move, m.Tile)
		switch {
		case m.Distance == nil:
			text.WriteString("still unsolvable")
		case m.Optimal:
			fmt.Fprintf(&text, "distance %d, optimal", *m.Distance)
		default:
			fmt.Fprintf(&text, "distance %d", *m.Distance)
		}
	}
	return text.String()
}
