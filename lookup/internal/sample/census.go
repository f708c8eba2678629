package sample

import (
	"context"
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A Census knows every board that a sample may hold, by distance.
type Census interface {
	// Size returns that of the boards.
	Size() board.Size
	// Histogram returns how many boards are at each distance, up to the greatest.
	Histogram() []uint64
	// Pick numbers the boards in a span from 0, and returns those with these numbers.
	Pick(ctx context.Context, span Span, numbers []uint64) ([]board.Board, error)
	// Distance returns a board's distance, or false if the census does not count the board.
	Distance(b board.Board) (int, bool)
}

// FromCensus draws boards by distance, uniformly within each span that it draws from.
func FromCensus(ctx context.Context, c Census, o Options) ([]board.Board, error) {
	span := Span{0, NoEnd}
	if o.Distance != nil {
		span = *o.Distance
	}
	all := c.Histogram()
	allowed := slices.Clone(all)
	for b := range o.Exclude {
		if distance, ok := c.Distance(b); ok {
			allowed[distance]--
		}
	}
	if greatest := len(all) - 1; span.Min > greatest {
		return nil, fmt.Errorf("no board is at distance %v: the greatest is %d", span, greatest)
	}
	if err := o.checkPopulation(sum(allowed, span)); err != nil {
		return nil, err
	}
	if err := o.checkLimit(Max); err != nil {
		return nil, err
	}
	if err := checkMemory(int(min(uint64(o.Count), sum(allowed, span))), c.Size()); err != nil {
		return nil, err
	}
	pick := func(count int, span Span) ([]board.Board, error) {
		population := sum(all, span)
		excluded := int(population - sum(allowed, span))
		boards, err := c.Pick(ctx, span, draw(o.Seed, count+excluded, population))
		if err != nil {
			return nil, err
		}
		return slices.DeleteFunc(boards, func(b board.Board) bool { return o.Exclude[b] })[:count], nil
	}
	if !o.Even {
		return pick(o.Count, span)
	}
	var boards []board.Board
	for distance, count := range deal(o.Count, allowed, span) {
		if count == 0 {
			continue
		}
		drawn, err := pick(count, Span{distance, distance})
		if err != nil {
			return nil, err
		}
		boards = append(boards, drawn...)
	}
	return boards, nil
}

func sum(histogram []uint64, span Span) (boards uint64) {
	for distance, count := range histogram {
		if span.Contains(distance) {
			boards += count
		}
	}
	return boards
}
