package pipeline_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
)

func TestItemsAreHandedInInOrder(t *testing.T) {
	for _, workers := range []int{pipeline.Inline, 1, 3} {
		for _, weight := range []int{1, 100, pipeline.Full} {
			var running atomic.Int32
			next := 0
			p := pipeline.Each(t.Context(), workers, func(_ context.Context, n *int) error {
				defer running.Add(-1)
				if int(running.Add(1)) > max(workers, 1) {
					return errors.New("too many at once")
				}
				runtime.Gosched()
				*n *= 2
				return nil
			}, func(n *int) error {
				next++
				if *n != 2*next {
					return fmt.Errorf("got %d in place %d", *n, next)
				}
				return nil
			})
			for n := range 10_000 {
				_ = p.Add(new(n+1), weight) // Wait returns the error too
			}
			if err := p.Wait(); err != nil || next != 10_000 {
				t.Errorf("%d workers, weight %d: %v after %d items", workers, weight, err, next)
			}
		}
	}
}

func TestFlushHandsInWithoutMoreItems(t *testing.T) {
	handedIn := make(chan int, 1)
	p := pipeline.Each(t.Context(), 2, func(context.Context, *int) error { return nil }, func(n *int) error { handedIn <- *n; return nil })
	_ = p.Add(new(7), 1)
	p.Flush()
	select {
	case <-handedIn:
	case <-time.After(time.Minute):
		t.Error("the item waits for more")
	}
	if err := p.Wait(); err != nil {
		t.Error(err)
	}
}

func TestOthersRunAheadOfASlowItemButNotForEver(t *testing.T) {
	release, worked := make(chan struct{}), make(chan int, 1000)
	p := pipeline.Each(t.Context(), 2, func(_ context.Context, n *int) error {
		if *n == 0 {
			<-release
		}
		worked <- *n
		return nil
	}, func(*int) error { return nil })
	done := make(chan error)
	go func() {
		for n := range cap(worked) {
			_ = p.Add(&n, pipeline.Full)
		}
		done <- p.Wait()
	}()
	for range 30 {
		<-worked
	}
	time.Sleep(20 * time.Millisecond)
	if more := len(worked); more > 100 {
		t.Errorf("%d more items were worked on while the first was held up", more)
	}
	close(release)
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func TestTheFirstErrorInOrderEndsTheRun(t *testing.T) {
	last := -1
	p := pipeline.Each(t.Context(), 4, func(_ context.Context, n *int) error {
		if *n >= 50 {
			return fmt.Errorf("item %d", *n)
		}
		return nil
	}, func(n *int) error { last = *n; return nil })
	for n := 0; p.Add(&n, pipeline.Full) == nil; {
		n++
	}
	if err := p.Wait(); fmt.Sprint(err) != "item 50" || last != 49 || p.Context().Err() == nil {
		t.Errorf("%v, after handing in %d", err, last)
	}
}
