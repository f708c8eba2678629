package report

import (
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/perm/board"
)

// AppendSolve appends the answer for a board, less the last newline. Like the other reports
// on one board it is the goal, the board and then captions, which a board.Reader knows and skips.
func AppendSolve(s *record.Solve, dst []byte) []byte {
	dst = appendSolutions(s, append(dst, Goal(s.Goal)+"\n"+s.Board.Draw()...))
	if s.Steps && len(s.Solution) > 0 {
		boards := s.Solution.Steps(s.Board)
		dst = append(dst, steps(boards, func(i int) string { return stepCaption(boards, s.Solution, i, s.Notation) })...)
	}
	return dst
}

func appendSolutions(s *record.Solve, dst []byte) []byte {
	switch {
	case !s.Solvable:
		return append(dst, unsolvable(s.Board, s.Goal)...)
	case len(s.Solution) == 0:
		return append(dst, "Distance: 0 moves; this is the goal"...)
	case !s.All:
		return fmt.Appendf(dst, "Distance: %s\nSolution: %s (%s)", plural(len(s.Solution), "move"), s.Notation.Format(s.Board, s.Solution), meaning(s.Notation))
	}
	dst = fmt.Appendf(dst, "Distance: %s, by %s (%s)", plural(len(s.Solution), "move"), plural(len(s.Solutions), "solution"), meaning(s.Notation))
	for _, moves := range s.Solutions {
		dst = s.Notation.Append(append(dst, "\nSolution: "...), s.Board, moves)
	}
	return dst
}

// steps returns the section that draws each board of a path, after a newline and with none at its end.
func steps(boards []board.Board, caption func(i int) string) string {
	return "\nSteps:\n" + strings.TrimSuffix(strip(boards, caption), "\n")
}

func stepCaption(steps []board.Board, moves board.Moves, i int, notation board.Notation) string {
	if i == 0 {
		return "start"
	}
	return fmt.Sprintf("%d. %s", i, notation.Format(steps[i-1], moves[i-1:i]))
}

// unsolvable says why a board is so, less the last newline.
func unsolvable(b, goal board.Board) string {
	return "Unsolvable: " + record.ParityArgument(b, goal) + otherGoals(record.OtherGoals(b, goal))
}

func otherGoals(others []record.OtherGoal) (lines string) {
	for _, other := range others {
		reach := "can reach"
		if other.Distance != nil {
			reach = "is " + plural(*other.Distance, "move") + " from"
		}
		lines += fmt.Sprintf("\nHint: This board %s the %s goal: try --goal %[2]s.", reach, other.Name)
	}
	return lines
}
