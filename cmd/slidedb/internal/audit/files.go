package audit

import (
	"cmp"
	"context"
	"fmt"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup"
)

// Files is some files of boards and their values.
type Files struct {
	Source   *input.Source
	Field    string        // that holds the value
	Distance *lookup.Range // if not nil, leaves out the boards at other distances
}

// Audit reads the files, and reports each bad record.
func (f Files) Audit(ctx context.Context, options Options) (*Findings, error) {
	in, field := f.Source, grading.Field{Name: f.Field, Holds: "value"}
	field.Expect(in)
	var c *collector // of the first good record's goal and metric
	badRecords := 0
	err := in.Each(ctx, nil, func(it *input.Item) error {
		if err := field.Look(in, it); err != nil {
			return err
		}
		var text string
		if it.Err == nil {
			text, _, it.Err = in.Field(f.Field)
		}
		if it.Err == nil {
			if c == nil {
				c = newCollector(ctx, newTrial(it.Solver, f.Distance), options)
			}
			it.Err = checkSamePuzzle(c.trial.solver, it.Solver)
		}
		if it.Err != nil {
			badRecords++
			in.Report(*it)
			return nil
		}
		return c.add(value{board: it.Board, outcome: runner.Outcome{Output: text}, file: it.File, line: it.Line})
	})
	err = cmp.Or(err, field.Missing())
	if c == nil {
		return nil, cmp.Or(err, f.foundNothing())
	}
	findings, err := c.finish(ctx, err)
	if err != nil {
		return nil, err
	}
	if findings.Boards == 0 {
		return nil, f.foundNothing()
	}
	findings.BadRecords = badRecords
	return findings, nil
}

func checkSamePuzzle(first, other *lookup.Solver) error {
	switch {
	case other.Goal() != first.Goal():
		return fmt.Errorf("an audit is for one goal, %s, and this record's is %s", grading.Brief(first.Goal()), grading.Brief(other.Goal()))
	case other.Metric() != first.Metric():
		return fmt.Errorf("an audit is for one metric, %v, and this record's is %v", first.Metric(), other.Metric())
	}
	return nil
}

func (f Files) foundNothing() error {
	if f.Distance != nil {
		return fmt.Errorf("found no board at distance %v to audit in %s", f.Distance, f.Source.File)
	}
	return fmt.Errorf("found no solvable board to audit in %s", f.Source.File)
}
