package grading

import (
	"cmp"
	"context"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/lookup/validate"
)

// Answers says how files of answers are graded.
type Answers struct {
	Grader validate.Grader
	Field  string // that holds the answer; if empty, "answer", or "solution" in a file that solve wrote
	Only   int    // if not 0, just the record of this number in each file

	// For a gradebook, one of these:
	By    string      // the field that names an answer's owner
	Files []OwnedFile // each someone's own, and read in the place of the Source's

	Assigned *Assignment // if not nil, the boards that each owner is graded on
	// Under an Assignment, Enter is told every name before any case is visited, since one may have no case.
	Enter func(owner string) error

	ForTable bool // whether the cases must have their Columns
}

// An OwnedFile is a file of one person's answers.
type OwnedFile struct{ Name, Path string }

// keyRoom is the memory that files of answers may take to remember their boards' optima.
const keyRoom = 16 << 20

// Grade grades the records on all cores while the next are read, and visits them in order.
// It tells the user of each bad one.
func (a *Answers) Grade(ctx context.Context, in *input.Source, visit func(*Case) error) error {
	graders := pipeline.New(ctx, pipeline.Cores(), func() pipeline.Job[pending] { return gradingJob{a.Grader, in, visit} })
	key, columns := newKey(keyRoom), record.Meaning{}
	var p pending // which is large, and so is filled in place
	add := func(r *reply) error {
		p.Trial, p.Path, p.Owner, p.known, p.answer = r.Trial, r.path, r.owner, nil, r.answer
		p.Notation, p.Columns = r.Notation, columns
		if r.Err == nil {
			p.known = key.entry(&r.Trial)
		}
		return graders.Add(&p, weight(&p.Case, r.text.text)+r.claims.weight())
	}

	var err error
	switch ctx := graders.Context(); {
	case a.Assigned != nil:
		err = a.readAssigned(ctx, in, add)
	case a.ForTable:
		begin := func(needed record.Meaning) error { columns = needed; return nil }
		preview := input.NewPreview(in.Feed, record.Meaning{}, func(r *reply) *input.Item { return &r.Item }, begin, add)
		err = a.read(ctx, in, graders.Flush, func(r *reply) error { return preview.Add(r, len(r.text.text)) })
		err = cmp.Or(preview.End(), err)
	default:
		err = a.read(ctx, in, graders.Flush, add)
	}
	return cmp.Or(graders.Wait(), err)
}

// A pending is a case whose answer is still to be graded.
type pending struct {
	Case
	answer
}

// A gradingJob grades a chunk of answers.
type gradingJob struct {
	grader validate.Grader
	in     *input.Source
	visit  func(*Case) error
}

func (j gradingJob) Work(ctx context.Context, chunk []pending) error {
	for i := range chunk {
		if err := chunk[i].gradeAnswer(ctx, j.grader); err != nil {
			return err
		}
	}
	return nil
}

func (j gradingJob) HandIn(chunk []pending) error {
	defer clear(chunk) // or a spare chunk would hold on to the results
	for i := range chunk {
		c := &chunk[i].Case
		if c.Err != nil && c.Line > 0 { // a whole file's fault has been told
			j.in.Report(c.Item)
		}
		c.IsLatest = i == len(chunk)-1
		if err := j.visit(c); err != nil {
			return err
		}
	}
	return nil
}

// Reasons of an answer that is not there.
const (
	Null    validate.Reason = "null"    // its field is null or missing
	Missing validate.Reason = "missing" // no record has its board, which was assigned
)

func (p *pending) gradeAnswer(ctx context.Context, g validate.Grader) error {
	g.Notation = p.Notation
	switch {
	case p.Err != nil:
		return nil
	case p.isMissing:
		return p.unreadable(ctx, &g, "", Missing, "no answer was handed in")
	case p.claims != nil:
		return p.claims.grade(ctx, &g, &p.Case, p.text)
	}
	return p.gradeField(ctx, &g, p.text)
}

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
