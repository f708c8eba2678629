package grading

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
)

// A reply is a record of a file of answers.
type reply struct {
	Trial
	answer
	path, owner string
}

// An answer is what a record gives for its board.
type answer struct {
	text      field
	claims    *claims // nil if the answer stands alone
	isMissing bool    // there is no such record
}

// A field is the text of one that is neither null nor missing.
type field struct {
	text  string
	given bool
}

// fieldOf returns a field of the current record. One that is not UTF-8 makes the record a bad one.
func fieldOf(in *input.Source, it *input.Item, name string) field {
	text, given, err := in.Field(name)
	if it.Err == nil {
		it.Err = err
	}
	return field{text, given}
}

// read visits each record. Of files that are each someone's own, one that cannot be read stops
// nothing, and counts as a bad record.
func (a *Answers) read(ctx context.Context, like *input.Source, beforeWait func(), visit func(*reply) error) error {
	if a.Files == nil {
		return a.readSource(ctx, like, "", beforeWait, visit)
	}
	for _, file := range a.Files {
		in, err := input.Open([]string{file.Path}, like.Layout, like.Choice, like.Screen, like.Describe)
		if err == nil {
			err = a.readSource(ctx, in, file.Name, beforeWait, visit)
		}
		if err == nil {
			continue
		}
		if tables.EndsRun(err) || ctx.Err() != nil {
			return err
		}
		like.Screen.Warn("%s", like.Describe(err))
		if err := visit(&reply{Trial: Trial{Item: input.Item{File: file.Path, Err: err}}, owner: file.Name}); err != nil {
			return err
		}
	}
	return nil
}

func (a *Answers) readSource(ctx context.Context, in *input.Source, owner string, beforeWait func(), visit func(*reply) error) error {
	answerField, ownerField := Field{Name: cmp.Or(a.Field, "answer"), Holds: "answer"}, Field{Name: a.By, Holds: "owner"}
	answerField.Expect(in)
	found := false
	var r reply
	err := in.Each(ctx, beforeWait, func(it *input.Item) error {
		if a.Field == "" && in.Record == 1 {
			answerField.Name = defaultField(in.Reader.FieldNames())
		}
		err := answerField.Look(in, it)
		if err == nil && a.By != "" {
			owner, err = ownerField.owner(in, it)
		}
		if err != nil || a.Only != 0 && in.Record != a.Only {
			return err
		}
		r.Item, r.Number, r.path, r.owner = *it, in.Record, in.Path, owner
		r.ID, r.answer = recordID(in, &r.Item), answer{text: fieldOf(in, &r.Item, answerField.Name)}
		if isOwnField(answerField.Name) {
			r.claims = claimsOf(in, &r.Item)
		}
		found = found || r.Err == nil
		return visit(&r)
	})
	in.Reader = nil // whose buffers are as long as the longest answer, which may still be being graded
	err = cmp.Or(err, answerField.Missing(), ownerField.Missing())
	if err == nil && !found {
		return errors.New("found no answer to grade in " + in.File)
	}
	return err
}

// defaultField returns the field that holds the answer, if the user names none. That is the
// solution only where every field is one that solve writes: beside any other, it may be the
// truth of a data set.
func defaultField(names []string) string {
	own := []string{"id", "board", "goal", "metric", "notation", "solvable", "distance", "length", "lower_bound", "optimal", "solution", "solutions", "steps"}
	isForeign := func(name string) bool { return name != "" && !slices.Contains(own, name) } // pandas' index has no name
	if slices.Contains(names, "solvable") && slices.Contains(names, "solution") && !slices.ContainsFunc(names, isForeign) {
		return "solution"
	}
	return "answer"
}

// owner returns the name in the field. A name that cannot be read ends the run, since nobody could be credited.
func (f *Field) owner(in *input.Source, it *input.Item) (string, error) {
	if err := f.Look(in, it); err != nil {
		return "", err
	}
	name, _, err := in.Field(f.Name)
	if err != nil {
		return "", fmt.Errorf("%s:%d: %w", in.File, it.Line, err)
	}
	return strings.TrimSpace(name), nil
}

// recordID returns the current record's id, or else its line, or its number if it shares that line.
func recordID(in *input.Source, it *input.Item) string {
	if id := fieldOf(in, it, "id").text; id != "" {
		return id
	}
	if it.Line == in.LineBefore {
		return fmt.Sprintf("%d#%d", it.Line, in.Record)
	}
	return strconv.Itoa(it.Line)
}
