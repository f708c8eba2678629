package report

import (
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
)

// A tableShape says which further columns a table of grades has.
type tableShape struct {
	hasBounds bool
	meaning   record.Meaning
}

func (g *Grades) writeCSV(c *grading.Case) error {
	line := g.out.AvailableBuffer()
	if g.table == nil {
		line = g.appendHeader(line, c)
	}
	line = c.Kept.AppendCSV(line)
	if !g.keepsID {
		line = append(append(line, record.CSVText(c.ID)...), ',')
	}
	lowerBound := ""
	if c.Err != nil {
		line = append(line, ",error,,,,"+record.CSVText(g.Describe(c.Err))...)
	} else {
		r := &c.Result
		line = append(append(c.Board.Append(line), ','), r.Verdict...)
		line = append(line, ","+countText(r.Distance, 0)+","+countText(r.Length, 0)+","+countText(r.Step, 1)+","...)
		line, lowerBound = append(line, record.CSVText(r.Detail)...), countText(r.LowerBound, 0)
	}
	line = g.appendExtras(line, lowerBound, c.File)
	if c.Err != nil {
		line = append(line, strings.Repeat(",", len(g.table.meaning.Columns()))...)
	} else {
		line = g.table.meaning.AppendCSV(line, c.Solver, c.Notation)
	}
	_, err := g.out.Write(append(line, '\n'))
	return err
}

// appendHeader chooses the columns, by the first case.
func (g *Grades) appendHeader(line []byte, first *grading.Case) []byte {
	g.table = &tableShape{hasBounds: first.Result.Searched(), meaning: first.Columns}
	if first.Err == nil {
		g.table.meaning = first.Columns.Or(record.MeaningOf(first.Solver, first.Notation))
	}
	line = record.AppendKeptHeader(line, g.keptNames)
	if !g.keepsID {
		line = append(line, "id,"...)
	}
	line = g.appendExtras(append(line, "board,verdict,distance,length,step,detail"...), "lower_bound", "file")
	for _, name := range g.table.meaning.Columns() {
		line = append(append(line, ','), name...)
	}
	return append(line, '\n')
}

// appendExtras appends those of two further columns that this run has.
func (g *Grades) appendExtras(line []byte, lowerBound, file string) []byte {
	if g.table.hasBounds {
		line = append(append(line, ','), lowerBound...)
	}
	if g.SeveralFiles {
		line = append(append(line, ','), record.CSVText(file)...)
	}
	return line
}

// countText returns a number, or nothing if it is less than the least that means something.
func countText(n, least int) string {
	if n < least {
		return ""
	}
	return strconv.Itoa(n)
}
