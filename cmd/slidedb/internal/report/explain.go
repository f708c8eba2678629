package report

import (
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/perm/board"
)

// mostPairs is how many inversions text lists: all that 4x4 can have.
const mostPairs = 105

// Explain returns the explanation of a board, less the last newline.
func Explain(e record.Explain, notation board.Notation) string {
	var text strings.Builder
	text.WriteString(heading(e.Goal, e.Metric, e.Board) + distance(e) + "\n")

	fmt.Fprintf(&text, "\nInversions: %s (a larger tile before a smaller)\n", Number(e.Inversions))
	pairs := " "
	for _, pair := range e.InversionPairs[:min(e.Inversions, mostPairs)] {
		pairs += fmt.Sprintf(" %d>%d", pair[0], pair[1])
	}
	if e.Inversions > mostPairs {
		pairs += " and " + Number(e.Inversions-mostPairs) + " more"
	}
	if e.Inversions > 0 {
		text.WriteString(wrap(pairs, "  "))
	}
	text.WriteString(wrap("  "+e.ParityRule+" "+e.Parity, "  "))

	text.WriteString("\nHeuristics:")
	if e.Metric != board.SingleTile {
		text.WriteString(" of single-tile moves, so they may overestimate")
	}
	fmt.Fprintf(&text, "\n  misplaced tiles  %*s\n  Manhattan        %[1]*[3]s\n  linear conflict  %[1]*[4]s\n",
		max(2, len(Number(e.LinearConflict))), Number(e.Misplaced), Number(e.Manhattan), Number(e.LinearConflict))

	fmt.Fprintf(&text, "\nMoves: %s", meaning(notation))
	for _, m := range e.Moves {
		fmt.Fprintf(&text, "\n  %s slides tile %d: ", m.Move, m.Tile)
		switch {
		case !e.Solvable:
			text.WriteString("still unsolvable")
		case m.Distance == nil:
			text.WriteString("distance not proved")
		case *m.Optimal:
			fmt.Fprintf(&text, "distance %d, optimal", *m.Distance)
		default:
			fmt.Fprintf(&text, "distance %d", *m.Distance)
		}
	}
	return text.String()
}

func distance(e record.Explain) string {
	switch {
	case !e.Solvable:
		text := "Unsolvable: no moves lead to the goal."
		for _, other := range e.OtherGoals {
			text += "\n  " + reaches(other) + "."
		}
		return text
	case e.Distance == nil:
		return unproved(*e.Length, *e.LowerBound)
	case e.SolutionCount == nil:
		return "Distance: " + plural(*e.Distance, "move")
	}
	return "Distance: " + plural(*e.Distance, "move") + ", by " + plural(*e.SolutionCount, "optimal solution")
}
