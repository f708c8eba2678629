package main

import (
	"context"
	"runtime"

	"github.com/sourcegraph/conc/stream"
)

// An inOrder works on jobs side by side, and hands them in one at a time, in the order
// that they came. After the first error it drops the rest. The caller must wait for it.
type inOrder struct {
	ctx   context.Context // ends at the first error
	fail  context.CancelCauseFunc
	tasks *stream.Stream
}

func newInOrder(ctx context.Context, workers int) inOrder {
	ctx, fail := context.WithCancelCause(ctx)
	return inOrder{ctx, fail, stream.New().WithMaxGoroutines(workers)}
}

// start begins a job as soon as a worker is free.
func (o inOrder) start(work, handIn func() error) {
	o.tasks.Go(func() stream.Callback { return o.prepare(work, handIn) })
}

// do does a whole job on this goroutine. It is for a run that never calls start.
func (o inOrder) do(work, handIn func() error) { o.prepare(work, handIn)() }

// prepare does a job's work, and returns what is left to do in its turn.
func (o inOrder) prepare(work, handIn func() error) func() {
	err := context.Cause(o.ctx)
	if err == nil {
		err = work()
	}
	return func() {
		if err == nil && o.ctx.Err() == nil {
			err = handIn()
		}
		if err != nil {
			o.fail(err)
		}
	}
}

// wait returns once every job is handed in or dropped, with the first error.
func (o inOrder) wait() error {
	defer o.fail(nil)
	o.tasks.Wait()
	return context.Cause(o.ctx)
}

// fileWorkers is how many one file can keep busy. More would only wait for it, holding memory.
func fileWorkers() int { return min(runtime.GOMAXPROCS(0), 8) }

// spares keeps the buffers of a file's jobs for the next ones.
type spares[T any] chan T

func newSpares[T any]() spares[T] { return make(spares[T], 2*fileWorkers()+4) }

// take returns a spare, or the zero T if there is none.
func (s spares[T]) take() (spare T) {
	select {
	case spare = <-s:
	default:
	}
	return spare
}

func (s spares[T]) keep(spare T) {
	select {
	case s <- spare:
	default:
	}
}
