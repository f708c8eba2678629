package compare

import (
	"io"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/perm/board"
)

// Print writes the costs that Run found under some conventions, as tables for people or as records.
func Print(to output.Target, comparisons []*Comparison, chosen search.Conventions) error {
	// With several goals, even a standard one is stated: its size may be all that tells two rows apart.
	stated := record.Meaning{Goal: len(comparisons) > 1}
	for _, c := range comparisons {
		stated = stated.Or(record.MeaningOf(c.solver, board.BlankNotation))
	}
	var tables []string
	var records []record.Cost
	var lines []byte
	if to.Format == output.CSV {
		lines = []byte(strings.Join(append(record.CostColumns(chosen), stated.Columns()...), ",") + "\n")
	}
	for _, c := range comparisons {
		tables = append(tables, report.Costs(c.solver.Goal(), c.solver.Metric(), c.costs))
		for _, cost := range c.costs {
			row := record.NewCost(c.solver, cost, stated)
			records = append(records, row)
			var err error
			if to.Format == output.CSV {
				lines = stated.AppendCSV(record.AppendCSV(lines, row.Fields(chosen)...), c.solver, board.BlankNotation)
			} else if lines, err = record.AppendJSON(lines, row); err != nil {
				return err
			}
			lines = append(lines, '\n')
		}
	}
	if to.Format == output.Text || to.Format == output.JSON {
		return to.Print(func() string { return strings.Join(tables, "\n") }, records)
	}
	return to.Write(func(w io.Writer) error {
		_, err := w.Write(lines)
		return err
	})
}

// Plot returns an SVG picture of the costs that Run found.
func (c *Comparison) Plot() string {
	return report.Plot(c.solver.Goal(), c.solver.Metric(), c.costs)
}
