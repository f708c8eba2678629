// Package clock gives a search a time limit that does not run while a table is built. Otherwise a
// batch with a short limit would begin the same build for every board, and never finish it.
package clock

import (
	"context"
	"math"
	"sync/atomic"
	"time"
)

type key struct{}

type limited struct {
	context.Context
	expire func()
	timer  *time.Timer
	start  time.Time
	end    atomic.Int64 // as a time.Duration since start
}

// Limit returns a context that ends with a cause after so much time.
func Limit(ctx context.Context, limit time.Duration, cause error) (_ context.Context, release func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	l := &limited{expire: func() { cancel(cause) }, start: time.Now()}
	l.Context = context.WithValue(ctx, key{}, l)
	l.end.Store(int64(limit))
	l.timer = time.AfterFunc(limit, l.expire)
	return l, func() {
		l.timer.Stop()
		cancel(nil)
	}
}

// Err reads the time itself, since in WebAssembly no timer fires while a search runs.
func (l *limited) Err() error {
	if time.Since(l.start) >= time.Duration(l.end.Load()) {
		l.expire()
	}
	return l.Context.Err()
}

// Pause stops the clock of a context, if it has one, until resume is called.
func Pause(ctx context.Context) (resume func()) {
	l, ok := ctx.Value(key{}).(*limited)
	if !ok || !l.timer.Stop() {
		return func() {}
	}
	left := time.Duration(l.end.Swap(math.MaxInt64)) - time.Since(l.start)
	return func() {
		l.end.Store(int64(time.Since(l.start) + left))
		l.timer.Reset(left)
	}
}
