package api

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/lookup"
)

// admit waits until the request may search, and starts its deadline. An answer from a small
// table is no search, so it neither waits nor pays for a timer.
func (r *request) admit(solver *lookup.Solver) error {
	if solver.Goal().Size().Cells() <= tables.SmallCells {
		return nil
	}
	timeout := r.api.timeout
	ctx, cancel := context.WithTimeoutCause(r.ctx, timeout, fmt.Errorf("the search did not end within the limit of %v", timeout))
	r.ctx = ctx
	select {
	case r.api.searches <- struct{}{}:
		r.release = func() {
			cancel()
			<-r.api.searches
		}
		return nil
	case <-ctx.Done():
		cancel()
		return context.Cause(ctx)
	}
}

// finish gives the request's turn to another.
func (r *request) finish() {
	if r.release != nil {
		r.release()
	}
}
