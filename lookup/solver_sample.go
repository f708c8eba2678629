package lookup

import (
	"context"
	"fmt"
	"math"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// Sample draws distinct boards, as Table.Sample does, at any size. With no Distance the
// draw is uniform. With one, past 12 cells, each board is proved to be at such a distance
// but some are likelier than others, and a range is covered evenly; a distance out of reach
// is an error that says which can be had.
func (s *Solver) Sample(ctx context.Context, options SampleOptions) ([]board.Board, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	switch small := s.goal.Size().Cells() <= limits.Table; {
	case options.Distance == nil && small:
		return sampleByIndex(dense.NewFrame(s.goal), options)
	case options.Distance == nil:
		return s.sampleByShuffling(ctx, options)
	case s.drawsFromTable():
		t, err := s.Table(ctx)
		if err != nil {
			return nil, err
		}
		return t.Sample(ctx, options)
	}
	boards, err := s.spreadBySearch(ctx, options)
	if err == nil {
		err = options.checkCount(uint64(len(boards)), MaxSample)
	}
	if err != nil {
		return nil, err
	}
	shuffle(newDice(options.Seed, 0), boards)
	return boards, nil
}

func (s *Solver) drawsFromTable() bool {
	return s.search == nil || s.goal.Size().Cells() <= limits.Table && !s.shelf.Frugal && s.shelf.only == nil
}

// sampleLimit scales a limit on boards of up to 16 cells to the solver's size, so that it bounds memory.
func (s *Solver) sampleLimit(limit int) int {
	return int(int64(limit) * 16 / int64(max(s.goal.Size().Cells(), 16)))
}

func (s *Solver) sampleByShuffling(ctx context.Context, options SampleOptions) ([]board.Board, error) {
	if err := options.checkCount(math.MaxUint64, s.sampleLimit(MaxSample)); err != nil {
		return nil, err
	}
	boards, drawn := make([]board.Board, 0, options.Count), make(map[board.Board]bool, options.Count)
	for dice, tiles := newDice(options.Seed, 0), s.goal.Size().BlankFirst().Tiles(); len(boards) < options.Count; {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		shuffle(dice, tiles)
		b, _ := board.New(s.goal.Size(), tiles...) // the same tiles
		if s.puzzle.Solvable(b) == options.Unsolvable {
			b = twin(b)
		}
		if !drawn[b] {
			drawn[b], boards = true, append(boards, b)
		}
	}
	return boards, nil
}

// Spread draws distinct solvable boards to test a solver on, nearest first: as evenly as
// their numbers allow over the distances in a range, or if that is nil over those from the
// goal to the hardest. Past 12 cells that is as far as is quick to prove: 55 moves up to 16
// cells, and 30 beyond. If there are fewer than count boards it returns them all.
func (s *Solver) Spread(ctx context.Context, count int, distance *Range, seed uint64) ([]board.Board, error) {
	options := SampleOptions{Count: count, Distance: distance, Seed: seed}
	if err := options.check(); err != nil {
		return nil, err
	}
	if !s.drawsFromTable() {
		if distance == nil {
			options.Distance = &Range{0, reachOf(s.goal.Size()).easy}
		}
		return s.spreadBySearch(ctx, options)
	}
	t, err := s.Table(ctx)
	if err != nil {
		return nil, err
	}
	blocks, err := t.histograms(ctx, nil)
	if err != nil {
		return nil, err
	}
	histogram := wholeHistogram(blocks)
	if distance != nil && distance.Min >= len(histogram) {
		return nil, fmt.Errorf("no board is at distance %v: the greatest is %d", distance, len(histogram)-1)
	}
	var boards []board.Board
	for d, count := range deal(count, histogram, distance) {
		drawn, err := t.Sample(ctx, SampleOptions{Count: count, Distance: &Range{d, d}, Seed: seed})
		if err != nil {
			return nil, err
		}
		boards = append(boards, drawn...)
	}
	return boards, nil
}

// deal shares out count boards, or as many as exist, over the distances in a range that may be
// nil. It goes in rounds, and the last goes to distances that are evenly spaced.
func deal(count int, histogram []uint64, r *Range) []int {
	dealt := make([]int, len(histogram))
	for open := []int{}; ; open = open[:0] {
		for distance, exist := range histogram {
			if uint64(dealt[distance]) < exist && (r == nil || r.Contains(distance)) {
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
