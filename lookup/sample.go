package lookup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store"
)

// MaxSample is the most boards that one Sample can have.
const MaxSample = 10_000_000

// SampleOptions says which boards to draw.
type SampleOptions struct {
	Count      int
	Distance   *Range // nil for any
	Unsolvable bool   // draw from the boards that cannot reach the goal
	Seed       uint64
	Progress   Progress
}

// Sample draws distinct boards uniformly from those that fit, in random order. A
// seed gives the same boards on every platform and in every release, and a larger
// Count only adds to them. Asking for more than exist is an error that says how
// many do. However rare the distance, it takes one scan of the table at most.
func (t *Table) Sample(ctx context.Context, options SampleOptions) ([]board.Board, error) {
	var blocks []store.Histogram
	population, which := t.frame.Layout().Len(), "are solvable"
	switch distance := options.Distance; {
	case options.Count < 0:
		return nil, fmt.Errorf("cannot draw %d boards", options.Count)
	case options.Unsolvable && distance != nil:
		return nil, errors.New("unsolvable boards have no distance: ask for one or the other")
	case options.Unsolvable:
		which = "are unsolvable"
	case distance != nil:
		var err error
		if blocks, err = t.histograms(ctx, options.Progress); err != nil {
			return nil, err
		}
		population, which = starts(blocks, *distance)[len(blocks)], "are at distance "+distance.String()
		if population == 0 {
			which += fmt.Sprint("; the greatest is ", len(wholeHistogram(blocks))-1)
		}
	}
	if uint64(options.Count) > population {
		return nil, fmt.Errorf("cannot draw %d: only %d boards %s", options.Count, population, which)
	}
	if options.Count > MaxSample {
		return nil, fmt.Errorf("cannot draw %d: the limit is %d boards", options.Count, MaxSample)
	}

	drawn := draw(options.Seed, options.Count, population)
	if options.Distance != nil {
		return t.pick(ctx, blocks, *options.Distance, drawn)
	}
	boards := make([]board.Board, len(drawn))
	for i, index := range drawn {
		if boards[i] = t.frame.Board(index); options.Unsolvable {
			boards[i] = twin(boards[i])
		}
	}
	return boards, nil
}

// twin exchanges the first two tiles, which pairs each solvable board with an
// unsolvable one.
func twin(b board.Board) board.Board {
	switch b.Blank() {
	case 0:
		return b.Swap(1, 2)
	case 1:
		return b.Swap(0, 2)
	}
	return b.Swap(0, 1)
}

// draw returns the first count numbers of a seeded shuffle of 0 to population-1.
// Users keep seeds, so it must never change; of math/rand it relies only on PCG,
// which is a fixed algorithm.
func draw(seed uint64, count int, population uint64) []uint64 {
	random := rand.NewPCG(seed, 0x736c696465)
	below := func(n uint64) uint64 {
		for {
			if r := random.Uint64() & (1<<bits.Len64(n) - 1); r < n {
				return r
			}
		}
	}
	moved := make(map[uint64]uint64, count) // the places of a Fisher-Yates shuffle that differ from their content
	at := func(place uint64) uint64 {
		if content, ok := moved[place]; ok {
			return content
		}
		return place
	}
	drawn := make([]uint64, count)
	for i := range uint64(count) {
		j := i + below(population-i)
		drawn[i], moved[j] = at(j), at(i)
	}
	return drawn
}

// starts returns how many boards in a range come before each block, and last how
// many there are in all.
func starts(blocks []store.Histogram, r Range) []uint64 {
	before := make([]uint64, len(blocks)+1)
	for n := range blocks {
		before[n+1] = before[n]
		for distance := max(r.Min, 0); distance <= r.end() && distance < len(blocks[n]); distance++ {
			before[n+1] += uint64(blocks[n][distance])
		}
	}
	return before
}

// pick numbers the boards in a range by index, and returns those with these numbers.
func (t *Table) pick(ctx context.Context, blocks []store.Histogram, r Range, numbers []uint64) ([]board.Board, error) {
	before := starts(blocks, r)
	wanted := make(map[int][]int) // by block, places in numbers
	for place, number := range numbers {
		after, _ := slices.BinarySearch(before, number+1)
		wanted[after-1] = append(wanted[after-1], place)
	}
	boards := make([]board.Board, len(numbers))
	err := t.scan(ctx, nil, func(n int) bool { return wanted[n] != nil }, func(n int, first uint64, block *store.Block) error {
		places, number := wanted[n], before[n]
		slices.SortFunc(places, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
		for i := 0; len(places) > 0; i++ {
			if distance, _ := block.At(i); r.Contains(distance) {
				if number == numbers[places[0]] {
					boards[places[0]], places = t.frame.Board(first+uint64(i)), places[1:]
				}
				number++
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return boards, nil
}
