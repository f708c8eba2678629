package lookup

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store"
)

// An Entry is what a table says of one solvable board.
type Entry struct {
	Board    board.Board
	Distance int
	Move     board.Move // as BestMove gives it: the zero Move at the goal
}

// Entries yields the entry of every solvable board in order of rank, which is the
// boards' lexicographic order. An error is the last thing yielded.
func (t *Table) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for _, b := range t.Goal().Size().Boards(0) {
			move, distance, err := t.BestMove(b)
			if errors.Is(err, ErrUnsolvable) {
				continue
			}
			if !yield(Entry{b, distance, move}, err) || err != nil {
				return
			}
		}
	}
}

// scan visits the blocks for which wanted is true, or all if it is nil, on all
// cores. It passes each one's number and first index.
func (s *source) scan(ctx context.Context, progress Progress, wanted func(n int) bool, visit func(n int, first uint64, block *store.Block) error) error {
	group, running := errgroup.WithContext(ctx)
	blocks, blockLen := s.entries.Blocks(), uint64(store.BlockLen(s.entries.Layout()))
	var mu sync.Mutex
	claimed := 0
	claim := func() int {
		mu.Lock()
		defer mu.Unlock()
		if claimed++; progress != nil && claimed <= blocks {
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

// A census is the histogram of each block. With it, statistics and samples read
// only the blocks that they need.
type census struct {
	mu     sync.Mutex
	blocks []store.Histogram
}

// histograms returns the census, scanning the table the first time.
func (s *source) histograms(ctx context.Context, progress Progress) ([]store.Histogram, error) {
	s.census.mu.Lock()
	defer s.census.mu.Unlock()
	if s.census.blocks == nil {
		blocks := make([]store.Histogram, s.entries.Blocks())
		err := s.scan(ctx, progress, nil, func(n int, _ uint64, block *store.Block) error {
			blocks[n] = block.Histogram()
			return nil
		})
		if err != nil {
			return nil, err
		}
		s.census.blocks = blocks
	}
	return s.census.blocks, nil
}
