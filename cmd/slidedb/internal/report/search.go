package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

// mostSteps is how many boards of a search's path text draws.
const mostSteps = 121

// Search returns what a search found, less the last newline. Likely is as for AppendSolve.
func Search(s record.Search, notation board.Notation, estimate func(board.Board) int, likely *record.OtherGoal) string {
	var text strings.Builder
	text.WriteString(heading(s.Goal, s.Metric, s.Board))
	if !s.Solvable {
		return text.String() + unsolvable(s.Board, s.Goal, likely)
	}

	fmt.Fprintf(&text, "Search: %s", s.Algorithm)
	if s.Heuristic != nil {
		fmt.Fprintf(&text, " with %s", *s.Heuristic)
	}
	if len(s.Moves) > 0 {
		text.WriteString("\n" + solution(s.Board, s.Moves, s.Metric, notation))
	}
	switch text.WriteString("\nLength: " + plural(*s.Length, "move")); {
	case s.Distance == nil:
		fmt.Fprintf(&text, ", not proved optimal (the optimum is from %s to %s)", Number(s.Optimum.Min), Number(s.Optimum.Max))
	case *s.Length == *s.Distance:
		text.WriteString(", which is optimal")
	default:
		fmt.Fprintf(&text, ", %s more than the optimum of %d", Number(*s.Length-*s.Distance), *s.Distance)
	}
	fmt.Fprintf(&text, "\nEffort: %s expanded, %s generated, a frontier of at most %s", Number(s.Expanded), Number(s.Generated), Number(s.MaxFrontier))
	if s.Steps == nil {
		return text.String()
	}
	shown := s.Steps[:min(len(s.Steps), mostSteps)]
	captions := stepCaptions(shown, s.Moves, s.Metric, notation)
	text.WriteString(steps(shown, func(g int) string {
		h := estimate(shown[g])
		return fmt.Sprintf("%s\ng=%d h=%d f=%d", captions[g], g, h, g+h)
	}))
	if len(shown) < len(s.Steps) {
		fmt.Fprintf(&text, "\n  and %s more, which --format json lists", Number(len(s.Steps)-len(shown)))
	}
	return text.String()
}

// Trace returns a function that writes each expansion of one search as a line.
func Trace(w io.Writer) func(search.Expansion) error {
	count, bound := 0, -1
	return func(e search.Expansion) error {
		var before string
		if count++; count == 1 {
			before = fmt.Sprintf("%9s %3s %3s %3s  board\n", "expansion", "g", "h", "f")
		}
		if e.Bound != bound {
			bound = e.Bound
			before += fmt.Sprintf("bound %d\n", bound)
		}
		_, err := fmt.Fprintf(w, "%s%9d %3d %3d %3d  %v\n", before, count, e.G, e.H, e.G+e.H, e.Board)
		return err
	}
}

// byDistance cuts costs, which are in order of distance and then of method, into a row
// for each distance.
func byDistance(costs []search.Cost) [][]search.Cost {
	methods := 1
	for methods < len(costs) && costs[methods].Distance == costs[0].Distance {
		methods++
	}
	return slices.Collect(slices.Chunk(costs, methods))
}

// Costs returns the classic tables of search cost by distance.
func Costs(goal board.Board, metric board.Metric, costs []search.Cost) string {
	rows := byDistance(costs)
	table := func(title string, cell func(search.Cost) string) string {
		cells := [][]string{{"", ""}, {"d", "boards"}}
		for _, c := range rows[0] {
			heuristic := strings.Replace(string(c.Method.Heuristic), "linear-", "", 1)
			cells[0], cells[1] = append(cells[0], string(c.Method.Algorithm)), append(cells[1], heuristic)
		}
		for _, row := range rows {
			line := []string{strconv.Itoa(row[0].Distance), Number(row[0].Boards)}
			for _, c := range row {
				line = append(line, cell(c))
			}
			cells = append(cells, line)
		}
		return "\n" + title + "\n" + columns(cells)
	}
	text := Goal(goal) + "\n" + metricLine(metric) +
		table("Mean nodes generated, by distance d", func(c search.Cost) string { return Number(uint64(c.MeanGenerated + 0.5)) }) +
		table("Effective branching factor", func(c search.Cost) string {
			if b, ok := c.BranchingFactor(); ok {
				return fmt.Sprintf("%.2f", b)
			}
			return "-"
		})
	if slices.ContainsFunc(costs, func(c search.Cost) bool { return c.MeanLength != float64(c.Distance) }) {
		text += table("Mean length of the solution", func(c search.Cost) string { return fmt.Sprintf("%.1f", c.MeanLength) })
	}
	return text
}
