// Package sample draws boards from a seed: uniformly at any size, and by distance from a
// complete table or by searching.
//
// Users keep seeds, so a seed must give the same boards in every release. Nothing here relies on
// what may change: only on distances and, where every answer is optimal, on the first solution.
package sample

import (
	"errors"
	"fmt"
	"math"

	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/perm/board"
)

// Max is the most boards that one sample can have.
const Max = 10_000_000

// NoEnd is the Max of a Span that has no upper end.
const NoEnd = math.MaxInt32

// A Span is the distances from Min to Max, both included.
type Span struct{ Min, Max int }

// Contains reports whether a distance is in the span.
func (s Span) Contains(distance int) bool { return s.Min <= distance && distance <= s.Max }

// String returns the span as "18..24", as "20" if it has one distance, or as "20..".
func (s Span) String() string {
	switch {
	case s.Max >= NoEnd:
		return fmt.Sprintf("%d..", s.Min)
	case s.Min == s.Max:
		return fmt.Sprint(s.Min)
	}
	return fmt.Sprintf("%d..%d", s.Min, s.Max)
}

// Options are those of lookup.SampleOptions.
type Options struct {
	Count      int
	Distance   *Span
	Unsolvable bool
	Even       bool
	BlankHome  bool
	Exclude    map[board.Board]bool
	Seed       uint64
	Progress   func(done, total uint64)

	// OrFewer makes an Even sample hold all the boards that fit, if there are fewer than Count.
	OrFewer bool
}

// ByDistance reports whether the options need the distances of boards.
func (o Options) ByDistance() bool { return o.Distance != nil || o.Even }

// Check returns an error for options that contradict each other.
func (o Options) Check() error {
	switch {
	case o.Count < 0:
		return fmt.Errorf("cannot draw %d boards", o.Count)
	case o.Unsolvable && o.ByDistance():
		return errors.New("unsolvable boards have no distance: ask for one or the other")
	}
	return nil
}

// allows reports whether a board is not ruled out by BlankHome or Exclude.
func (o Options) allows(b, goal board.Board) bool {
	return !o.Exclude[b] && (!o.BlankHome || b.Blank() == goal.Blank())
}

// checkLimit returns an error if more boards are asked for than the limit.
func (o Options) checkLimit(limit int) error {
	if o.Count > limit {
		return fmt.Errorf("cannot draw %d: the limit is %d boards", o.Count, limit)
	}
	return nil
}

// checkMemory fails with memory.ErrShort unless there is room to draw so many boards of a size.
func checkMemory(boards int, size board.Size) error {
	// A board of up to wordCells is a plain value, and a larger one is kept on the heap.
	const wordCells, wordBytes, heapBytes, bytesPerCell = 16, 120, 450, 7
	const fewMegabytes = 10 // which are not worth looking up the limits for
	each := wordBytes
	if size.Cells() > wordCells {
		each = heapBytes + bytesPerCell*size.Cells()
	}
	megabytes := int(int64(boards) * int64(each) / 1e6)
	if megabytes < fewMegabytes {
		return nil
	}
	return memory.Check("drawing so many boards", megabytes)
}

// checkPopulation returns an error if more boards are asked for than exist.
func (o Options) checkPopulation(population uint64) error {
	if uint64(o.Count) <= population || o.OrFewer {
		return nil
	}
	which := "are solvable"
	if o.Unsolvable {
		which = "are unsolvable"
	} else if o.Distance != nil {
		which = "are at distance " + o.Distance.String()
	}
	if o.BlankHome {
		which += " with the blank at home"
	}
	if len(o.Exclude) > 0 {
		which += " and not excluded"
	}
	return fmt.Errorf("cannot draw %d: only %d boards %s", o.Count, population, which)
}

// limitCells is the size of board for which limits are stated.
const limitCells = 16

// scaled lowers a limit on the number of boards for larger ones, so that it bounds memory.
func scaled(limit int, size board.Size) int {
	return int(int64(limit) * limitCells / int64(max(size.Cells(), limitCells)))
}

// deal shares out count boards, or as many as exist, over the distances in a span. It goes in
// rounds, and the last goes to distances that are evenly spaced.
func deal(count int, histogram []uint64, span Span) []int {
	dealt := make([]int, len(histogram))
	for {
		var open []int
		for distance, exist := range histogram {
			if uint64(dealt[distance]) < exist && span.Contains(distance) {
				open = append(open, distance)
			}
		}
		round := min(count, len(open))
		if round == 0 {
			return dealt
		}
		for i := range round {
			dealt[open[i*(len(open)-1)/max(round-1, 1)]]++
		}
		count -= round
	}
}
