package audit

import (
	"cmp"
	"context"
	"fmt"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
)

// Files audits the values in a field of some files.
func Files(ctx context.Context, in *input.Source, name string, options Options) (*Findings, error) {
	value := grading.Field{Name: name, Holds: "value"}
	value.Expect(in)
	var c *collector
	badRecords := 0
	err := in.Each(ctx, nil, func(it input.Item) error {
		if err := value.Look(in, it); err != nil {
			return err
		}
		if it.Err == nil && c == nil {
			c = newCollector(it.Solver, options)
		}
		if it.Err == nil && it.Solver.Goal() != c.Goal {
			it.Err = fmt.Errorf("an audit is for one goal, %s, and this record's is %s", grading.Brief(c.Goal), grading.Brief(it.Solver.Goal()))
		}
		if it.Err != nil {
			badRecords++
			in.Report(it)
			return nil
		}
		text, _ := in.Reader.Field(name)
		if err := c.add(ctx, it.Board, runner.Outcome{Output: text}); err != nil {
			return fmt.Errorf("%s:%d: %w", in.File, it.Line, err)
		}
		return nil
	})
	if err = cmp.Or(err, value.Missing()); err != nil {
		return nil, err
	}
	if c != nil {
		c.BadRecords = badRecords
		if findings, err := c.finish(ctx); err != nil || findings.Boards > 0 {
			return findings, err
		}
	}
	return nil, fmt.Errorf("found no solvable board to audit in %s", in.File)
}
