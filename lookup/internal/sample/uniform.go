package sample

import (
	"context"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// Uniform draws boards at any distance, each as likely as another. It needs no table.
func Uniform(ctx context.Context, goal board.Board, options Options) ([]board.Board, error) {
	if frame := dense.NewFrame(goal); frame != nil {
		return byIndex(frame, options)
	}
	return byShuffling(ctx, goal, options)
}

// byIndex draws from the index of the solvable boards, which has those with the blank in one
// cell side by side.
func byIndex(frame *dense.Frame, o Options) ([]board.Board, error) {
	layout := frame.Layout()
	first, population := uint64(0), layout.Len()
	if o.BlankHome {
		first, population = uint64(layout.Home())*layout.PerCell(), layout.PerCell()
	}
	if err := o.checkPopulation(population); err != nil {
		return nil, err
	}
	if err := o.checkLimit(Max); err != nil {
		return nil, err
	}
	if err := checkMemory(o.Count, layout.Size()); err != nil {
		return nil, err
	}
	boards := make([]board.Board, 0, o.Count)
	for _, number := range draw(o.Seed, o.Count+len(o.Exclude), population) {
		b := frame.Board(first + number)
		if o.Unsolvable {
			b = twin(b)
		}
		if len(boards) < o.Count && !o.Exclude[b] {
			boards = append(boards, b)
		}
	}
	return boards, o.checkPopulation(uint64(len(boards)))
}

func byShuffling(ctx context.Context, goal board.Board, o Options) ([]board.Board, error) {
	if err := o.checkLimit(scaled(Max, goal.Size())); err != nil {
		return nil, err
	}
	if err := checkMemory(o.Count, goal.Size()); err != nil {
		return nil, err
	}
	puzzle, dice, tiles := board.NewPuzzle(goal), newDice(o.Seed, 0), goal.Size().BlankFirst().Tiles()
	boards, drawn := make([]board.Board, 0, o.Count), make(map[board.Board]bool, o.Count)
	for len(boards) < o.Count {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		shuffle(dice, tiles)
		if o.BlankHome {
			tiles[slices.Index(tiles, 0)] = tiles[goal.Blank()]
			tiles[goal.Blank()] = 0
		}
		b, _ := board.New(goal.Size(), tiles...) // the same tiles
		if puzzle.Solvable(b) == o.Unsolvable {
			b = twin(b)
		}
		if !drawn[b] && !o.Exclude[b] {
			drawn[b] = true
			boards = append(boards, b)
		}
	}
	return boards, nil
}

// twin exchanges the first two tiles, which pairs each solvable board with an unsolvable one.
func twin(b board.Board) board.Board {
	switch b.Blank() {
	case 0:
		return b.Swap(1, 2)
	case 1:
		return b.Swap(0, 2)
	}
	return b.Swap(0, 1)
}
