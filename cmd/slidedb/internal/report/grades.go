package report

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"math"
	"strconv"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/perm/board"
)

// GradeOptions says how grades are reported.
type GradeOptions struct {
	Format string // text, json, jsonl, csv, junit or gradescope
	Colour bool

	Points    float64
	ShowScore bool // in text

	Scope        grading.Scope
	SeveralFiles bool                       // of answers, so that each row names its own
	Rerun        func(*grading.Case) string // gives the command for one case alone
	Describe     func(error) string         // puts the fault of a bad record into words
}

// Grades is the report of a run, in memory that does not grow with its length.
type Grades struct {
	GradeOptions
	grading.Tally

	out       *bufio.Writer
	junit     *junit
	hasBounds bool // whether the CSV has that column, which its first row decides
	hasMetric bool
}

// NewGrades starts a report. The caller must Close it.
func NewGrades(w io.Writer, options GradeOptions) (g *Grades, err error) {
	g = &Grades{GradeOptions: options, out: bufio.NewWriterSize(w, 64<<10)}
	if g.Format == "junit" {
		g.junit, err = newJUnit()
	}
	return g, err
}

// Close releases what the report holds.
func (g *Grades) Close() {
	if g.junit != nil {
		g.junit.close()
	}
}

// Add reports a case. A bad record keeps its place.
func (g *Grades) Add(c *grading.Case) error {
	g.Tally.Add(c)
	switch g.Format {
	case "jsonl":
		if c.Err != nil {
			return writeJSON(g.out, struct {
				record.Bad
				File string `json:"file,omitempty"`
			}{record.Bad{Error: g.Describe(c.Err), Line: c.Line}, g.file(c)})
		}
		row := g.row(c)
		line, err := row.AppendJSON(g.out.AvailableBuffer())
		_, writeErr := g.out.Write(append(line, '\n'))
		return cmp.Or(err, writeErr)
	case "csv":
		return g.writeCSV(c)
	case "junit":
		t := test{Name: c.ID}
		if c.Err != nil {
			t.Error = &fault{Type: "bad-record", Message: g.Describe(c.Err)}
		} else {
			t = caseTest(c)
		}
		t.File = g.file(c)
		return g.junit.add(t)
	}
	return nil
}

func (o *GradeOptions) file(c *grading.Case) string {
	if o.SeveralFiles {
		return c.File
	}
	return ""
}

func (o *GradeOptions) row(c *grading.Case) record.Row {
	const mostEvidence = 5000 // bytes, which is more than a runner keeps of stderr
	row := record.NewRow(c.ID, c.Result)
	row.File = o.file(c)
	if run := c.Run; run != nil {
		row.Evidence = &record.Evidence{Answer: shorten(run.Output, 1000), Stderr: shorten(run.Stderr, mostEvidence), Seconds: seconds(run.Time)}
	}
	return row
}

// smallestFailure returns nil if there is none.
func (o *GradeOptions) smallestFailure(t *grading.Tally) *record.Row {
	if t.Smallest == nil {
		return nil
	}
	return new(o.row(t.Smallest))
}

func writeJSON(w io.Writer, value any) error {
	line, err := record.AppendJSON(nil, value)
	if err == nil {
		_, err = w.Write(append(line, '\n'))
	}
	return err
}

func (g *Grades) writeCSV(c *grading.Case) error {
	line := g.out.AvailableBuffer()
	if g.Asked() == 1 {
		g.hasBounds, g.hasMetric = c.Board.Size().Cells() > tables.CompleteCells, g.Metric != board.SingleTile
		line = g.appendExtras(append(line, "id,board,verdict,distance,length,step,detail"...), "lower_bound", "metric", "file")
	}
	if c.Err != nil {
		line = record.AppendCSV(line, record.CSVText(c.ID), "", "error", "", "", "", record.CSVText(g.Describe(c.Err)))
		line = g.appendExtras(line, "", "", c.File)
	} else {
		r := &c.Result
		line = c.Board.Append(append(append(line, record.CSVText(c.ID)...), ','))
		line = append(append(line, ','), r.Verdict...)
		line = append(line, ","+countText(r.Distance, 0)+","+countText(r.Length, 0)+","+countText(r.Step, 1)+","...)
		line = g.appendExtras(append(line, record.CSVText(r.Detail)...), countText(r.LowerBound, 0), g.Metric.String(), c.File)
	}
	_, err := g.out.Write(line)
	return err
}

// countText returns a number, or nothing if it is less than the least that means something.
func countText(n, least int) string {
	if n < least {
		return ""
	}
	return strconv.Itoa(n)
}

// appendExtras ends a line of CSV with those of the further columns that this run has.
func (g *Grades) appendExtras(line []byte, lowerBound, metric, file string) []byte {
	if g.hasBounds {
		line = append(append(line, ','), lowerBound...)
	}
	if g.hasMetric {
		line = append(append(line, ','), metric...)
	}
	if g.SeveralFiles {
		line = append(append(line, ','), record.CSVText(file)...)
	}
	return append(line, '\n')
}

// Finish writes whatever has to wait for the end of the run.
func (g *Grades) Finish(ctx context.Context) (err error) {
	switch g.Format {
	case "text":
		var text string
		if text, err = g.Text(ctx, &g.Tally); err == nil {
			_, err = g.out.WriteString(text)
		}
	case "json":
		err = writeJSON(g.out, record.Summary{
			Total: g.Total, Passed: g.Passed, Verdicts: g.Verdicts, SmallestFailure: g.smallestFailure(&g.Tally), Hints: g.Hints(),
			Exhaustive: g.Scope == grading.Exhaustive, BadRecords: g.BadRecords, Score: rounded(g.Score(g.Points)), Metric: g.Metric,
			Advice: advise(&g.Tally), Caveat: caveat(&g.Tally),
		})
	case "junit":
		err = g.junit.writeTo(g.out)
	case "gradescope":
		err = g.writeResults(ctx, g.out, &g.Tally)
	}
	return cmp.Or(err, g.out.Flush())
}

// rounded returns a score with four decimals, which show one failure among all the boards of 3x3.
func rounded(score float64) float64 { return math.Round(score*1e4) / 1e4 }

func score(points float64) string { return strconv.FormatFloat(rounded(points), 'f', -1, 64) }

func seconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }
