package main

import (
	"context"
	"runtime"
	"strings"

	"github.com/sourcegraph/conc/stream"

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
	ctx    context.Context // ends at the first error
	fail   context.CancelCauseFunc
	grader validate.Grader
	report func(*submission) error
	tasks  *stream.Stream
	pile   []submission
	bytes  int // of the text in it
	spare  chan []submission
}

func newGraders(ctx context.Context, grader validate.Grader, report func(*submission) error) *graders {
	workers := min(runtime.GOMAXPROCS(0), 8)
	g := &graders{grader: grader, report: report, tasks: stream.New().WithMaxGoroutines(workers), spare: make(chan []submission, 2*workers+4)}
	g.ctx, g.fail = context.WithCancelCause(ctx)
	return g
}

func (g *graders) add(s submission) {
	if g.pile == nil {
		select {
		case g.pile = <-g.spare:
		default:
		}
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
	g.tasks.Go(func() stream.Callback {
		err := context.Cause(g.ctx)
		for i := 0; i < len(pile) && err == nil; i++ {
			err = pile[i].grade(g.grader)
		}
		return func() {
			for i := 0; i < len(pile) && err == nil && g.ctx.Err() == nil; i++ {
				err = g.report(&pile[i])
			}
			if err != nil {
				g.fail(err)
			}
			clear(pile)
			select {
			case g.spare <- pile[:0]:
			default:
			}
		}
	})
}

// wait returns once every submission is reported, or with the first error.
func (g *graders) wait() error {
	defer g.fail(nil)
	g.flush()
	g.tasks.Wait()
	return context.Cause(g.ctx)
}
