package record

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// Scrambled returns the board that some moves reach from the goal, and their reverse, which solves it.
func Scrambled(goal board.Board, notation board.Notation, text string) (b board.Board, known board.Moves, err error) {
	moves, err := notation.Parse(goal, text)
	if err != nil {
		return b, nil, err
	}
	b, _ = moves.Play(goal)
	return b, reversed(moves), nil
}

// SolvedBy returns the board that some moves solve, and those moves.
func SolvedBy(goal board.Board, metric board.Metric, notation board.Notation, text string) (b board.Board, known board.Moves, err error) {
	switch {
	case notation == board.CellNotation, notation == board.NumberNotation && metric == board.MultiTile:
		return b, nil, fmt.Errorf("%v moves in %v notation do not say where the blank began: write them as directions", metric, notation)
	case notation == board.NumberNotation: // the same tiles in reverse take a solution back
		tiles := strings.Fields(strings.ReplaceAll(text, ",", " "))
		slices.Reverse(tiles)
		b, known, err = Scrambled(goal, notation, strings.Join(tiles, " "))
		if err != nil || len(known) != len(tiles) {
			return b, nil, errors.New("no board is solved by sliding these tiles one at a time")
		}
		return b, known, nil
	}
	if known, err = board.ParseMoves(text); err != nil {
		return b, nil, err
	}
	for i := 0; i < len(known) && notation == board.TileNotation; i++ {
		known[i] = known[i].Opposite()
	}
	b, played := reversed(known).Play(goal)
	if played < len(known) {
		return b, nil, fmt.Errorf("no board is solved by these moves: for them to end at the goal, move %d would begin off the board", len(known)-played)
	}
	return b, known, nil
}

// reversed returns the moves that take these back.
func reversed(moves board.Moves) board.Moves {
	back := make(board.Moves, 0, len(moves))
	for _, m := range slices.Backward(moves) {
		back = append(back, m.Opposite())
	}
	return back
}
