package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

type answersOptions struct {
	grading
	boardColumn, answerColumn string
	line                      int
}

func (a *app) answersCommand() *cobra.Command {
	var o answersOptions
	cmd := &cobra.Command{
		Use:   "answers FILE",
		Short: "Grade a file of answers",
		Long: `Grade CSV, TSV or JSON Lines with the fields board and answer and, if present, id
and goal. A record with no id goes by its line number. The file - is stdin.`,
		Example: `  slidedb validate answers homework.csv
  slidedb validate answers replies.jsonl --answer-regex 'Moves: (.*)' --format csv`,
		RunE: func(cmd *cobra.Command, arguments []string) error {
			if a.inputs = append(a.inputs, arguments...); len(a.inputs) == 0 && isTerminal(os.Stdin) {
				return errors.New("name the file of answers")
			}
			return a.grade(cmd.Context(), &o.grading, func() error { return a.gradeAnswers(cmd.Context(), cmd, &o) })
		},
	}
	a.gradingFlags(cmd, &o.grading)
	a.inputFlag(cmd, "read answers from this `FILE`")
	cmd.Flags().StringVar(&o.boardColumn, "board-column", "board", "the `NAME` of the field that holds the board")
	cmd.Flags().StringVar(&o.answerColumn, "answer-column", "answer", "the `NAME` of the field that holds the answer")
	cmd.Flags().IntVar(&o.line, "line", 0, "grade only the record that begins on line `N`")
	return cmd
}

func (a *app) gradeAnswers(ctx context.Context, cmd *cobra.Command, o *answersOptions) error {
	in, err := a.source(ctx)
	if err != nil {
		return err
	}
	in.prepare = func(r *board.Reader) {
		r.BoardField, r.Columns = o.boardColumn, []string{o.boardColumn, o.answerColumn}
	}
	err = in.each(ctx, func(it item) error {
		if o.line != 0 && it.line != o.line {
			return nil
		}
		id, _ := in.reader.Field("id")
		if id == "" {
			id = strconv.Itoa(it.line)
		}
		if err := requireFields(in, it, o.boardColumn, o.answerColumn); err != nil && o.report.Total+o.report.BadRecords == 0 {
			return fmt.Errorf("%w; --board-column and --answer-column name others", err)
		}
		if it.err != nil {
			return a.skip(&o.grading, in.file, id, it)
		}
		result, err := o.gradeRecord(in.reader, it)
		if err != nil {
			return err
		}
		return o.report.Add(report.Case{ID: id, Table: it.table, Result: result}, func() string {
			return rerun(cmd, []string{"--line", strconv.Itoa(it.line)}, in.path)
		})
	})
	if err == nil && o.report.Total == 0 {
		return fmt.Errorf("found no answer to grade in %s", in.file)
	}
	return err
}

// requireFields returns an error if the current record, which is the first, shows that the
// whole file lacks one of two fields.
func requireFields(in *source, it item, boardField, other string) error {
	names := in.reader.FieldNames()
	has := func(name string) bool {
		return slices.ContainsFunc(names, func(have string) bool { return strings.EqualFold(have, name) })
	}
	switch {
	case names == nil:
		return fmt.Errorf("%s: found no header with the fields %q and %q", in.file, boardField, other)
	case len(names) > 0 && !has(other):
		return fmt.Errorf("%s:%d: found no field %q among %.200q", in.file, it.line, other, names)
	}
	return nil
}

func (o *answersOptions) gradeRecord(r *board.Reader, it item) (validate.Result, error) {
	answer, ok := r.Field(o.answerColumn)
	// This is how solve writes that there is no solution.
	if solvable, _ := r.Field("solvable"); answer == "" && strings.EqualFold(solvable, "false") {
		return validate.Grader{}.Grade(it.table, it.board, "unsolvable")
	}
	if !ok {
		return o.Fail(it.table, it.board, "", validate.Unreadable, "the answer is null or missing")
	}
	return o.Grade(it.table, it.board, answer)
}
