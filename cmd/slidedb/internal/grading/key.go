package grading

import (
	"context"
	"sync"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
)

// A key remembers the optimum of each board that takes a search, so that a whole class costs
// one search a board. It is safe for concurrent use.
type key struct {
	mu      sync.Mutex
	entries map[Puzzle]*known
	room    int // in bytes; once it is used up, further boards are not remembered
}

// A known is what has been worked out for one board. Each part is, when first asked for.
type known struct {
	once, solveOnce sync.Once
	bounds          validate.Result
	best            lookup.Answer
	err, solveErr   error
}

func newKey(room int) *key { return &key{entries: map[Puzzle]*known{}, room: room} }

// entry returns nil for a board that a table answers.
func (k *key) entry(t *Trial) *known {
	if t.Solver.Traits().Complete {
		return nil
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	entry := k.entries[t.Puzzle()]
	if entry != nil {
		return entry
	}
	entry = new(known)
	if k.room > 0 {
		const entryBytes, bytesPerCell = 800, 2
		k.entries[t.Puzzle()] = entry
		k.room -= entryBytes + bytesPerCell*t.Board.Size().Cells()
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
