package main

import (
	"context"
	"strings"

	"github.com/slidedb/slidedb/lookup/validate"
)

// A submission is one record of a file of answers.
type submission struct {
	item
	id, file, path string
	record         int

	answer     string
	answered   bool // false if the answer is null or missing
	unsolvable bool // whether another field says that there is no solution
	result     validate.Result
}

func (s *submission) grade(g validate.Grader) (err error) {
	switch {
	case s.err != nil:
	case s.unsolvable:
		s.result, err = validate.Grader{}.Grade(s.table, s.board, "unsolvable")
	case s.answered:
		s.result, err = g.Grade(s.table, s.board, s.answer)
	default:
		s.result, err = g.Fail(s.table, s.board, "", validate.Unreadable, "the answer is null or missing")
	}
	return err
}

// graders grade piles of submissions on all cores while the next are read, and report them in order.
type graders struct {
	jobs   inOrder
	grader validate.Grader
	report func(*submission) error
	pile   []submission
	bytes  int // of the text in it
	spare  spares[[]submission]
}

func newGraders(ctx context.Context, grader validate.Grader, report func(*submission) error) *graders {
	return &graders{jobs: newInOrder(ctx, fileWorkers()), grader: grader, report: report, spare: newSpares[[]submission]()}
}

func (g *graders) add(s submission) {
	if g.pile == nil {
		g.pile = g.spare.take()
	}
	s.id, s.answer = strings.Clone(s.id), strings.Clone(s.answer) // or they would hold on to the whole record
	g.pile, g.bytes = append(g.pile, s), g.bytes+len(s.id)+len(s.answer)
	if len(g.pile) == 512 || g.bytes > 64<<10 {
		g.flush()
	}
}

// flush sends off the pile, so that it is reported without more input.
func (g *graders) flush() {
	pile := g.pile
	if g.pile, g.bytes = nil, 0; len(pile) == 0 {
		return
	}
	g.jobs.start(func() (err error) {
		for i := 0; i < len(pile) && err == nil; i++ {
			err = pile[i].grade(g.grader)
		}
		return err
	}, func() (err error) {
		for i := 0; i < len(pile) && err == nil; i++ {
			err = g.report(&pile[i])
		}
		clear(pile)
		g.spare.keep(pile[:0])
		return err
	})
}

// wait returns once every submission is reported, or with the first error.
func (g *graders) wait() error {
	g.flush()
	return g.jobs.wait()
}
