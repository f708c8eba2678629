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

	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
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
			if a.inputs = append(a.inputs, arguments...); len(a.inputs) == 0 && isTerminal(os.Stdin) {
				return errors.New("name the file of answers")
			}
			return a.grade(cmd.Context(), &o.grading, func() error { return a.gradeAnswers(cmd.Context(), cmd, &o) })
		},
	}
	a.gradingFlags(cmd, &o.grading)
	a.inputFlag(cmd, "read answers from this `FILE`")
	o.answer.addFlags(cmd, "answer")
	numberFlag(cmd, &o.record, "record", 0, "grade only record number `N` of a file, counting from 1")
	return cmd
}

func (a *app) gradeAnswers(ctx context.Context, cmd *cobra.Command, o *answersOptions) error {
	in, err := a.source(ctx)
	if err != nil {
		return err
	}
	in.prepare = o.answer.prepare
	graders := newGraders(ctx, o.Grader, func(s *submission) error {
		if s.err != nil {
			return a.skip(&o.grading, s.file, s.id, s.item)
		}
		return o.report.Add(report.Case{ID: s.id, Table: s.table, Result: s.result}, func() string {
			line := rerun(cmd, []string{"--record", strconv.Itoa(s.record)}, s.path)
			if s.path == "-" {
				line += " # with the same input"
			}
			return line
		})
	})
	in.beforeWait = graders.flush
	err = in.each(graders.jobs.ctx, func(it item) error {
		if err := o.answer.look(in, it); err != nil || o.record != 0 && in.record != o.record {
			return err
		}
		s := submission{item: it, id: in.id(it), file: in.file, path: in.path, record: in.record}
		if s.answer, s.answered = in.reader.Field(o.answer.name); s.answer == "" {
			solvable, _ := in.reader.Field("solvable") // which is how solve writes that there is no solution
			s.unsolvable = strings.EqualFold(solvable, "false")
		}
		graders.add(s)
		return nil
	})
	err = cmp.Or(graders.wait(), err)
	if err = cmp.Or(err, o.answer.missing); err == nil && o.report.Total == 0 {
		return fmt.Errorf("found no answer to grade in %s", in.file)
	}
	return err
}

// id returns the current record's id, or else its line, or its number if it shares that line.
func (s *source) id(it item) string {
	if id, _ := s.reader.Field("id"); id != "" {
		return id
	}
	if it.line == s.lineBefore {
		return fmt.Sprintf("%d#%d", it.line, s.record)
	}
	return strconv.Itoa(it.line)
}
