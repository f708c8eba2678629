package dense_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

var sizes = []string{"2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "2x5", "5x2", "2x6", "6x2", "3x4", "4x3"}

// forRandomBoards checks a property on seeded pairs of a goal and a board.
func forRandomBoards(t *testing.T, property func(goal, b board.Board) bool) {
	t.Helper()
	pairs := rapid.Custom(func(t *rapid.T) [2]board.Board {
		size, _ := board.ParseSize(rapid.SampledFrom(sizes).Draw(t, "size"))
		order := rapid.Permutation(size.BlankFirst().Tiles())
		goal, _ := board.New(size, order.Draw(t, "goal")...)
		b, _ := board.New(size, order.Draw(t, "board")...)
		return [2]board.Board{goal, b}
	})
	for seed := range 10000 {
		if pair := pairs.Example(seed); !property(pair[0], pair[1]) {
			t.Fatalf("fails for goal %v and board %v", pair[0], pair[1])
		}
	}
}

func TestIndexIsABijectionOnSolvableBoards(t *testing.T) {
	forRandomBoards(t, func(goal, b board.Board) bool {
		f := dense.NewFrame(goal)
		index, solvable := f.Index(b)
		return solvable == board.NewPuzzle(goal).Solvable(b) && index < f.Layout().Len() &&
			(f.Board(index) == b) == solvable && f.Board(f.Layout().Goal()) == goal
	})
}

func TestStepAgreesWithTheRules(t *testing.T) {
	forRandomBoards(t, func(goal, b board.Board) bool {
		f := dense.NewFrame(goal)
		l := f.Layout()
		index, _ := f.Index(b)
		for d := range dense.Directions {
			want, legal := f.Board(index).Move(f.Move(d))
			next, ok := l.Step(index, d)
			run := l.Run(int(index/l.PerCell()), d)
			if ok != legal || ok != (run > 0) {
				return false
			}
			if !ok {
				continue
			}
			if first, _ := l.Step(index-index%run, d); f.Board(next) != want || first+index%run != next {
				return false
			}
		}
		return true
	})
}

func TestRenamingTilesKeepsTheIndex(t *testing.T) {
	forRandomBoards(t, func(goal, b board.Board) bool {
		rename := func(b board.Board) board.Board {
			tiles := b.Tiles()
			for i, tile := range tiles {
				if tile != 0 {
					tiles[i] = tile%(len(tiles)-1) + 1
				}
			}
			renamed, _ := board.New(b.Size(), tiles...)
			return renamed
		}
		before, _ := dense.NewFrame(goal).Index(b)
		after, _ := dense.NewFrame(rename(goal)).Index(rename(b))
		return before == after
	})
}

func TestOnlyTwelveCellsHaveAFrame(t *testing.T) {
	for _, text := range []string{"2x7", "4x4", "128x128"} {
		size, _ := board.ParseSize(text)
		if err := dense.CheckSize(size); !errors.Is(err, board.ErrTooLarge) || dense.NewFrame(size.Standard()) != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
	if dense.NewFrame(board.Board{}) != nil {
		t.Error("the zero Board has a frame")
	}
}

func TestEqualGoalsShareALayout(t *testing.T) {
	layouts := map[*dense.Layout]int{}
	for _, text := range sizes {
		size, _ := board.ParseSize(text)
		for cell := range size.Cells() {
			layouts[dense.NewFrame(size.BlankFirst().Swap(0, cell)).Layout()]++
		}
	}
	want := map[string]int{
		"2x2-blank3": 4, "3x2-blank5": 8, "3x2-blank3": 4, "4x2-blank7": 8, "4x2-blank5": 8,
		"3x3-blank8": 4, "3x3-blank7": 4, "3x3-blank4": 1, "5x2-blank9": 8, "5x2-blank7": 8, "5x2-blank5": 4,
		"6x2-blank11": 8, "6x2-blank9": 8, "6x2-blank7": 8, "4x3-blank11": 8, "4x3-blank10": 4, "4x3-blank8": 8, "4x3-blank7": 4,
	}
	for layout, goals := range layouts {
		if goals != want[layout.String()] {
			t.Errorf("%v serves %d blank cells, want %d", layout, goals, want[layout.String()])
		}
	}
}
