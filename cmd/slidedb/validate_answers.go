package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/perm/board"
)

type answersOptions struct {
	grading
	boardColumn, answerColumn string
	record                    int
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
	numberFlag(cmd, &o.record, "record", 0, "grade only record number `N` of a file, counting from 1")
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
	needed := neededField{name: o.answerColumn, boardName: o.boardColumn, flag: "--answer-column"}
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
		if err := needed.look(in, it); err != nil || o.record != 0 && in.record != o.record {
			return err
		}
		s := submission{item: it, id: in.id(it), file: in.file, path: in.path, record: in.record}
		s.answer, s.answered = in.reader.Field(o.answerColumn)
		// This is how solve writes that there is no solution.
		if solvable, _ := in.reader.Field("solvable"); s.answer == "" && strings.EqualFold(solvable, "false") {
			s.unsolvable = true
		}
		graders.add(s)
		return nil
	})
	err = cmp.Or(graders.wait(), err)
	if err = cmp.Or(err, needed.missing); err == nil && o.report.Total == 0 {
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

// A neededField tells a file that lacks a field from one whose first few records do.
type neededField struct {
	name, boardName, flag string

	seen    bool
	missing error // until it is seen
}

// look returns an error once the current record shows that the whole file lacks the field.
func (f *neededField) look(in *source, it item) error {
	const patience = 100 // records
	switch names := in.reader.FieldNames(); {
	case f.seen || names != nil && len(names) == 0:
		return nil
	case slices.ContainsFunc(names, func(have string) bool { return strings.EqualFold(have, f.name) }):
		f.seen, f.missing = true, nil
		return nil
	case names == nil:
		return fmt.Errorf("%s: found no header with the fields %q and %q; --board-column and %s name others", in.file, f.boardName, f.name, f.flag)
	case f.missing == nil:
		f.missing = fmt.Errorf("%s:%d: found no field %q among %.200q; --board-column and %s name others", in.file, it.line, f.name, names, f.flag)
	}
	if it.err != nil || in.record >= patience {
		return f.missing
	}
	return nil
}
