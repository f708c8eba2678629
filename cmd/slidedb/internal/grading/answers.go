package grading

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// ByFile, as Answers.By, makes each file the owner of its answers.
const ByFile = "file"

// Answers says how files of answers are graded.
type Answers struct {
	Grader validate.Grader
	Field  string // that holds the answer
	By     string // if not empty, the field that names an answer's owner
	Only   int    // if not 0, just the record of this number in each file
}

// A reply is a record on its way to being a Case.
type reply struct {
	Case
	text   field
	claims *claims // nil if the answer stands alone
}

// A field is the text of one that is neither null nor missing.
type field struct {
	text  string
	given bool
}

// fieldOf copies the text, which would otherwise hold on to the whole record.
func fieldOf(r *board.Reader, name string) field {
	text, given := r.Field(name)
	return field{strings.Clone(text), given}
}

// Grade grades the records on all cores while the next are read, and visits them in order.
func (a Answers) Grade(ctx context.Context, in *input.Source, visit func(*Case) error) error {
	answer, owner := Field{Name: a.Field, Holds: "answer"}, Field{Name: a.By, Holds: "owner"}
	byField, mayClaim := a.By != "" && a.By != ByFile, isOwnField(a.Field)
	answer.Expect(in)

	found := false
	graders := pipeline.Each(ctx, pipeline.Cores(), a.grade, func(r *reply) error { return visit(&r.Case) })
	err := in.Each(graders.Context(), graders.Flush, func(it input.Item) error {
		err := answer.Look(in, it)
		if err == nil && byField {
			err = owner.Look(in, it)
		}
		if err != nil || a.Only != 0 && in.Record != a.Only {
			return err
		}
		r := reply{Case: Case{Trial: Trial{it, recordID(in, it), in.Record}, Path: in.Path}, text: fieldOf(in.Reader, a.Field)}
		if found = found || it.Err == nil; byField {
			r.Owner = strings.TrimSpace(fieldOf(in.Reader, a.By).text)
		} else if a.By == ByFile {
			r.Owner = in.Path
		}
		heft := weight(&r.Case, r.text.text)
		if mayClaim {
			if r.claims = claimsOf(in.Reader); r.claims != nil {
				heft += len(r.claims.solution.text) / 64
			}
		}
		return graders.Add(r, heft)
	})
	if err = cmp.Or(graders.Wait(), err, answer.Missing(), owner.Missing()); err == nil && !found {
		return fmt.Errorf("found no answer to grade in %s", in.File)
	}
	return err
}

// recordID returns the current record's id, or else its line, or its number if it shares that line.
func recordID(in *input.Source, it input.Item) string {
	if id := fieldOf(in.Reader, "id").text; id != "" {
		return id
	}
	if it.Line == in.LineBefore {
		return fmt.Sprintf("%d#%d", it.Line, in.Record)
	}
	return strconv.Itoa(it.Line)
}

func (a Answers) grade(ctx context.Context, r *reply) (err error) {
	switch {
	case r.Err != nil:
	case r.claims != nil:
		r.Result, err = r.claims.grade(ctx, a.Grader, r.Trial, r.text)
	default:
		r.Result, err = gradeField(ctx, a.Grader, r.Trial, r.text)
	}
	return cmp.Or(err, r.markUnchecked(ctx, a.Grader))
}

// Null is the Reason of an answer that is null or missing.
const Null validate.Reason = "null"

func gradeField(ctx context.Context, g validate.Grader, t Trial, answer field) (validate.Result, error) {
	if answer.given {
		return g.GradeWith(ctx, t.Solver, t.Board, answer.text)
	}
	return unreadable(ctx, g, t, "", Null, "the answer is null or missing")
}

func unreadable(ctx context.Context, g validate.Grader, t Trial, text string, reason validate.Reason, detail string) (validate.Result, error) {
	result, err := g.FailWith(ctx, t.Solver, t.Board, text, validate.Unreadable, detail)
	result.Reason = reason
	return result, err
}
