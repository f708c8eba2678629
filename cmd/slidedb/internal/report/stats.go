package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
)

// Stats returns a table's histogram with bars, and its hardest boards.
func Stats(s record.Stats) string {
	const barWidth, mostListed = 50, 20
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%s%s of the %s boards of %v are solvable, in %.2f moves on average.\n\n",
		Goal(s.Goal), metricLine(s.Metric), Number(s.Positions), Number(s.Size.Count()), s.Size, s.Mean)
	rows := [][]string{{"distance", "boards", ""}}
	for distance, count := range s.Histogram {
		eighths := int(max(1, count*barWidth*8/slices.Max(s.Histogram)))
		bar := strings.Repeat("█", eighths/8) + string([]rune(" ▏▎▍▌▋▊▉")[eighths%8])
		rows = append(rows, []string{strconv.Itoa(distance), Number(count), fmt.Sprintf("%-*s", barWidth+1, bar)})
	}
	fmt.Fprintf(&text, "%s\nHardest: %s at %s\n", columns(rows), plural(len(s.Hardest), "board"), plural(s.Diameter, "move"))
	for i, b := range s.Hardest {
		if i == mostListed {
			fmt.Fprintf(&text, "  and %d more, which --format json lists\n", len(s.Hardest)-i)
			break
		}
		fmt.Fprintf(&text, "  %v\n", b)
	}
	return text.String()
}
