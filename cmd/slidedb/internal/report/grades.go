package report

import (
	"bufio"
	"cmp"
	"io"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A Case is a graded answer, and where it came from.
type Case struct {
	validate.Result
	ID    string
	Table *lookup.Table

	Program *runner.Program // nil for an answer from a file
	Batch   bool
	Stderr  string
}

// Grades is the report of a run, in memory that does not grow with its length.
type Grades struct {
	validate.Summary
	BadRecords          int
	Exhaustive, Sampled bool // how a solver's boards were chosen

	out      *bufio.Writer
	format   string
	notation board.Notation
	colour   bool
	junit    *junit

	goal     board.Board // of every case, or zero if they differ
	smallest Case
	rerun    string
}

// NewGrades starts a report as text, json, jsonl, csv or junit. The caller must Close it.
func NewGrades(w io.Writer, format string, notation board.Notation, colour bool) (g *Grades, err error) {
	g = &Grades{out: bufio.NewWriterSize(w, 64<<10), format: format, notation: notation, colour: colour}
	if format == "junit" {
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

// Add reports a case. Rerun gives the command for that case alone, if it is needed.
func (g *Grades) Add(c Case, rerun func() string) error {
	if g.Total == 0 {
		g.goal = c.Goal
	} else if g.goal != c.Goal {
		g.goal = board.Board{}
	}
	if g.Summary.Add(c.Result) {
		g.smallest, g.rerun = c, rerun()
	}
	switch g.format {
	case "jsonl":
		return g.writeJSON(record.NewRow(c.ID, c.Result))
	case "csv":
		row := record.NewRow(c.ID, c.Result)
		return g.writeCSV(record.CSVText(row.ID), row.Board, row.Verdict,
			record.OrEmpty(row.Distance), record.OrEmpty(row.Length), record.OrEmpty(row.Step), record.CSVText(row.Detail))
	case "junit":
		return g.junit.add(caseTest(c))
	}
	return nil
}

// AddBad keeps the place of a record that could not be graded.
func (g *Grades) AddBad(id string, line int, cause string) error {
	g.BadRecords++
	switch g.format {
	case "jsonl":
		return g.writeJSON(record.Bad{Error: cause, Line: line})
	case "csv":
		return g.writeCSV(record.CSVText(id), "", "error", "", "", "", record.CSVText(cause))
	case "junit":
		return g.junit.add(test{Name: id, Error: &fault{Type: "bad-record", Message: cause}})
	}
	return nil
}

func (g *Grades) writeJSON(value any) error {
	line, err := record.AppendJSON(g.out.AvailableBuffer(), value)
	_, writeErr := g.out.Write(append(line, '\n'))
	return cmp.Or(err, writeErr)
}

func (g *Grades) writeCSV(values ...any) error {
	line := g.out.AvailableBuffer()
	if g.Total+g.BadRecords == 1 {
		line = append(line, "id,board,verdict,distance,length,step,detail\n"...)
	}
	_, err := g.out.Write(append(record.AppendCSV(line, values...), '\n'))
	return err
}

// Finish writes whatever has to wait for the end of the run.
func (g *Grades) Finish() (err error) {
	switch g.format {
	case "text":
		var text string
		if text, err = g.text(); err == nil {
			_, err = g.out.WriteString(text)
		}
	case "json":
		summary := record.Summary{
			Total: g.Total, Passed: g.Passed, Verdicts: g.Verdicts, Hints: g.Hints(), Exhaustive: g.Exhaustive, BadRecords: g.BadRecords,
		}
		if g.SmallestFailure != nil {
			summary.SmallestFailure = new(record.NewRow(g.smallest.ID, g.smallest.Result))
		}
		err = g.writeJSON(summary)
	case "junit":
		err = g.junit.writeTo(g.out)
	}
	return cmp.Or(err, g.out.Flush())
}
