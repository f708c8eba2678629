package report

import (
	"context"
	"fmt"
	"io"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
)

// results is Gradescope's results.json. Each output says that it is text, so that nothing a
// student prints is taken for HTML.
type results struct {
	Score        float64      `json:"score"`
	Output       string       `json:"output"`
	OutputFormat string       `json:"output_format"`
	Tests        []scoredTest `json:"tests"`
}

type scoredTest struct {
	Name         string  `json:"name"`
	Score        float64 `json:"score"`
	MaxScore     float64 `json:"max_score"`
	Status       string  `json:"status"`
	Output       string  `json:"output"`
	OutputFormat string  `json:"output_format"`
}

// A part is a test before it has its share of the points.
type part struct {
	name, output  string
	passed, total int
}

// newResults shares out the points by the parts' totals.
func newResults(points float64, parts []part, output string) results {
	all := results{Output: output, OutputFormat: "text"}
	var total, before, passed int
	for _, p := range parts {
		total += p.total
	}
	share := func(n int) float64 { return rounded(points * (float64(n) / float64(total))) }
	for _, p := range parts {
		t := scoredTest{Name: p.name, Status: "passed", Output: p.output, OutputFormat: "text"}
		// The running sums are what is rounded, so that the shares add up to the points.
		t.MaxScore = rounded(share(before+p.total) - share(before))
		t.Score = t.MaxScore
		if p.passed < p.total {
			t.Score, t.Status = rounded(share(before+p.passed)-share(before)), "failed"
		}
		all.Tests, before, passed = append(all.Tests, t), before+p.total, passed+p.passed
	}
	all.Score = share(passed)
	return all
}

// writeResults writes a test for each band of distances.
func (o GradeOptions) writeResults(ctx context.Context, w io.Writer, t *grading.Tally) error {
	var parts []part
	for _, band := range t.Bands() {
		p := part{fmt.Sprintf("Boards %d to %d moves from the goal", band.Min, band.Max), "", band.Passed, band.Total}
		if band.Min < 0 {
			p.name = "Unsolvable boards"
		}
		p.output = Number(band.Passed) + " of " + Number(band.Total) + " passed"
		if band.Failure != "" {
			p.output += "\nFirst failure: " + record.Printable(shorten(band.Failure, mostDetail))
		}
		parts = append(parts, p)
	}
	if t.BadRecords > 0 {
		parts = append(parts, part{"Records that could not be read", plural(t.BadRecords, "record"), 0, t.BadRecords})
	}
	o.Colour = false
	text, err := o.Text(ctx, t)
	if err != nil {
		return err
	}
	return writeJSON(w, newResults(o.Points, parts, text))
}
