package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup/validate"
)

// Shuffle returns the audit of a shuffle: the verdict, the tests, the distances and the likely causes.
func Shuffle(s record.Shuffle, colour bool) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n%s\n%s", outcome(s.Fair, colour), shuffleHeadline(s), Goal(s.Goal), metricLine(s.Metric))
	if len(s.Tests) > 0 {
		rows := [][]string{{"test", "p-value", ""}}
		for _, t := range s.Tests {
			row := []string{t.Name, fmt.Sprintf("%.2g", t.PValue), ""}
			if t.PValue < 1e-99 {
				row[1] = "<1e-99"
			}
			if t.Failed {
				row[2] = "failed"
			}
			rows = append(rows, row)
		}
		text.WriteString("\n" + columns(rows))
	}
	if len(s.Distances) > 0 {
		text.WriteString("\n" + distancesBeside(s.Distances, s.Expected))
	}
	if s.Fair && s.TooFew {
		text.WriteString("\n" + wrap(fmt.Sprintf("These are too few boards to tell a faint bias from chance. That takes about %s.", Number(s.Enough)), ""))
	}
	for _, hint := range s.Hints {
		text.WriteString("\n" + wrap("Hint: "+hint.Text, "      "))
	}
	return text.String()
}

func shuffleHeadline(s record.Shuffle) string {
	boards := plural(s.Boards, "board")
	headline := "no sign of bias in " + boards
	switch {
	case s.Unsolvable > 0:
		headline = fmt.Sprintf("%s of %s cannot be solved", Number(s.Unsolvable), boards)
	case slices.ContainsFunc(s.Tests, func(t validate.ShuffleTest) bool { return t.Failed }):
		headline = "the shuffle is biased, by the evidence of " + boards
	case s.TooFew:
		headline += ", which are too few to be sure"
	}
	if s.BadRecords > 0 {
		headline += "; " + plural(s.BadRecords, "record") + " could not be read"
	}
	return headline
}

// distancesBeside plots the boards at each distance beside what a fair shuffle gives. It
// leaves out the ends where neither has any.
func distancesBeside(counts []int, expected []float64) string {
	const barWidth = 24
	most := max(float64(slices.Max(counts)), slices.Max(expected))
	bar := func(n float64, block string) string {
		return fmt.Sprintf("%-*s", barWidth, strings.Repeat(block, int(math.Round(n*barWidth/most))))
	}
	rows, last := [][]string{{"distance", "boards", "", "if fair", ""}}, 0
	for distance, count := range counts {
		shows := count > 0 || expected[distance] >= 0.5
		if shows || len(rows) > 1 {
			fair := expected[distance]
			rows = append(rows, []string{strconv.Itoa(distance), Number(count), bar(float64(count), "█"), Number(int(math.Round(fair))), bar(fair, "░")})
		}
		if shows {
			last = len(rows)
		}
	}
	return columns(rows[:last])
}
