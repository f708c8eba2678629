package report

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// Feedback returns the report for one entry's owner.
func (o GradeOptions) Feedback(ctx context.Context, e *gradebook.Entry) (string, error) {
	o.ShowScore = true
	text, err := o.Text(ctx, &e.Tally)
	return record.Printable(e.Name) + "\n\n" + text, err
}

// gradebookText ends with what a teacher wants to know of the class as a whole, since that
// is what stays on the screen.
func (o GradeOptions) gradebookText(ctx context.Context, book *gradebook.Book) (string, error) {
	if len(book.Entries) == 1 {
		return o.Feedback(ctx, book.Entries[0])
	}
	text := o.scoreTable(book) + "\n"
	perfect := book.Perfect()
	text += fmt.Sprintf("%s: %s of %s submissions passed every board\n", outcome(perfect == len(book.Entries), o.Colour), Number(perfect), Number(len(book.Entries)))

	first := book.Entries[0]
	goal, metric := first.Goal, first.Metric
	for _, e := range book.Entries {
		if e.Goal != goal {
			goal = board.Board{}
		}
		metric = max(metric, e.Metric)
	}
	return text + briefGoal(goal) + metricLine(metric) + "\n" + o.spread(book) + commonFaults(book), nil
}

func (o GradeOptions) scoreTable(book *gradebook.Book) string {
	names, nameWidth := []string{"name"}, len("name")
	rows, faults := [][]string{{"score", "passed"}}, []string{"faults"}
	for _, e := range book.Entries {
		name := record.Printable(shorten(e.Name, 60))
		names, nameWidth = append(names, name), max(nameWidth, utf8.RuneCountInString(name))
		rows = append(rows, []string{fmt.Sprintf("%.2f", e.Score(o.Points)), Number(e.Passed) + "/" + Number(e.Asked())})
		var own []string
		for _, f := range faultsOf(&e.Tally) {
			own = append(own, strings.TrimSpace(f.count+" "+f.name))
		}
		faults = append(faults, strings.Join(own, ", "))
	}
	var text strings.Builder
	for i, figures := range strings.Split(strings.TrimSuffix(columns(rows), "\n"), "\n") {
		text.WriteString(strings.TrimRight(fmt.Sprintf("  %-*s%s  %s", nameWidth, names[i], figures, faults[i]), " ") + "\n")
	}
	return text.String()
}

// A flaw is a kind of fault in someone's work, with how often if that can be counted.
type flaw struct{ count, name string }

func faultsOf(t *grading.Tally) (flaws []flaw) {
	if c := t.Smallest; c != nil && c.Run != nil && c.Run.Status == runner.NotStarted && t.Passed == 0 {
		return []flaw{{"", "could not be built or started"}}
	}
	passed := map[validate.Verdict]int{
		validate.Correct: t.Verdicts[validate.Correct], validate.Unproved: t.PassedUnproved,
		validate.Suboptimal: t.Passed - t.Verdicts[validate.Correct] - t.PassedUnproved,
	}
	for _, verdict := range validate.Verdicts() {
		if failed := t.Verdicts[verdict] - passed[verdict]; failed > 0 {
			flaws = append(flaws, flaw{Number(failed), string(verdict)})
		}
	}
	if bad := t.BadRecords + t.Unscored; bad > 0 {
		flaws = append(flaws, flaw{Number(bad), "bad-record"})
	}
	return flaws
}

// spread shows how the scores lie, as shares of the points.
func (o GradeOptions) spread(book *gradebook.Book) string {
	const barWidth = 40
	labels := []string{"100%", "90..99%", "75..89%", "50..74%", "25..49%", "0..24%"}
	least := []int{100, 90, 75, 50, 25, 0}
	counts, scores, sum := make([]int, len(least)), []float64{}, 0.0
	for _, e := range book.Entries {
		percent := 100 * e.Passed / max(e.Asked(), 1)
		counts[slices.IndexFunc(least, func(n int) bool { return n <= percent })]++
		scores, sum = append(scores, e.Score(o.Points)), sum+e.Score(o.Points)
	}
	slices.Sort(scores)
	n := len(scores)
	var rows [][]string
	for i, count := range counts {
		most := max(slices.Max(counts), barWidth)
		bar := strings.Repeat("█", (count*barWidth+most-1)/most)
		rows = append(rows, []string{labels[i], Number(count), fmt.Sprintf("%-*s", barWidth, bar)})
	}
	return fmt.Sprintf("Scores out of %s: lowest %.2f, median %.2f, mean %.2f, highest %.2f\n%s",
		score(o.Points), scores[0], (scores[(n-1)/2]+scores[n/2])/2, sum/float64(n), scores[n-1], columns(rows))
}

// commonFaults counts the submissions that have each verdict, and each likely cause.
func commonFaults(book *gradebook.Book) string {
	faults, causes := map[string]int{}, map[string]int{}
	for _, e := range book.Entries {
		for _, f := range faultsOf(&e.Tally) {
			faults[f.name]++
		}
		if cause := likelyCause(&e.Tally); cause != "" {
			causes[record.Printable(shorten(cause, 200))]++
		}
	}
	return commonest("Commonest faults, by the submissions that have them:", faults) + commonest("Likely causes:", causes)
}

func commonest(title string, counts map[string]int) string {
	const mostListed = 8
	if len(counts) == 0 {
		return ""
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	text, digits := "\n"+title+"\n", len(Number(counts[names[0]]))
	for _, name := range names[:min(len(names), mostListed)] {
		text += wrap(fmt.Sprintf("  %*s  %s", digits, Number(counts[name]), name), strings.Repeat(" ", digits+4))
	}
	return text
}
