package audit

import (
	"cmp"
	"context"
	"fmt"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// Files audits the values in a field of some files, in their own metric unless one was given.
func Files(ctx context.Context, in *input.Source, name string, metricGiven bool, options Options) (*Findings, error) {
	field := grading.Field{Name: name, Holds: "value"}
	field.Expect(in)
	var c *collector
	badRecords := 0
	err := in.Each(ctx, nil, func(it *input.Item) error {
		if err := field.Look(in, it); err != nil {
			return err
		}
		if !metricGiven {
			grading.UseOwnMetric(in, it, false)
		}
		if it.Err == nil && c == nil {
			c = newCollector(ctx, it.Solver, options)
		}
		if it.Err == nil && it.Solver.Goal() != c.Goal {
			it.Err = fmt.Errorf("an audit is for one goal, %s, and this record's is %s", grading.Brief(c.Goal), grading.Brief(it.Solver.Goal()))
		} else if it.Err == nil && it.Solver.Metric() != c.Metric {
			it.Err = fmt.Errorf("an audit is for one metric, %v, and this record's is %v", c.Metric, it.Solver.Metric())
		}
		if it.Err != nil {
			badRecords++
			in.Report(*it)
			return nil
		}
		text, _ := in.Reader.Field(name)
		return c.add(value{board: it.Board, outcome: runner.Outcome{Output: text}, file: it.File, line: it.Line})
	})
	if err = cmp.Or(err, field.Missing()); c != nil {
		c.BadRecords = badRecords
		if findings, err := c.finish(ctx, err); err != nil || findings.Boards > 0 {
			return findings, err
		}
	}
	return nil, cmp.Or(err, fmt.Errorf("found no solvable board to audit in %s", in.File))
}
