package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/graders"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup/validate"
)

const gradescope output.Format = "gradescope"

// gradingFlags say how answers are graded and reported.
type gradingFlags struct {
	table  tableFlags
	in     inputFlags
	out    outputFlags
	grader validate.Grader // once compiled
	cmd    *cobra.Command
	points float64
}

func (f *gradingFlags) add(cmd *cobra.Command, inputUsage string) {
	f.cmd = cmd
	f.table.add(cmd)
	f.table.addEffort(cmd)
	notationFlag(cmd, &f.grader.Notation)
	f.in.add(cmd, inputUsage)
	f.out.add(cmd, output.JSON, output.JSONL, output.CSV, output.JUnit, gradescope)
	pointsFlag(cmd, &f.points)
	flags := cmd.Flags()
	flags.Bool("allow-suboptimal", false, "pass paths that are longer than they need be, but not counts")
	flags.Bool("require-moves", false, "fail an answer that is only a count")
	flags.Bool("strict", false, `read only an answer that is just a path, a count or "unsolvable"`)
	flags.String("move-words", "", "the `WORDS` or numbers that stand for up, down, left and right, as in N,S,W,E")
	flags.String("illegal-moves", "fail", "`WHAT` a move off the board does: fail, or skip and still count")
	flags.String("answer-regex", "", "take the answer from the first group of the last match of this `REGEX`")
	flags.Bool("all-matches", false, "join every match of --answer-regex, for a transcript with a move a turn")
	complete(cmd, "illegal-moves", "fail", "skip")
}

func pointsFlag(cmd *cobra.Command, points *float64) {
	*points = 100
	cmd.Flags().Var(amount{points}, "points", "the score for passing everything")
}

func feedbackFlag(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVar(dir, "feedback", "", "write a report for each name into this `FOLDER`")
}

// compile makes the grader.
func (f *gradingFlags) compile() (err error) {
	flagOf := func(option string) string { return strings.ReplaceAll(option, "_", "-") }
	f.grader, err = graders.New(func(option string) string { return f.cmd.Flag(flagOf(option)).Value.String() })
	if wrong, ok := errors.AsType[*graders.Error](err); ok {
		return fmt.Errorf("--%s: %w", flagOf(wrong.Option), wrong.Err)
	}
	return err
}

func (f *gradingFlags) reportOptions(cmd *cobra.Command, to output.Target) report.GradeOptions {
	return report.GradeOptions{
		Format: string(to.Format), Colour: to.Colour(),
		Points: f.points, ShowScore: cmd.Flags().Changed("points"), Describe: describe,
	}
}

// writeGrades reports a run as it goes, and returns its exit status.
func writeGrades(ctx context.Context, to output.Target, options report.GradeOptions, run func(visit func(*grading.Case) error) error) error {
	var grades *report.Grades
	err := to.Write(func(w io.Writer) (err error) {
		if grades, err = report.NewGrades(w, options); err != nil {
			return err
		}
		defer grades.Close()
		if err := run(grades.Add); err != nil {
			return err
		} else if grades.Total == 0 {
			return errors.New("found nothing to grade")
		}
		return grades.Finish(ctx)
	})
	if output.IsClosed(err) { // quietly, but a run that was cut short has not passed
		return failed
	} else if err != nil {
		return err
	}
	return gradeStatus(grades.OK(), grades.BadRecords, nil)
}

// writeGradebook writes a book and its feedback, and returns the exit status.
func writeGradebook(ctx context.Context, to output.Target, options report.GradeOptions, book *gradebook.Book, feedback gradebook.Feedback) error {
	plain := options
	plain.Colour = false
	// The gradebook comes last, where a closed pipe costs no feedback, but comes even if that failed.
	feedbackErr := feedback.Write(book, func(e *gradebook.Entry) (string, error) { return plain.Feedback(ctx, e) })
	err := to.Write(func(w io.Writer) error { return options.WriteGradebook(ctx, w, book) })
	if feedbackErr != nil {
		return feedbackErr
	}
	return gradeStatus(book.Perfect() == len(book.Entries), book.BadRecords(), err)
}

// gradeStatus returns the exit status of a run that is complete, and whose report gave err.
func gradeStatus(passed bool, badRecords int, err error) error {
	switch {
	case err != nil && !output.IsClosed(err):
		return err
	case badRecords > 0:
		return failed
	case !passed:
		return foundFault
	}
	return nil
}
