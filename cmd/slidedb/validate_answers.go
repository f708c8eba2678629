package main

import (
	"context"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
)

type answersFlags struct {
	gradingFlags
	answers grading.Answers

	// Those of a gradebook:
	by, assigned, feedback string
	asAnswered             bool
}

// byFile is the --by that makes each file the owner of its answers.
const byFile = "file"

func (a *app) answersCommand() *cobra.Command {
	var f answersFlags
	cmd := &cobra.Command{
		Use:   "answers FILE...",
		Short: "Grade a file of answers",
		Long: `Grade CSV, TSV, JSON or Parquet with the fields board and answer and, if present,
id, goal, metric and notation.

A record with no id goes by its line number. The file - is stdin, and
each line of it is graded as it arrives.`,
		Example: `  slidedb validate answers homework.csv
  slidedb validate answers homework.csv --by student --assigned boards.txt -o grades.csv
  slidedb validate answers replies.jsonl --answer-regex 'Moves: (.*)' --format csv`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			f.in.files = append(f.in.files, arguments...)
			if err := f.check(); err != nil {
				return err
			}
			return a.gradeAnswers(cmd, &f)
		},
	}
	f.add(cmd, "read answers from this `FILE`")
	f.in.addKeep(cmd)
	flags := cmd.Flags()
	flags.StringVar(&f.answers.Field, "answer-column", "", "the `NAME` of the field that holds the answer (default answer)")
	flags.StringVar(&f.by, "by", "", "write a gradebook with a row for each value of this `FIELD`, or for each file")
	flags.StringVar(&f.assigned, "assigned", "", "score each name on the boards that this `FILE` gives it")
	flags.BoolVar(&f.asAnswered, "as-answered", false, "score each name on just the rows that it has")
	feedbackFlag(cmd, &f.feedback)
	numberFlag(cmd, &f.answers.Only, "record", 0, "grade only record number `N` of a file, counting from 1")
	return cmd
}

func (f *answersFlags) check() error {
	switch {
	case len(f.in.files) == 0 && terminal.Is(os.Stdin):
		return errors.New("name the file of answers")
	case f.by == "" && f.feedback != "":
		return errors.New("--feedback writes a report for each name in a gradebook, so it needs --by")
	case f.by == "" && (f.assigned != "" || f.asAnswered):
		return errors.New("--assigned and --as-answered say what each name in a gradebook is scored on, so they need --by")
	case f.assigned != "" && f.asAnswered:
		return errors.New("choose either --assigned or --as-answered")
	case f.assigned == "-" && slices.Contains(f.in.paths(), "-"):
		return errors.New("the answers and --assigned cannot both be stdin")
	case f.by != "" && f.out.format == gradescope:
		return errors.New("--format gradescope holds one student's results: leave out --by")
	}
	return f.compile()
}

func (a *app) gradeAnswers(cmd *cobra.Command, f *answersFlags) error {
	ctx, uses := cmd.Context(), append(f.in.paths(), f.table.db, f.assigned)
	to, err := a.target(f.out, uses...)
	if err != nil {
		return err
	}
	if len(f.in.Keep) > 0 && (f.by != "" || to.Format != output.CSV && to.Format != output.JSONL) {
		return errors.New("--keep adds fields to the row of each answer, so it needs --format csv or jsonl, and no --by")
	}
	in, err := a.source(f.in, f.table)
	if err != nil {
		return err
	}
	f.answers.Grader = f.grader
	options := f.reportOptions(cmd, to)
	options.SeveralFiles, options.Keep = len(f.in.files) > 1, in.Keep
	options.Rerun = func(c *grading.Case) string { return rerunAnswer(cmd, c) }
	if f.by == "" {
		f.answers.ForTable = to.Format == output.CSV
		return writeGrades(ctx, to, options, func(visit func(*grading.Case) error) error { return f.answers.Grade(ctx, in, visit) })
	}

	book, err := a.fillGradebook(ctx, f, in)
	if err != nil {
		return err
	}
	feedback := gradebook.Feedback{Dir: f.feedback, Spare: append(uses, to.Path)}
	if err := feedback.Check(book); err != nil {
		return err
	}
	return writeGradebook(ctx, to, options, book, feedback)
}

func (a *app) fillGradebook(ctx context.Context, f *answersFlags, in *input.Source) (*gradebook.Book, error) {
	book := new(gradebook.Book)
	if f.by == byFile {
		book = gradebook.OfPaths(f.in.paths())
		for _, entry := range book.Entries {
			f.answers.Files = append(f.answers.Files, grading.OwnedFile{Name: entry.Name, Path: entry.Path})
		}
	} else {
		f.answers.By = f.by
	}

	switch {
	case f.asAnswered:
		return book, f.answers.Grade(ctx, in, book.Add)
	case f.assigned != "":
		given, err := input.Open([]string{f.assigned}, in.Layout, in.Choice, in.Screen, in.Describe)
		if err == nil {
			f.answers.Assigned, err = grading.ReadAssignment(ctx, given, f.by)
		}
		if err != nil {
			return nil, err
		}
		book.IsAssigned, f.answers.Enter = true, book.Enter
		return book, f.answers.Grade(ctx, in, book.Add)
	}
	var roll gradebook.Roll
	err := f.answers.Grade(ctx, in, func(c *grading.Case) error {
		roll.Add(c)
		return book.Add(c)
	})
	if err != nil {
		return nil, err
	}
	return book, roll.Check(book)
}
