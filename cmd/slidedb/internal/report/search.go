package report

import (
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

// mostSteps is how many boards of a search's path text draws.
const mostSteps = 121

// Search returns what a search found, less the last newline. Likely is as for AppendSolve.
func Search(s record.Search, estimate func(board.Board) int, likely *record.OtherGoal) string {
	var text strings.Builder
	text.WriteString(heading(s.Goal, s.Metric, s.Board))
	if !s.Solvable {
		return text.String() + unsolvable(s.Board, s.Goal, likely)
	}

	fmt.Fprintf(&text, "Search: %s", s.Algorithm)
	if s.Heuristic != nil {
		fmt.Fprintf(&text, " with %s", *s.Heuristic)
	}
	if chosen := conventions(s.Conventions); chosen != "" {
		fmt.Fprintf(&text, " (%s)", chosen)
	}
	if len(s.Moves) > 0 {
		text.WriteString("\n" + solution(s.Board, s.Moves, s.Metric, s.Notation))
	}
	fmt.Fprintf(&text, "\nLength: %s, %s", plural(*s.Length, "move"), besideOptimum(s))
	fmt.Fprintf(&text, "\nEffort: %s expanded, %s generated, a frontier of at most %s",
		Number(s.Expanded), Number(s.Generated), Number(s.MaxFrontier))
	if s.Steps == nil {
		return text.String()
	}
	shown := s.Steps[:min(len(s.Steps), mostSteps)]
	captions := stepCaptions(shown, s.Moves, s.Metric, s.Notation)
	text.WriteString(steps(shown, func(g int) string {
		h := estimate(shown[g])
		return fmt.Sprintf("%s\ng=%d h=%d f=%v", captions[g], g, h, s.Method.F(g, h))
	}))
	if len(shown) < len(s.Steps) {
		fmt.Fprintf(&text, "\n  and %s more, which --format json lists", Number(len(s.Steps)-len(shown)))
	}
	return text.String()
}

// besideOptimum compares a solution's length with the optimum. It calls no search optimal that
// is so only by luck.
func besideOptimum(s record.Search) string {
	switch {
	case s.Distance == nil:
		return fmt.Sprintf("not proved optimal (the optimum is from %s to %s)", Number(s.Optimum.Min), Number(s.Optimum.Max))
	case *s.Length > *s.Distance:
		return fmt.Sprintf("%s more than the optimum of %d", Number(*s.Length-*s.Distance), *s.Distance)
	case s.Method.Optimal():
		return "which is optimal"
	}
	return "as few as the optimum, though this search does not promise that"
}

// conventions lists those that are not left to their defaults.
func conventions(c search.Conventions) string {
	var chosen []string
	if !c.Weight.IsOne() {
		chosen = append(chosen, fmt.Sprint("weight ", c.Weight))
	}
	if c.Order != "" {
		chosen = append(chosen, fmt.Sprint("order ", c.Order))
	}
	if c.GoalTest != "" {
		chosen = append(chosen, fmt.Sprint("test on ", c.GoalTest))
	}
	if c.Ties != "" {
		chosen = append(chosen, fmt.Sprint("ties to ", c.Ties))
	}
	return strings.Join(chosen, ", ")
}
