package input

import (
	"context"
	"io"
	"time"
)

// A patientReader says when it is about to wait, and stops waiting when ctx ends.
type patientReader struct {
	ctx        context.Context
	in         io.Reader
	mayBlock   bool
	beforeWait func()
	onStall    *func() // if it points to a function, that is called once a wait has lasted for stallTime
}

// stallTime tells a program that waits for our answer from one that is still writing.
const stallTime = 200 * time.Millisecond

func (r *patientReader) Read(p []byte) (int, error) {
	r.beforeWait()
	if !r.mayBlock && r.ctx.Err() == nil {
		return r.in.Read(p)
	}
	type result struct {
		n   int
		err error
	}
	done := make(chan result, 1)
	if r.ctx.Err() == nil {
		go func() {
			n, err := r.in.Read(p)
			done <- result{n, err}
		}()
	}
	var stalled <-chan time.Time
	if *r.onStall != nil {
		stalled = time.After(stallTime)
	}
	for {
		select {
		case read := <-done:
			return read.n, read.err
		case <-stalled:
			(*r.onStall)()
			r.beforeWait()
		case <-r.ctx.Done():
			return 0, r.ctx.Err() // and nothing looks at p again
		}
	}
}

// A trackedReader reports how much of a file has been read.
type trackedReader struct {
	in         io.Reader
	done, size uint64
	progress   func(done, total uint64)
}

func (r *trackedReader) Read(p []byte) (int, error) {
	n, err := r.in.Read(p)
	r.done += uint64(n)
	r.progress(r.done, r.size)
	return n, err
}
