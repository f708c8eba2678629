package report

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
)

// GradeOptions says how grades are reported.
type GradeOptions struct {
	Format string // text, json, jsonl, csv, junit or gradescope
	Colour bool

	Points    float64
	ShowScore bool // in text

	Scope        grading.Scope
	Keep         []string                   // the names of the fields that each case keeps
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
	keptNames []string
	keepsID   bool        // in the place of the row's own
	table     *tableShape // of CSV, which its first row decides
}

// NewGrades starts a report. The caller must Close it.
func NewGrades(w io.Writer, options GradeOptions) (g *Grades, err error) {
	g = &Grades{GradeOptions: options, out: bufio.NewWriterSize(w, 64<<10)}
	g.keepsID = slices.Contains(g.Keep, "id")
	g.keptNames = record.KeptNames(g.Keep, record.RowFields(g.keepsID))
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
	if err := g.write(c); err != nil || !c.IsLatest {
		return err
	}
	return g.out.Flush()
}

func (g *Grades) write(c *grading.Case) error {
	switch g.Format {
	case "jsonl":
		return g.writeJSONLine(c)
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

func (g *Grades) writeJSONLine(c *grading.Case) (err error) {
	line := g.out.AvailableBuffer()
	if c.Err != nil {
		line, err = record.AppendJSON(line, struct {
			record.Bad
			File string `json:"file,omitempty"`
		}{record.Bad{Error: g.Describe(c.Err), Line: c.Line}, g.file(c)})
	} else {
		row := g.row(c)
		if g.keepsID {
			row.ID = ""
		}
		line, err = row.AppendJSON(line)
		if g.keepsID {
			line = slices.Delete(line, len("{"), len(`{"id":"",`))
		}
	}
	if err != nil {
		return err
	}
	if len(c.Kept) > 0 {
		line = c.Kept.InsertJSON(line, 0, g.keptNames)
	}
	_, err = g.out.Write(append(line, '\n'))
	return err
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
	row.Notation, row.File = c.Notation, o.file(c)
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
			Advice: advise(&g.Tally),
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
