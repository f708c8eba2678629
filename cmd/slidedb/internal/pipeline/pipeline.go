// Package pipeline works on items side by side, and hands them in one at a time, in the
// order that they came.
package pipeline

import (
	"context"
	"runtime"

	"golang.org/x/sync/semaphore"

	"github.com/slidedb/slidedb/lookup"
)

// Full is the weight at which a chunk of items is worth a task of its own. An item of
// weight 1 is about as much work as solving a 3x3 board.
const Full = 4096

// Weight returns the weight of solving a board, or 1 for the nil Solver of a bad record.
func Weight(solver *lookup.Solver) int {
	switch {
	case solver == nil || solver.Traits().Instant:
		return 1
	case solver.Traits().Complete: // its table is on disk
		return Full / 64
	}
	return Full
}

// Cores returns how many workers one file can keep busy. More would only wait for it, holding memory.
func Cores() int { return min(runtime.GOMAXPROCS(0), 8) }

// Inline is the number of workers that has each item worked on and handed in by the call that adds it.
const Inline = 0

// reach is how many single items may wait to be handed in for each full chunk that may.
// They take little memory and very uneven times, so the others must run ahead of a slow one.
const reach = 16

// A Job does one chunk at a time, and may keep its buffers for the next.
type Job[T any] interface {
	// Work runs beside the Work of other jobs.
	Work(ctx context.Context, items []T) error
	// HandIn follows it, alone and in order.
	HandIn(items []T) error
}

// A Pipeline gathers items into chunks for its jobs. After the first error it drops the
// rest. One goroutine feeds it, and must then call Wait.
type Pipeline[T any] struct {
	ctx    context.Context
	fail   context.CancelCauseFunc
	newJob func() Job[T]

	sent          chan *chunk[T] // in order, to be handed in; nil if Inline
	handedIn      chan struct{}  // closed once they all are
	workers, room *semaphore.Weighted

	filling *chunk[T]
	weight  int
	spare   chan *chunk[T]
}

type chunk[T any] struct {
	Job[T]
	items  []T
	worked chan error // what its Work returned
}

// New returns a Pipeline that does at most so many chunks at once.
func New[T any](ctx context.Context, workers int, newJob func() Job[T]) *Pipeline[T] {
	p := &Pipeline[T]{newJob: newJob, spare: make(chan *chunk[T], workers+4)}
	p.ctx, p.fail = context.WithCancelCause(ctx)
	if workers != Inline {
		room := (workers + 2) * reach
		p.sent, p.handedIn = make(chan *chunk[T], room), make(chan struct{})
		p.workers, p.room = semaphore.NewWeighted(int64(workers)), semaphore.NewWeighted(int64(room))
		go p.handInAll()
	}
	return p
}

// Each is New for work that goes item by item, and keeps its result in the item.
func Each[T any](ctx context.Context, workers int, work func(context.Context, *T) error, handIn func(*T) error) *Pipeline[T] {
	return New(ctx, workers, func() Job[T] { return itemByItem[T]{work, handIn} })
}

type itemByItem[T any] struct {
	work   func(context.Context, *T) error
	handIn func(*T) error
}

func (j itemByItem[T]) Work(ctx context.Context, items []T) (err error) {
	for i := 0; i < len(items) && err == nil; i++ {
		err = j.work(ctx, &items[i])
	}
	return err
}

func (j itemByItem[T]) HandIn(items []T) (err error) {
	for i := 0; i < len(items) && err == nil; i++ {
		err = j.handIn(&items[i])
	}
	clear(items) // or a spare chunk would hold on to their results
	return err
}

// Context returns a context that ends at the first error, for whatever feeds the pipeline.
func (p *Pipeline[T]) Context() context.Context { return p.ctx }

// Add takes a copy of an item. It waits while the workers are busy, and fails once the run has.
func (p *Pipeline[T]) Add(item *T, weight int) error {
	if weight >= Full { // it may take hours, which the items before it must not wait for
		p.Flush()
	}
	if p.filling == nil {
		select {
		case p.filling = <-p.spare:
			// The items were last in another core's cache. Clearing fetches them in one sweep, where
			// adding would wait for each in turn.
			clear(p.filling.items)
			p.filling.items = p.filling.items[:0]
		default:
			p.filling = &chunk[T]{p.newJob(), make([]T, 0, Full/max(weight, 1)), make(chan error, 1)}
		}
	}
	p.filling.items = append(p.filling.items, *item)
	p.weight += weight
	if p.weight < Full && p.sent != nil {
		return nil
	}
	p.Flush()
	return context.Cause(p.ctx)
}

// Flush sends off the chunk being filled. Call it before waiting for more input, so that
// the answers come without.
func (p *Pipeline[T]) Flush() {
	c := p.filling
	p.filling, p.weight = nil, 0
	if c == nil {
		return
	}
	if p.sent == nil {
		p.handIn(c, c.Work(p.ctx, c.items))
		return
	}
	if p.room.Acquire(p.ctx, c.share()) != nil || p.workers.Acquire(p.ctx, 1) != nil {
		return
	}
	p.sent <- c
	go func() {
		defer p.workers.Release(1)
		c.worked <- c.Work(p.ctx, c.items)
	}()
}

// share returns how much of the pipeline's room a chunk takes until it is handed in.
func (c *chunk[T]) share() int64 { return int64(min(len(c.items), reach)) }

func (p *Pipeline[T]) handInAll() {
	defer close(p.handedIn)
	for c := range p.sent {
		share := c.share()
		p.handIn(c, <-c.worked)
		p.room.Release(share)
	}
}

// handIn ends a chunk whose work gave err.
func (p *Pipeline[T]) handIn(c *chunk[T], err error) {
	if err == nil && p.ctx.Err() == nil {
		err = c.HandIn(c.items)
	}
	if err != nil {
		p.fail(err)
	}
	select {
	case p.spare <- c:
	default:
	}
}

// Wait returns once every item is handed in or dropped, with the first error.
func (p *Pipeline[T]) Wait() error {
	defer p.fail(nil)
	p.Flush()
	if p.sent != nil {
		close(p.sent)
		<-p.handedIn
	}
	return context.Cause(p.ctx)
}
