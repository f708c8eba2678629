package main

import (
	"cmp"
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
)

type answersFlags struct {
	gradingFlags
	answers  grading.Answers
	feedback string
}

func (a *app) answersCommand() *cobra.Command {
	var f answersFlags
	cmd := &cobra.Command{
		Use:   "answers FILE...",
		Short: "Grade a file of answers",
		Long: `Grade CSV, TSV or JSON Lines with the fields board and answer and, if present, id
and goal. A record with no id goes by its line number. The file - is stdin.`,
		Example: `  slidedb validate answers homework.csv
  slidedb validate answers homework.csv --by student -o grades.csv
  slidedb validate answers replies.jsonl --answer-regex 'Moves: (.*)' --format csv`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			switch f.in.files = append(f.in.files, arguments...); {
			case len(f.in.files) == 0 && terminal.Is(os.Stdin):
				return errors.New("name the file of answers")
			case f.answers.By == "" && f.feedback != "":
				return errors.New("--feedback writes a report for each name in a gradebook, so it needs --by")
			case f.answers.By != "" && f.out.format == gradescope:
				return errors.New("--format gradescope holds one student's results: leave out --by")
			}
			return a.gradeAnswers(cmd, &f)
		},
	}
	f.add(cmd, "read answers from this `FILE`")
	cmd.Flags().StringVar(&f.answers.Field, "answer-column", "answer", "the `NAME` of the field that holds the answer")
	cmd.Flags().StringVar(&f.answers.By, "by", "", "write a gradebook with a row for each value of this `FIELD`, or for each file")
	feedbackFlag(cmd, &f.feedback)
	numberFlag(cmd, &f.answers.Only, "record", 0, "grade only record number `N` of a file, counting from 1")
	return cmd
}

func (a *app) gradeAnswers(cmd *cobra.Command, f *answersFlags) error {
	ctx, uses := cmd.Context(), append(f.in.paths(), f.table.db)
	to, err := a.target(f.out, uses...)
	if err = cmp.Or(f.compile(), err); err != nil {
		return err
	}
	in, err := a.source(f.in, f.table)
	if err != nil {
		return err
	}
	f.answers.Grader, f.answers.NotationGiven, f.answers.MetricGiven = f.grader, cmd.Flags().Changed("notation"), f.table.metric != nil
	options := f.reportOptions(cmd, to)
	options.SeveralFiles, options.Rerun = len(f.in.files) > 1, func(c *grading.Case) string { return rerunAnswer(cmd, c) }
	if f.answers.By == "" {
		return writeGrades(ctx, to, options, func(visit func(*grading.Case) error) error { return f.answers.Grade(ctx, in, visit) })
	}

	book, feedback := new(gradebook.Book), gradebook.Feedback{Dir: f.feedback, Spare: append(uses, to.Path)}
	if f.answers.By == grading.ByFile {
		book = gradebook.OfPaths(f.in.paths())
		err = f.answers.GradeApart(ctx, in, f.in.paths(), func(file int, c *grading.Case) { book.Entries[file].Add(c) })
	} else {
		err = f.answers.Grade(ctx, in, book.Add)
	}
	if err != nil {
		return err
	}
	if err := feedback.Check(book); err != nil {
		return err
	}
	return writeGradebook(ctx, to, options, book, feedback)
}
