package api

import (
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/cmd/internal/graders"
	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup/validate"
)

// gradingOptions returns the names of the values that describe a Grader.
func gradingOptions() (names []string) {
	for _, option := range graders.Options() {
		names = append(names, option.Name)
	}
	return names
}

// Grader returns the Grader that the options of grading describe. It ignores other values.
func Grader(values Values) (validate.Grader, error) {
	r := reader{values: values}
	grader := r.grader()
	if r.err != nil {
		return grader, ErrorOf(r.err)
	}
	return grader, nil
}

func (r *reader) grader() validate.Grader {
	grader, err := graders.New(func(name string) string { return r.joined(name, ",") })
	if bad, ok := errors.AsType[*graders.Error](err); ok {
		r.fail(bad.Option, bad.Err)
	} else {
		r.fail("the options of grading", err)
	}
	return grader
}

// validateAnswer grades an answer as the command would a field of a file.
func validateAnswer(dst []byte, r *request) ([]byte, error) {
	result, err := r.grade(r.grader())
	if err != nil {
		return nil, err
	}
	return record.AppendJSON(dst, record.NewRow(r.values.Get("id"), result))
}

// grade is validateAnswer for the packages, where a list is made by a program and holds only moves.
func grade(dst []byte, r *request) ([]byte, error) {
	if !r.values["answer"].List {
		return validateAnswer(dst, r)
	}
	grader := r.grader()
	grader.Strict = true
	grader.Pattern, grader.AllMatches = nil, false // which are for picking an answer out of text
	result, err := r.grade(grader)
	if err != nil {
		return nil, err
	}
	if result.Reason == validate.InDoubt { // and its detail speaks of a flag that the caller did not set
		result.Detail = fmt.Sprintf("a list must hold only moves, in the %v notation", grader.Notation)
	}
	return record.AppendJSON(dst, record.NewRow(r.values.Get("id"), result))
}

func (r *request) grade(grader validate.Grader) (validate.Result, error) {
	if !r.values.Has("answer") {
		r.fail("answer", errors.New(`it is missing; "" means no moves`))
	}
	b, solver, err := r.board()
	if err != nil {
		return validate.Result{}, err
	}
	return grader.Grade(r.ctx, solver, b, r.values.Get("answer"))
}
