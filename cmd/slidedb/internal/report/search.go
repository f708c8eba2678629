package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

// mostMoves is how much of a solution text shows. DFS finds some of 100,000 moves.
const mostMoves = 120

// Search returns what a search found, less the last newline.
func Search(s record.Search, moves board.Moves, notation board.Notation, estimate func(board.Board) int) string {
	var text strings.Builder
	text.WriteString(Goal(s.Goal) + "\n" + s.Board.Draw())
	shown := moves[:min(len(moves), mostMoves)]
	if !s.Solvable {
		return text.String() + unsolvable(s.Board, s.Goal)
	}

	fmt.Fprintf(&text, "Search: %s", s.Algorithm)
	if s.Heuristic != nil {
		fmt.Fprintf(&text, " with %s", *s.Heuristic)
	}
	if len(shown) < len(moves) {
		fmt.Fprintf(&text, "\nSolution: %s… (%s; --format moves prints it all)", notation.Format(s.Board, shown), meaning(notation))
	} else if len(moves) > 0 {
		fmt.Fprintf(&text, "\nSolution: %s (%s)", *s.Solution, meaning(notation))
	}
	if extra := len(moves) - *s.Distance; extra == 0 {
		fmt.Fprintf(&text, "\nLength: %s, which is optimal", plural(len(moves), "move"))
	} else {
		fmt.Fprintf(&text, "\nLength: %s, %s more than the optimum of %d", plural(len(moves), "move"), Number(extra), *s.Distance)
	}
	fmt.Fprintf(&text, "\nEffort: %s expanded, %s generated, a frontier of at most %s", Number(s.Expanded), Number(s.Generated), Number(s.MaxFrontier))
	if s.Steps != nil {
		text.WriteString(steps(s.Steps[:len(shown)+1], func(g int) string {
			h := estimate(s.Steps[g])
			return fmt.Sprintf("%s\ng=%d h=%d f=%d", stepCaption(s.Steps, moves, g, notation), g, h, g+h)
		}))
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
func Costs(goal board.Board, costs []search.Cost) string {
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
	text := Goal(goal) + "\n" +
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
