package grading

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// ByFile is the Answers.By that makes each file the owner of its answers.
const ByFile = "file"

// Answers says how files of answers are graded.
type Answers struct {
	Grader validate.Grader
	Field  string // that holds the answer
	By     string // if not empty, the field that names an answer's owner
	Only   int    // if not 0, just the record of this number in each file

	// Whether the user gave these, and so outranks a file that states its own.
	NotationGiven, MetricGiven bool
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

// keyRoom is the memory that files of answers may take to remember their boards' optima.
const keyRoom = 16 << 20

// Grade grades the records on all cores while the next are read, and visits them in order.
// It tells the user of each bad one.
func (a *Answers) Grade(ctx context.Context, in *input.Source, visit func(*Case) error) error {
	return a.gradeWith(ctx, in, newKey(keyRoom), visit)
}

// GradeApart is Grade for files that are each someone's own. One that cannot be read stops
// nothing, and counts as a bad record. Each case is added with the index of its path.
func (a *Answers) GradeApart(ctx context.Context, like *input.Source, paths []string, add func(file int, c *Case)) error {
	key := newKey(keyRoom)
	for file, path := range paths {
		in, err := input.Open([]string{path}, like.Layout, like.Choice, like.Screen, like.Describe)
		if err == nil {
			err = a.gradeWith(ctx, in, key, func(c *Case) error { add(file, c); return nil })
		}
		if err != nil && tables.EndsRun(err) {
			return err
		} else if err != nil {
			like.Screen.Warn("%s", like.Describe(err))
			add(file, &Case{Trial: Trial{Item: input.Item{File: path, Err: err}}})
		}
	}
	return nil
}

func (a *Answers) gradeWith(ctx context.Context, in *input.Source, key *key, visit func(*Case) error) error {
	answer, owner := Field{Name: a.Field, Holds: "answer"}, Field{Name: a.By, Holds: "owner"}
	byField, mayClaim := a.By != "" && a.By != ByFile, isOwnField(a.Field)
	answer.Expect(in)

	found := false
	graders := pipeline.Each(ctx, pipeline.Cores(), a.grade, func(r *reply) error {
		if r.Err != nil {
			in.Report(r.Item)
		}
		return visit(&r.Case)
	})
	var r reply // which is large, and so is filled in place
	err := in.Each(graders.Context(), graders.Flush, func(it *input.Item) error {
		err := answer.Look(in, it)
		if err == nil && byField {
			err = owner.Look(in, it)
		}
		if err != nil || a.Only != 0 && in.Record != a.Only {
			return err
		}
		r.Item, r.ID, r.Number, r.Path = *it, recordID(in, it.Line), in.Record, in.Path
		r.text, r.Notation, r.known = fieldOf(in.Reader, a.Field), a.Grader.Notation, nil
		if !a.NotationGiven && in.Metadata.Notation != nil {
			r.Notation = *in.Metadata.Notation
		}
		if !a.MetricGiven {
			UseOwnMetric(in, &r.Item, mayClaim)
		}
		if r.Err == nil {
			found, r.known = true, key.entry(&r.Trial)
		}
		if byField {
			r.Owner = strings.TrimSpace(fieldOf(in.Reader, a.By).text)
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
func recordID(in *input.Source, line int) string {
	if id := fieldOf(in.Reader, "id").text; id != "" {
		return id
	}
	if line == in.LineBefore {
		return fmt.Sprintf("%d#%d", line, in.Record)
	}
	return strconv.Itoa(line)
}

func (a *Answers) grade(ctx context.Context, r *reply) error {
	g := a.Grader
	switch g.Notation = r.Notation; {
	case r.Err != nil:
		return nil
	case r.claims != nil:
		return r.claims.grade(ctx, &g, &r.Case, r.text)
	}
	return r.gradeField(ctx, &g, r.text)
}

// Null is the Reason of an answer that is null or missing.
const Null validate.Reason = "null"

func (c *Case) gradeField(ctx context.Context, g *validate.Grader, answer field) error {
	if answer.given {
		return c.grade(ctx, g, answer.text)
	}
	return c.unreadable(ctx, g, "", Null, "the answer is null or missing")
}

func (c *Case) unreadable(ctx context.Context, g *validate.Grader, text string, reason validate.Reason, detail string) error {
	err := c.fail(ctx, g, text, validate.Unreadable, detail)
	c.Result.Reason = reason
	return err
}
