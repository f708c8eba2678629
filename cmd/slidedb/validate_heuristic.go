package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/audit"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup/validate"
)

type heuristicFlags struct {
	table   tableFlags
	in      inputFlags
	out     outputFlags
	program audit.Program
	options audit.Options
	sample  validate.AuditSample
	plot    string
	field   string
	points  float64
}

func (a *app) heuristicCommand() *cobra.Command {
	var f heuristicFlags
	cmd := &cobra.Command{
		Use:   "heuristic [flags] -- COMMAND...",
		Short: "Audit a heuristic against the true distances",
		Long: `Send boards to a program, one a line, and read a number a line. Or call a Python
function, or with -i read board,value rows. Report whether the heuristic is
admissible and consistent, and its error at each distance. The exit status is 1
unless it is admissible, and all else that is required.

Up to 10 cells it tries every solvable board. Past that it tries a sample, which
runs from the goal to uniformly random boards. csv and jsonl give a row a board.

The program has all your rights.`,
		Example: `  slidedb validate heuristic -- python3 manhattan.py
  slidedb validate heuristic --python astar.py:h --require-consistent --min-mean 13
  slidedb validate heuristic --size 4x4 --distance 20..40 --python astar.py:h
  slidedb validate heuristic -i predictions.csv --plot error.svg`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			f.program.Command = arguments
			hasProgram, hasFiles := len(arguments) > 0 || f.program.Python != "", len(f.in.files) > 0
			switch {
			case hasProgram == hasFiles:
				return errors.New("either name the heuristic, as a program after -- or with --python, or give a file of its values with -i")
			case cmd.Flags().Changed("count") && f.sample.Count < 1:
				return errors.New("--count must be at least 1")
			case f.plot != "" && !strings.EqualFold(filepath.Ext(f.plot), ".svg"):
				return fmt.Errorf("the plot is SVG, so %s should end in .svg", f.plot)
			}
			return a.auditHeuristic(cmd, &f)
		},
	}
	f.table.add(cmd)
	f.table.addEffort(cmd)
	f.in.add(cmd, "read board,value rows from this `FILE`")
	f.out.add(cmd, output.JSON, output.JSONL, output.CSV, output.JUnit, gradescope)
	pointsFlag(cmd, &f.points)
	programFlags(cmd, &f.program.Program)
	flags := cmd.Flags()
	flags.SetInterspersed(false) // flags after the program's name are the program's
	flags.StringVar(&f.field, "value-column", "value", "the `NAME` of the field that holds the value")
	enumFlag(cmd, &f.options.Decimal, "decimal", "the mark before a fraction (default: as the values show): ",
		[]audit.Mark{audit.Point, audit.Comma})
	flags.BoolVar(&f.options.Consistent, "require-consistent", false, "fail unless no move changes the value by more than 1")
	flags.Var(amount{&f.options.MinMean}, "min-mean", "fail unless the mean value is at least this")
	numberFlag(cmd, &f.sample.Count, "count", 0, "take a sample of `N` boards (default: all up to 10 cells, 100000 up to 12, and then 2000)")
	distanceFlag(cmd, &f.sample.Distance, "only boards at this distance, or in this range")
	flags.StringVar(&f.plot, "plot", "", "also draw the values against the distance into this SVG `FILE`")
	numberFlag(cmd, &f.sample.Seed, "seed", 1, "draw the sample of this `SEED`")
	numberFlag(cmd, &f.program.MaxLosses, "max-timeouts", 3, "give up on a function that has timed out or died `N` times; 0 is no limit")
	cmd.MarkFlagsMutuallyExclusive("count", "input")
	return cmd
}

func (a *app) auditHeuristic(cmd *cobra.Command, f *heuristicFlags) error {
	used := slices.Concat(programFiles(&f.program.Program), f.in.files, []string{f.table.db})
	to, err := a.target(f.out, append(used, f.plot)...)
	if err != nil {
		return err
	}
	plot := output.Target{Path: f.plot, Format: output.Text, Screen: &a.screen}
	if f.plot != "" {
		if err := plot.Check(used...); err != nil {
			return err
		}
	}
	gather := a.auditProgram
	if len(f.in.files) > 0 {
		gather = a.auditFiles
	}
	findings, err := gather(cmd, f)
	if err != nil {
		return err
	}

	// The plot comes first, where a closed pipe cannot cost it.
	var plotErr error
	if f.plot != "" {
		plotErr = plot.Print(func() string { return report.AuditPlot(findings) }, nil)
	}
	options := report.GradeOptions{
		Format: string(to.Format), Colour: to.Colour(), Points: f.points, ShowScore: cmd.Flags().Changed("points"),
	}
	err = to.Write(func(w io.Writer) error { return options.WriteAudit(w, findings) })
	givesRows := to.Format == output.CSV || to.Format == output.JSONL
	if notice := report.AuditNotice(findings); givesRows && notice != "" {
		a.screen.Warn("%s", notice)
	}
	return gradeStatus(findings.Passed(), findings.BadRecords, cmp.Or(plotErr, err))
}

func (a *app) auditFiles(cmd *cobra.Command, f *heuristicFlags) (*audit.Findings, error) {
	in, err := a.source(f.in, f.table.preloaded())
	if err != nil {
		return nil, err
	}
	return audit.Files{Source: in, Field: f.field, Distance: f.sample.Distance}.Audit(cmd.Context(), f.options)
}

func (a *app) auditProgram(cmd *cobra.Command, f *heuristicFlags) (_ *audit.Findings, err error) {
	p := &f.program.Program
	f.program.ScoreAnyway, err = checkProgram(p, p.Python == "", f.out)
	if err = cmp.Or(a.checkLimits(cmd, p), err); err != nil {
		return nil, err
	}
	solver, err := a.solver(f.table.preloaded())
	if err != nil {
		return nil, err
	}
	if err := p.CheckSize(solver.Goal().Size()); err != nil {
		return nil, err
	}
	f.sample.Progress = a.screen.Track("Drawing")
	trial, err := audit.Draw(cmd.Context(), solver, f.sample)
	if err != nil {
		return nil, err
	}
	return f.program.Audit(cmd.Context(), trial, f.options, a.screen.Track("Auditing"))
}
