package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func (a *app) validateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate",
		Short: "Check a solver, a file of answers or a heuristic",
		Long: `Check other people's work against the whole state space. An answer is replayed by
the rules, so every optimal solution is correct.

An answer is letters (ullddr, R2U2L), words (['Up', 'Left']), a run of boards, a
bare count, or unsolvable, -1 or "no solution". The exit status is 1 on a fault.`,
		Args: cobra.ArbitraryArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("say what to check: validate answers, validate solver or validate heuristic")
		},
	}
	cmd.AddCommand(a.answersCommand(), a.solverCommand(), a.heuristicCommand())
	return cmd
}

// A grading is what validate answers and validate solver share.
type grading struct {
	validate.Grader
	flags   tableFlags
	in      inputFlags
	out     outputFlags
	pattern string
	report  *report.Grades
}

func (a *app) gradingFlags(cmd *cobra.Command, g *grading) {
	g.flags.add(cmd)
	notationFlag(cmd, &g.Notation)
	g.out.add(cmd, output.JSON, output.JSONL, output.CSV, output.JUnit)
	cmd.Flags().BoolVar(&g.AllowSuboptimal, "allow-suboptimal", false, "pass answers that are longer than they need be")
	cmd.Flags().StringVar(&g.pattern, "answer-regex", "", "take the answer from the first group of the last match of this `REGEX`")
}

// grade lets run add to g.report, and turns the outcome into an exit status.
func (a *app) grade(ctx context.Context, g *grading, uses []string, run func() error) error {
	to, err := a.target(g.out, append(uses, g.flags.db)...)
	if err != nil {
		return err
	}
	if g.pattern != "" {
		if g.Pattern, err = regexp.Compile(g.pattern); err != nil {
			return fmt.Errorf("--answer-regex: %w", err)
		}
	}
	err = to.Write(func(w io.Writer) error {
		if g.report, err = report.NewGrades(w, string(to.Format), g.Notation, to.Colour()); err != nil {
			return err
		}
		defer g.report.Close()
		if err := run(); err != nil || ctx.Err() != nil {
			return errors.Join(err, context.Cause(ctx))
		}
		if g.report.Total == 0 {
			return errors.New("found nothing to grade")
		}
		return g.report.Finish()
	})
	switch {
	case output.IsClosed(err): // quietly, but a run that was cut short has not passed
		return failed
	case err != nil:
		return err
	case g.report.BadRecords > 0:
		return failed
	case !g.report.OK():
		return foundFault
	}
	return nil
}

// skip reports a record that cannot be graded.
func (a *app) skip(g *grading, id string, it input.Item) error {
	input.Feed{Screen: &a.screen, Describe: describe}.Report(it)
	return g.report.AddBad(id, it.Line, describe(it.Err))
}

// rerun returns the command line of this run with other flags for choosing the boards.
func rerun(cmd *cobra.Command, choosing []string, arguments ...string) string {
	line := strings.Fields(cmd.CommandPath())
	for _, name := range []string{
		"size", "goal", "db", "notation", "allow-suboptimal", "answer-regex", "board-column", "answer-column",
		"batch", "input-style", "blank", "answer-file", "timeout", "max-output",
	} {
		switch flag := cmd.Flags().Lookup(name); {
		case flag == nil || !flag.Changed || name == "goal" && slices.Contains(choosing, "--goal"):
		case flag.Value.Type() == "bool":
			line = append(line, "--"+name+strings.TrimSuffix("="+flag.Value.String(), "=true"))
		default:
			line = append(line, "--"+name, flag.Value.String())
		}
	}
	return report.Command(slices.Concat(line, choosing, arguments))
}

// tooLargeToExhaust returns the error for a run over every board of a size, if it has one.
func tooLargeToExhaust(size board.Size) error {
	if size.Count() > lookup.MaxSample {
		return fmt.Errorf("a run over every board stops at 10 cells, and %v has %d: take a sample with --count", size, size.Cells())
	}
	return nil
}
