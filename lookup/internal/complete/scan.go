package complete

import (
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/store"
)

// scan visits the blocks for which wanted is true, or all if it is nil, on all
// cores. It passes each one's number and first index.
func (s *source) scan(ctx context.Context, progress func(done, total uint64), wanted func(n int) bool, visit func(n int, first uint64, block *store.Block) error) error {
	group, running := errgroup.WithContext(ctx)
	blocks, blockLen := s.entries.Blocks(), uint64(store.BlockLen(s.entries.Layout()))
	var mu sync.Mutex
	claimed := 0
	claim := func() int {
		mu.Lock()
		defer mu.Unlock()
		claimed++
		if progress != nil && claimed <= blocks {
			progress(uint64(claimed), uint64(blocks))
		}
		return claimed - 1
	}
	for range min(runtime.GOMAXPROCS(0), blocks) {
		group.Go(func() error {
			for n := claim(); n < blocks && running.Err() == nil; n = claim() {
				if wanted != nil && !wanted(n) {
					continue
				}
				block, err := s.entries.Block(n)
				if err == nil {
					err = visit(n, uint64(n)*blockLen, block)
				}
				if err != nil {
					return err
				}
			}
			return context.Cause(ctx)
		})
	}
	return group.Wait()
}
