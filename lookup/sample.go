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
	"github.com/slidedb/slidedb/perm/dense"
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

func (o SampleOptions) check() error {
	switch {
	case o.Count < 0:
		return fmt.Errorf("cannot draw %d boards", o.Count)
	case o.Unsolvable && o.Distance != nil:
		return errors.New("unsolvable boards have no distance: ask for one or the other")
	}
	return nil
}

// checkCount returns an error if more boards are asked for than exist, or than the limit.
func (o SampleOptions) checkCount(population uint64, limit int) error {
	which := "are solvable"
	if o.Unsolvable {
		which = "are unsolvable"
	} else if o.Distance != nil {
		which = "are at distance " + o.Distance.String()
	}
	switch {
	case uint64(o.Count) > population:
		return fmt.Errorf("cannot draw %d: only %d boards %s", o.Count, population, which)
	case o.Count > limit:
		return fmt.Errorf("cannot draw %d: the limit is %d boards", o.Count, limit)
	}
	return nil
}

// Sample draws distinct boards uniformly from those that fit, in random order. A
// seed gives the same boards on every platform and in every release, and a larger
// Count only adds to them. Asking for more than exist is an error that says how
// many do. However rare the distance, it takes one scan of the table at most.
func (t *Table) Sample(ctx context.Context, options SampleOptions) ([]board.Board, error) {
	if err := options.check(); err != nil {
		return nil, err
	} else if options.Distance == nil {
		return sampleByIndex(t.frame, options)
	}
	blocks, err := t.histograms(ctx, options.Progress)
	if err != nil {
		return nil, err
	}
	population := starts(blocks, *options.Distance)[len(blocks)]
	if err := options.checkCount(population, MaxSample); err != nil && population == 0 {
		return nil, fmt.Errorf("%w; the greatest is %d", err, len(wholeHistogram(blocks))-1)
	} else if err != nil {
		return nil, err
	}
	return t.pick(ctx, blocks, *options.Distance, draw(options.Seed, options.Count, population))
}

// sampleByIndex draws boards at any distance, which takes no table.
func sampleByIndex(frame *dense.Frame, options SampleOptions) ([]board.Board, error) {
	if err := options.checkCount(frame.Layout().Len(), MaxSample); err != nil {
		return nil, err
	}
	boards := make([]board.Board, options.Count)
	for i, index := range draw(options.Seed, options.Count, frame.Layout().Len()) {
		if boards[i] = frame.Board(index); options.Unsolvable {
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

// dice are a seeded source of numbers. Users keep seeds, so it must never change; of
// math/rand it relies only on PCG, which is a fixed algorithm.
type dice struct{ *rand.PCG }

// newDice returns one of the independent sources that a seed has.
func newDice(seed, stream uint64) dice { return dice{rand.NewPCG(seed, 0x736c696465^stream<<8)} }

func (d dice) below(n uint64) uint64 {
	for {
		if r := d.Uint64() & (1<<bits.Len64(n) - 1); r < n {
			return r
		}
	}
}

func shuffle[T any](d dice, list []T) {
	for i := range list {
		j := i + int(d.below(uint64(len(list)-i)))
		list[i], list[j] = list[j], list[i]
	}
}

// draw returns the first count numbers of a seeded shuffle of 0 to population-1.
func draw(seed uint64, count int, population uint64) []uint64 {
	dice := newDice(seed, 0)
	moved := make(map[uint64]uint64, count) // the places of a Fisher-Yates shuffle that differ from their content
	at := func(place uint64) uint64 {
		if content, ok := moved[place]; ok {
			return content
		}
		return place
	}
	drawn := make([]uint64, count)
	for i := range uint64(count) {
		j := i + dice.below(population-i)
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
