package large

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// anyBoard returns one of all boards of a size.
func anyBoard(rng *rand.Rand, rows, columns int) board.Board {
	return must(board.New(must(board.NewSize(rows, columns)), rng.Perm(rows*columns)...))
}

// shuffled returns one of all boards that can reach the goal.
func shuffled(rng *rand.Rand, goal board.Board) board.Board {
	return board.NewPuzzle(goal).Shuffle(rng)
}

// replay fails the test unless the moves are legal and lead from start to goal.
func replay(t testing.TB, start, goal board.Board, moves board.Moves) {
	t.Helper()
	tiles, rows, columns := start.Tiles(), start.Size().Rows(), start.Size().Columns()
	row, column := start.Blank()/columns, start.Blank()%columns
	for i, m := range moves {
		from := row*columns + column
		switch m {
		case board.Up:
			row--
		case board.Down:
			row++
		case board.Left:
			column--
		case board.Right:
			column++
		}
		if row < 0 || row == rows || column < 0 || column == columns {
			t.Fatalf("%v to %v: move %d leaves the board", start, goal, i)
		}
		tiles[from], tiles[row*columns+column] = tiles[row*columns+column], 0
	}
	if !slices.Equal(tiles, goal.Tiles()) {
		t.Fatalf("%v to %v: the moves end at %v", start, goal, tiles)
	}
}

func TestConstructionSolvesEveryShapeAndGoal(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		rows, columns := 2+rng.IntN(4), 2+rng.IntN(9)
		if rng.IntN(2) == 0 {
			rows, columns = columns, rows
		}
		goal := anyBoard(rng, rows, columns)
		start := shuffled(rng, goal)
		moves, bound, err := Solve(t.Context(), start, goal, 0)
		if err != nil || bound > len(moves) || (len(moves)-bound)%2 != 0 {
			t.Fatalf("%v to %v: %d moves, bound %d, %v", start, goal, len(moves), bound, err)
		}
		replay(t, start, goal, moves)
	}
}

func TestEveryEffortSolvesEveryShapeAndGoal(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 60 {
		goal := anyBoard(rng, 2+rng.IntN(4), 2+rng.IntN(9))
		start := shuffled(rng, goal)
		moves, _, _ := Solve(t.Context(), start, goal, 1)
		replay(t, start, goal, moves)
	}
}
