package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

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
	text := Goal(goal) + "\n" + metricLine(metric) + conventionsLine(costs) +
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

// conventionsLine names those that any of the methods has, unless all are the defaults.
func conventionsLine(costs []search.Cost) string {
	var c search.Conventions
	for _, cost := range costs {
		m := cost.Method
		c = search.Conventions{Weight: cmp.Or(c.Weight, m.Weight), Ties: cmp.Or(c.Ties, m.Ties), Order: m.Order, GoalTest: m.GoalTest}
	}
	if c == (search.Conventions{}) {
		return ""
	}
	return "Conventions: " + conventions(c) + "\n"
}
