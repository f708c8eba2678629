package board_test

import (
	"encoding/json"
	"errors"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

func sizeOf(text string) board.Size {
	size, _ := board.ParseSize(text)
	return size
}

var allSizes = []string{"2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "2x5", "5x2", "2x6", "6x2", "3x4", "4x3"}

// distances is a plain BFS from the goal.
func distances(goal board.Board) map[board.Board]int {
	found := map[board.Board]int{goal: 0}
	for queue := []board.Board{goal}; len(queue) > 0; queue = queue[1:] {
		for _, next := range queue[0].Neighbours() {
			if _, ok := found[next]; !ok {
				found[next] = found[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return found
}

func TestSizeLimits(t *testing.T) {
	for _, text := range allSizes {
		if got := sizeOf(text).String(); got != text {
			t.Errorf("ParseSize(%q) = %s", text, got)
		}
	}
	for text, tooLarge := range map[string]bool{
		"129x2": true, "2x129": true, "1000x1000": true, "4294967296x4294967296": true, "99999999999999999999x2": true,
		"1x9": false, "3": false, "-3x-3": false, "": false, "3x3x3": false,
	} {
		if _, err := board.ParseSize(text); err == nil || errors.Is(err, board.ErrTooLarge) != tooLarge {
			t.Errorf("ParseSize(%q): %v", text, err)
		}
	}
}

func TestMovesStayOnTheBoard(t *testing.T) {
	steps := map[board.Move][2]int{board.Up: {-1, 0}, board.Down: {1, 0}, board.Left: {0, -1}, board.Right: {0, 1}}
	for _, text := range allSizes {
		size := sizeOf(text)
		for cell := range size.Cells() {
			b := size.BlankFirst().Swap(0, cell)
			for m, step := range steps {
				row, column := cell/size.Columns()+step[0], cell%size.Columns()+step[1]
				legal := row >= 0 && row < size.Rows() && column >= 0 && column < size.Columns()
				next, ok := b.Move(m)
				back, _ := next.Move(m.Opposite())
				if ok != legal || ok && (next.Blank() != row*size.Columns()+column || next.At(next.Blank()) != 0 || back != b) {
					t.Errorf("%v after %v: %v, %t", b, m, next, ok)
				}
			}
			if _, ok := b.Move(board.Move{}); ok {
				t.Errorf("the zero Move moved %v", b)
			}
		}
	}
}

func TestBoardsComeInRankOrder(t *testing.T) {
	var previous []int
	count := uint64(0)
	for rank, b := range sizeOf("2x4").Boards(0) {
		if rank != count || b.Rank() != rank || b.Size().Unrank(rank) != b || slices.Compare(previous, b.Tiles()) >= 0 {
			t.Fatalf("board %d is %v, ranked %d", count, b, b.Rank())
		}
		previous, count = b.Tiles(), count+1
	}
	if count != 40320 {
		t.Errorf("got %d boards", count)
	}
}

func TestNamedGoals(t *testing.T) {
	for _, c := range []struct{ size, name, want string }{
		{"", "standard", "1 2 3/4 5 6/7 8 0"},
		{"3x3", "blank-first", "0 1 2/3 4 5/6 7 8"},
		{"3x3", "Snail", "1 2 3/8 0 4/7 6 5"},
		{"2x2", "blank-last", "1 2/3 0"},
		{"2x3", "spiral", "1 2 3/0 5 4"},
		{"3x4", "spiral", "1 2 3 4/10 11 0 5/9 8 7 6"},
		{"4x3", "spiral", "1 2 3/10 11 4/9 0 5/8 7 6"},
		{"3x2", "102345", "1 0/2 3/4 5"},
	} {
		if got, err := sizeOf(c.size).ParseGoal(c.name); err != nil || got.String() != c.want {
			t.Errorf("%s %s: %v, %v; want %s", c.size, c.name, got, err, c.want)
		}
	}
}

func TestParityDecidesSolvability(t *testing.T) {
	for _, goal := range []string{"1 2/3 0", "1 2 3/0 5 4", "4 1/0 3/5 2", "1 0 2 3/7 6 5 4", "1 2/3 4/5 6/7 0", "123804765"} {
		puzzle := board.NewPuzzle(board.MustParse(goal))
		reachable := distances(puzzle.Goal())
		for _, b := range puzzle.Goal().Size().Boards(0) {
			if _, want := reachable[b]; puzzle.Solvable(b) != want {
				t.Fatalf("%v to %s: solvable is %t", b, goal, !want)
			}
		}
	}
}

func TestHeuristicsAreAdmissibleAndConsistent(t *testing.T) {
	for _, goal := range []string{"123456780", "123804765", "102345678", "1 2 3 4/5 6 7 0", "3 1/0 2/7 6/4 5"} {
		p := board.NewPuzzle(board.MustParse(goal))
		for b, distance := range distances(p.Goal()) {
			weaker := 0
			for i, h := range []func(board.Board) int{p.Misplaced, p.Manhattan, p.LinearConflict} {
				value := h(b)
				if value < weaker || value > distance {
					t.Fatalf("heuristic %d of %v to %s is %d; distance %d", i, b, goal, value, distance)
				}
				for _, next := range b.Neighbours() {
					if value > h(next)+1 {
						t.Fatalf("heuristic %d falls from %d to %d between %v and %v", i, value, h(next), b, next)
					}
				}
				weaker = value
			}
		}
	}
}

func TestKnownEstimates(t *testing.T) {
	for text, want := range map[string][4]int{
		"1 8 2/_ 4 3/7 6 5":         {10, 6, 9, 9},
		"321456780":                 {3, 2, 4, 8}, // three pairs conflict, but two tiles leaving is enough
		"231456780":                 {2, 3, 4, 6},
		"6 5 4 3 2 1/7 8 9 10 11 0": {15, 6, 18, 28},
	} {
		b := board.MustParse(text)
		p := board.NewPuzzle(b.Size().Standard())
		if got := [4]int{b.InversionCount(), p.Misplaced(b), p.Manhattan(b), p.LinearConflict(b)}; got != want {
			t.Errorf("%s: inversions and heuristics %v, want %v", text, got, want)
		}
	}
}

func TestNotations(t *testing.T) {
	start, moves := board.MustParse("283164705"), board.Moves{board.Up, board.Up, board.Left, board.Down, board.Right}
	for notation, want := range map[board.Notation]string{
		board.BlankNotation: "UULDR", board.TileNotation: "DDRUL", board.NumberNotation: "6 8 2 1 8",
	} {
		if got := notation.Format(start, moves); got != want {
			t.Errorf("%v: %q, want %q", notation, got, want)
		}
	}
	if steps := moves.Steps(start); len(steps) != 6 || steps[5].GoalName() != "spiral" {
		t.Errorf("steps: %v", steps)
	}
}

func TestBoardsAreStringsInJSON(t *testing.T) {
	text, err := json.Marshal(board.MustParse("182043765"))
	var back board.Board
	if err != nil || string(text) != `"1 8 2/0 4 3/7 6 5"` || json.Unmarshal(text, &back) != nil || back != board.MustParse("182043765") {
		t.Errorf("got %s (%v), back %v", text, err, back)
	}
}

func TestZeroBoardIsHarmless(t *testing.T) {
	var b board.Board
	if _, ok := b.Move(board.Down); ok || b.String() != "" || b.GoalName() != "" || b.Rank() != 0 || b.Parity() != 0 {
		t.Error("the zero Board behaves like a board")
	}
	if _, err := board.New(board.Size{}); err == nil {
		t.Error("made a board of no size")
	}
}
