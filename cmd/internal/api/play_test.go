package api

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

func TestPlay(t *testing.T) {
	a := open(t, Options{})
	for _, c := range []struct{ body, want string }{
		{`{"board": "123456078", "moves": "R2"}`, `"board":"1 2 3/4 5 6/7 8 0","goal"`},
		{`{"board": "123456078", "moves": "R2"}`, `"turns":[{"move":"R","tile":7,"board":"1 2 3/4 5 6/7 0 8","cell":7},{"move":"R","tile":8,`},
		{`{"board": "123456078", "moves": "RR", "metric": "multi-tile"}`, `"turns":[{"move":"R2","tile":8,"board":"1 2 3/4 5 6/7 8 0","cell":8}]`},
		{`{"board": "` + hard5x5 + `", "moves": "D"}`, `"turns":[{"move":"D","tile":20,"cell":5}]`},
		{`{"board": "1 2 3/0 4 5"}`, `"slides":[{"move":"U","tile":1,"board":"0 2 3/1 4 5","cell":0},` +
			`{"move":"R","tile":4,"board":"1 2 3/4 0 5","cell":4},{"move":"R2","tile":5,"board":"1 2 3/4 5 0","cell":5}]`},
		{`{"board": "123456078"}`, `"plan":null`},
		{`{"board": "123456078", "moves": "R", "solution": "RR"}`, `"plan":[{"move":"R","tile":8,"cell":8}]`},
		{`{"board": "123456078", "moves": "R2", "solution": "RR"}`, `"plan":[]`},
		{`{"board": "123456078", "moves": "U2", "solution": "UDRR", "metric": "multi-tile"}`,
			`"plan":[{"move":"D2","tile":4,"cell":6},{"move":"R2","tile":8,"cell":8}]`},
		{`{"board": "123456078", "solution": "R"}`, "does not reach the goal"},
		{`{"board": "123450", "size": "3x2"}`, `"size":"3x2"`},
		{`{"board": "123456780", "size": "3x2"}`, `"size":"3x3"`},
		{`{"board": "123450", "goal": "1 2 3/4 0 5", "size": "3x3"}`, `"size":"2x3"`},
		{`{"shuffle": true, "goal": "1 2 3/4 0 5", "size": "3x3"}`, `"size":"2x3"`},

		{`{}`, "board: it is missing"},
		{`{"board": "1230", "shuffle": true}`, "not both"},
		{`{"board": "1230", "moves": "LL"}`, "moves: move 2, L, leaves the board"},
		{`{"board": "1230", "moves": "` + strings.Repeat("LR", maxMoves) + `"}`, "the limit is 100000"},
		{`{"shuffle": true, "size": "11x2"}`, "the limit is 10x10"},
		{`{"board": "1 2 3 4 4 0", "size": "2x3"}`, `Tile 4 is repeated`},
		{`{"board": "123456770", "size": "2x3"}`, `Tile 7 is repeated`},
		{`{"board": "1 2 3 4 5 6 7 8 9 9 11 0", "size": "3x4"}`, `Tile 9 is repeated`},
		{`{"board": "1 2 3 4 5 6 7 8 9 11 0", "size": "3x4"}`, "a 3x4 board has 12; tile 10 is missing"},
		{`{"board": "1 2 3 4 5 6 7 8 9 10 11 0", "size": "3x3"}`, "12 cells could be 3x4 or 4x3"},
		{`{"shuffle": true, "goal": "1 2 3 4 4 0", "size": "2x3"}`, "tile 4 is repeated; tile 5"},
		{`{"board": "123456780", "goal": "1 2/3 0"}`, "the board is 3x3 and the goal 2x2"},
	} {
		if got := string(ask(a, "play", c.body).Body); !strings.Contains(got, c.want) {
			t.Errorf("%.100s: got %s, want %s", c.body, got, c.want)
		}
	}
}

func TestAShuffleIsSolvableAndNotSolved(t *testing.T) {
	a, seen := open(t, Options{}), map[board.Board]bool{}
	for range 500 {
		game := decode[struct{ Board, Goal board.Board }](t, a, "play", `{"shuffle": true, "size": "2x2"}`)
		seen[game.Board] = true
		if game.Board == game.Goal || !board.NewPuzzle(game.Goal).Solvable(game.Board) {
			t.Fatalf("drew %v", game.Board)
		}
	}
	if len(seen) != 11 {
		t.Errorf("drew %d of the 11 boards", len(seen))
	}
}

func TestOptionsAreWhatWorks(t *testing.T) {
	a := open(t, Options{})
	sizes := decode[offer](t, a, "options", "").Sizes
	if len(sizes) != 81 {
		t.Errorf("%d sizes are on offer", len(sizes))
	}
	for _, size := range sizes {
		o := decode[offer](t, a, fmt.Sprint("options?size=", size), "")
		game := decode[struct{ Slides []move }](t, a, "play", fmt.Sprintf(`{"board": "%v"}`, size.Standard()))
		near := strings.ReplaceAll(game.Slides[0].Board.String(), " ", "+")
		for target, offered := range map[string]bool{
			"solve?board=" + near:                   true,
			"solve?metric=multi-tile&board=" + near: slices.Contains(o.Metrics, board.MultiTile),
			fmt.Sprint("stats?size=", size):         o.Stats,
		} {
			if reply := ask(a, target, ""); offered != (reply.Kind == "") {
				t.Errorf("%s gets %q, but its being on offer is %t", target, reply.Kind, offered)
			}
		}
	}
}
