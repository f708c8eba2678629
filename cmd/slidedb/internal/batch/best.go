package batch

import (
	"cmp"
	"context"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/lookup"
)

// OneOrBest is q.One, except that a search which the context cuts short still prints its best
// answer so far, and only then fails.
func OneOrBest(ctx context.Context, q Question, to output.Target, it input.Item) error {
	searching, giveUp := context.WithCancelCause(context.WithoutCancel(ctx))
	defer giveUp(nil)
	stop := context.AfterFunc(ctx, func() { giveUp(lookup.ErrGiveUp) })
	defer stop()
	to.Stop = nil // the answer is written after the run has been stopped
	err := q.One(searching, to, it)
	return cmp.Or(ctx.Err(), err)
}
