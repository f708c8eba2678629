package grading

import (
	"context"
	"sync"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A key remembers the optimum of each board that takes a search, so that a whole class costs
// one search a board. It is safe for concurrent use.
type key struct {
	mu      sync.Mutex
	entries map[question]*known
	room    int // in bytes; once it is used up, further boards are not remembered
}

type question struct {
	board, goal board.Board
	metric      board.Metric
}

// A known is what has been worked out for one board. Each part is, when first asked for.
type known struct {
	once, solveOnce sync.Once
	bounds          validate.Result
	best            lookup.Answer
	err, solveErr   error
}

func newKey(room int) *key { return &key{entries: map[question]*known{}, room: room} }

// entry returns nil for a board that a table answers.
func (k *key) entry(t *Trial) *known {
	cells := t.Board.Size().Cells()
	if t.Solver.Traits().Complete {
		return nil
	}
	q := question{t.Board, t.Solver.Goal(), t.Solver.Metric()}
	k.mu.Lock()
	defer k.mu.Unlock()
	entry := k.entries[q]
	if entry == nil {
		if entry = new(known); k.room > 0 {
			k.entries[q], k.room = entry, k.room-600-2*cells
		}
	}
	return entry
}

// grade gives the case the result of an answer.
func (c *Case) grade(ctx context.Context, g *validate.Grader, text string) (err error) {
	if c.known == nil {
		c.Result, err = g.Grade(ctx, c.Solver, c.Board, text)
	} else if err = c.fail(ctx, g, text, validate.Unreadable, ""); err == nil {
		c.Result, err = g.Regrade(ctx, c.Result, text)
	}
	return err
}

// fail gives the case the result of no answer.
func (c *Case) fail(ctx context.Context, g *validate.Grader, output string, verdict validate.Verdict, detail string) (err error) {
	k := c.known
	if k == nil {
		c.Result, err = g.Fail(ctx, c.Solver, c.Board, output, verdict, detail)
		return err
	}
	k.once.Do(func() { k.bounds, k.err = g.Fail(ctx, c.Solver, c.Board, "", verdict, "") })
	c.Result = k.bounds
	c.Result.Answer, c.Result.Verdict, c.Result.Detail = output, verdict, detail
	return k.err
}

// Best returns our own solution of the case's board.
func (c *Case) Best(ctx context.Context) (lookup.Answer, error) {
	k := c.known
	if k == nil {
		return c.Solver.Solve(ctx, c.Board)
	}
	k.solveOnce.Do(func() { k.best, k.solveErr = c.Solver.Solve(ctx, c.Board) })
	return k.best, k.solveErr
}
