package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
)

type answersOptions struct {
	grading
	answer neededField
	record int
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
			if o.in.files = append(o.in.files, arguments...); len(o.in.files) == 0 && terminal.Is(os.Stdin) {
				return errors.New("name the file of answers")
			}
			return a.grade(cmd.Context(), &o.grading, o.in.paths(), func() error { return a.gradeAnswers(cmd.Context(), cmd, &o) })
		},
	}
	a.gradingFlags(cmd, &o.grading)
	o.in.add(cmd, "read answers from this `FILE`")
	o.answer.addFlags(cmd, "answer")
	numberFlag(cmd, &o.record, "record", 0, "grade only record number `N` of a file, counting from 1")
	return cmd
}

func (a *app) gradeAnswers(ctx context.Context, cmd *cobra.Command, o *answersOptions) error {
	in, err := a.source(o.in, o.flags)
	if err != nil {
		return err
	}
	in.Prepare = o.answer.prepare
	graders := pipeline.Each(ctx, pipeline.Cores(), func(ctx context.Context, s *submission) error { return s.grade(ctx, o.Grader) }, func(s *submission) error {
		if s.Err != nil {
			return a.skip(&o.grading, s.id, s.Item)
		}
		return o.report.Add(report.Case{ID: s.id, Table: s.table, Result: s.result}, func() string {
			line := rerun(cmd, []string{"--record", strconv.Itoa(s.record)}, s.path)
			if s.path == "-" {
				line += " # with the same input"
			}
			return line
		})
	})
	err = in.Each(graders.Context(), graders.Flush, func(it input.Item) error {
		if err := o.answer.look(in, it); err != nil || o.record != 0 && in.Record != o.record {
			return err
		}
		s := submission{Item: it, id: recordID(in, it), path: in.Path, record: in.Record}
		if s.answer, s.answered = in.Reader.Field(o.answer.name); s.answer == "" {
			solvable, _ := in.Reader.Field("solvable") // which is how solve writes that there is no solution
			s.unsolvable = strings.EqualFold(solvable, "false")
		}
		s.id, s.answer = strings.Clone(s.id), strings.Clone(s.answer) // or they would hold on to the whole record
		return graders.Add(s, 7+pipeline.Weight(s.Board.Size())+(len(s.id)+len(s.answer))/64)
	})
	err = cmp.Or(graders.Wait(), err)
	if err = cmp.Or(err, o.answer.missing); err == nil && o.report.Total == 0 {
		return fmt.Errorf("found no answer to grade in %s", in.File)
	}
	return err
}

// recordID returns the current record's id, or else its line, or its number if it shares that line.
func recordID(s *input.Source, it input.Item) string {
	if id, _ := s.Reader.Field("id"); id != "" {
		return id
	}
	if it.Line == s.LineBefore {
		return fmt.Sprintf("%d#%d", it.Line, s.Record)
	}
	return strconv.Itoa(it.Line)
}
