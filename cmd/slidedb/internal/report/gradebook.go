package report

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/gradebook"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
)

// WriteGradebook writes a row for each entry. For Gradescope, which takes one student's
// results, there must be just one.
func (o GradeOptions) WriteGradebook(ctx context.Context, w io.Writer, book *gradebook.Book) (err error) {
	out := bufio.NewWriter(w)
	switch o.Format {
	case "text":
		var text string
		text, err = o.gradebookText(ctx, book)
		_, _ = out.WriteString(text) // Flush reports a failure
	case "json":
		err = o.gradebookJSON(out, book)
	case "jsonl":
		for _, entry := range book.Entries {
			err = cmp.Or(err, writeJSON(out, o.grade(entry)))
		}
	case "csv":
		o.gradebookCSV(out, book)
	case "junit":
		err = writeJUnit(out, gradebookTests(book))
	case "gradescope":
		err = o.writeResults(ctx, out, &book.Entries[0].Tally)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

func (o *GradeOptions) grade(e *gradebook.Entry) record.Grade {
	grade := record.Grade{
		Name: e.Name, Score: rounded(e.Score(o.Points)), Passed: e.Passed, Total: e.Asked(), Verdicts: map[validate.Verdict]int{},
		SmallestFailure: o.smallestFailure(&e.Tally), Hint: likelyCause(&e.Tally), BadRecords: e.BadRecords + e.Unscored,
	}
	for _, verdict := range validate.Verdicts() {
		grade.Verdicts[verdict] = e.Verdicts[verdict]
	}
	if e.Tried > 0 {
		grade.Seconds = new(seconds(e.Time))
	}
	return grade
}

// likelyCause returns the one sentence that says most about someone's work, or nothing.
func likelyCause(t *grading.Tally) string {
	switch hints := t.Hints(); {
	case t.Smallest != nil && t.Smallest.Run != nil && t.Smallest.Run.Status == runner.NotStarted:
		return t.Smallest.Result.Detail
	case t.Smallest != nil && t.Smallest.Run != nil && t.Smallest.Run.Advice != "":
		return "Try " + advise(t)
	case len(hints) > 0:
		return hints[0].Text
	case t.AnswersOnStderr > 0 || t.Tried > 0 && t.IgnoredStdin == t.Tried || isInOtherNotation(t):
		return "Try " + advise(t)
	}
	return ""
}

// gradebookJSON writes an array a row at a time, since a book may have very many.
func (o *GradeOptions) gradebookJSON(out *bufio.Writer, book *gradebook.Book) (err error) {
	text := []byte("[")
	for i, entry := range book.Entries {
		if i > 0 {
			text = append(text, ',')
		}
		if text, err = record.AppendJSON(text, o.grade(entry)); err != nil {
			return err
		}
		_, _ = out.Write(text) // Flush reports a failure
		text = text[:0]
	}
	_, err = out.Write(append(text, "]\n"...))
	return err
}

func (o *GradeOptions) gradebookCSV(out *bufio.Writer, book *gradebook.Book) {
	text := []byte("name,score,passed,total")
	for _, verdict := range validate.Verdicts() {
		text = append(append(text, ','), verdict...)
	}
	_, _ = out.Write(append(text, ",seconds,smallest_failure,hint,detail,bad_records\n"...)) // Flush reports a failure
	for _, entry := range book.Entries {
		g := o.grade(entry)
		values := []any{record.CSVText(g.Name), g.Score, g.Passed, g.Total}
		for _, verdict := range validate.Verdicts() {
			values = append(values, g.Verdicts[verdict])
		}
		var failed, detail string
		if row := g.SmallestFailure; row != nil {
			failed, detail = grading.Brief(row.Board), string(row.Verdict)+": "+shorten(row.Detail, mostDetail)
		}
		values = append(values, record.OrEmpty(g.Seconds), failed, record.CSVText(g.Hint), record.CSVText(detail), g.BadRecords)
		_, _ = out.Write(append(record.AppendCSV(out.AvailableBuffer(), values...), '\n'))
	}
}

func gradebookTests(book *gradebook.Book) (tests []test) {
	for _, e := range book.Entries {
		t, message := test{}, fmt.Sprintf("%d of %d passed", e.Passed, e.Asked())
		if e.Smallest != nil {
			t = caseTest(e.Smallest)
			t.Failure.Message = message + "; " + grading.Brief(e.Smallest.Board) + ": " + t.Failure.Message
		} else if !e.Perfect() {
			t.Error = &fault{Type: "bad-record", Message: message}
		}
		t.Name = e.Name
		if e.Tried > 0 {
			t.took = &e.Time
		}
		tests = append(tests, t)
	}
	return tests
}
