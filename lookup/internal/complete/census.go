package complete

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store"
)

// blockHistograms keeps the histogram of each block, once they have been counted.
type blockHistograms struct {
	mu     sync.Mutex
	blocks []store.Histogram
}

// histograms returns that of each block, scanning the table the first time.
func (s *source) histograms(ctx context.Context, progress cache.Progress) ([]store.Histogram, error) {
	s.counted.mu.Lock()
	defer s.counted.mu.Unlock()
	if s.counted.blocks == nil {
		blocks := make([]store.Histogram, s.entries.Blocks())
		err := s.scan(ctx, progress, nil, func(n int, _ uint64, block *store.Block) error {
			blocks[n] = block.Histogram()
			return nil
		})
		if err != nil {
			return nil, err
		}
		s.counted.blocks = blocks
	}
	return s.counted.blocks, nil
}

// A Census counts a table's boards by distance. It is a sample.Census. However rare a distance,
// it reads only the blocks that hold the boards asked for.
type Census struct {
	table     *Table
	blankHome bool
	first     int // the number of the first of the blocks
	blocks    []store.Histogram
}

// Census returns that of all the boards, or of those with the blank at home.
func (t *Table) Census(ctx context.Context, blankHome bool, progress cache.Progress) (*Census, error) {
	blocks, err := t.histograms(ctx, progress)
	if err != nil {
		return nil, err
	}
	c := &Census{table: t, blankHome: blankHome, blocks: blocks}
	if blankHome {
		perCell := len(blocks) / t.Goal().Size().Cells()
		c.first = t.frame.Layout().Home() * perCell
		c.blocks = blocks[c.first:][:perCell]
	}
	return c, nil
}

// Size implements sample.Census.
func (c *Census) Size() board.Size { return c.table.Goal().Size() }

// Histogram returns how many boards are at each distance, up to the greatest.
func (c *Census) Histogram() []uint64 {
	whole, greatest := make([]uint64, len(store.Histogram{})), 0
	for n := range c.blocks {
		for distance, count := range &c.blocks[n] {
			if count > 0 {
				whole[distance] += uint64(count)
				greatest = max(greatest, distance)
			}
		}
	}
	return whole[:greatest+1]
}

// Distance returns a board's distance, or false if the census does not count the board.
func (c *Census) Distance(b board.Board) (int, bool) {
	distance, err := c.table.Distance(b)
	return distance, err == nil && (!c.blankHome || b.Blank() == c.table.Goal().Blank())
}

// starts returns how many boards in a span come before each block, and last how many there are in all.
func (c *Census) starts(span sample.Span) []uint64 {
	before := make([]uint64, len(c.blocks)+1)
	for n := range c.blocks {
		before[n+1] = before[n]
		for distance := max(span.Min, 0); distance <= span.Max && distance < len(c.blocks[n]); distance++ {
			before[n+1] += uint64(c.blocks[n][distance])
		}
	}
	return before
}

// Pick numbers the boards in a span by index, and returns those with these numbers.
func (c *Census) Pick(ctx context.Context, span sample.Span, numbers []uint64) ([]board.Board, error) {
	before := c.starts(span)
	wanted := make(map[int][]int) // by block, places in numbers
	for place, number := range numbers {
		after, _ := slices.BinarySearch(before, number+1)
		n := c.first + after - 1
		wanted[n] = append(wanted[n], place)
	}
	boards := make([]board.Board, len(numbers))
	isWanted := func(n int) bool { return wanted[n] != nil }
	err := c.table.scan(ctx, nil, isWanted, func(n int, first uint64, block *store.Block) error {
		places, number := wanted[n], before[n-c.first]
		slices.SortFunc(places, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
		for i := 0; len(places) > 0; i++ {
			if distance, _ := block.At(i); !span.Contains(distance) {
				continue
			}
			if number == numbers[places[0]] {
				boards[places[0]] = c.table.frame.Board(first + uint64(i))
				places = places[1:]
			}
			number++
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return boards, nil
}
