package validate_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func tableOf(goal string) *lookup.Table { return must(lookup.New(must(board.Size{}.ParseGoal(goal)))) }

var standard = tableOf("standard")

func TestVerdicts(t *testing.T) {
	blank, tile, number := validate.Grader{}, validate.Grader{Notation: board.TileNotation}, validate.Grader{Notation: board.NumberNotation}
	pattern := validate.Grader{Pattern: regexp.MustCompile(`moves: (.*)`)}
	either := validate.Grader{Pattern: regexp.MustCompile(`moves: (.*)|unsolvable`)}
	for _, c := range []struct {
		grader  validate.Grader
		board   string
		want    string // the verdict, length, illegal step and wasted step
		answers []string
	}{
		{blank, "123456078", "correct 2 0 0", []string{
			"RR", "r r\n", "R2", "['Right', 'RIGHT']", "right -> right", "Right → Right.", "1. Right\n2. Right", "rightright", "2", "2.0", "2 moves",
			"123456078 123456708 123456780", "1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0",
			"Start: 123456078\nGoal: 123456780\nPath:\n123456078\n123456708\n123456780\nFinal: 123456780\nNodes: 4",
			"Enter a board (I print unsolvable if it is): [[1,2,3,4,5,6,7,0,8],[1,2,3,4,5,6,7,8,0]]",
			"123456078\n123456708\n123456780\nSolved 123456078 in 2 moves", "Enter a board (e.g. 724506831):\n123456078\n123456708\n123456780",
			"1 2 3\n4 5 6\n7   8\n\n1 2 3\n4 5 6\n7 8", "\x1b[32mRR\x1b[0m", "1234567\x1b[31m0\x1b[0m8 123456780", "**2**",
			"Moves to the goal:\n123456708\n123456780", "Goal:\n123456708\n123456780", "Start: 123456078\nStep: 123456708\nGoal: 123456780",
		}},
		{blank, "123456708", "correct 1 0 0", []string{
			"Start 123456708 Goal 123456780 Path 123456708 123456780",
			"Initial: 123456708\nFinal: 123456780\nPath:\n123456708\n123456780", "Goal reached!\n123456708\n123456780",
		}},
		// The puzzle, printed back, is no answer.
		{blank, "123456078", "unreadable -1 0 0", []string{"Start: 123456078\nGoal: 123456780", "Goal state\n1 2 3\n4 5 6\n7 8 0"}},
		{blank, "123456708", "unreadable -1 0 0", []string{"Start: 123456708\nGoal: 123456780"}},
		{blank, "123456708", "wrong-end 2 0 1", []string{"Start: 123456708\nGoal: 123456780\nMoves: UU"}},
		{blank, "123456708", "wrong-solvability -1 0 0", []string{"Start: 123456708\nGoal: 123456780\nNo solution found"}},
		{blank, "123456708", "wrong-end 2 0 2", []string{"123456708 123456780 123456708"}},
		{blank, "213456780", "correct -1 0 0", []string{"It isn't solvable.", "Solvable: False", "Solution not found", "**-1**"}},
		{blank, "213456780", "unreadable -1 0 0", []string{
			"Unsolvable: False", "It isn't unsolvable", "not **unsolvable**, 12 moves", "Unsolvable.\nMoves: RR",
			"entered unreachable code", "No solution shorter than 2 exists",
		}},
		{either, "213456780", "correct -1 0 0", []string{"It is unsolvable", "moves: -1"}},
		{either, "123456780", "wrong-solvability -1 0 0", []string{"It is unsolvable"}},
		{blank, "123456780", "correct 0 0 0", []string{"", "[]", `""`, "0", "123456780", "Solved:\n1 2 3\n4 5 6\n7 8 0"}},
		{blank, "234150768", "correct 19 0 0", []string{"ullddrurdllurdruldr"}},
		{blank, "213456780", "correct -1 0 0", []string{"unsolvable", "-1", "No solution possible", "Start 213456780, goal 123456780: not solvable"}},
		{blank, "123456708", "suboptimal 3 0 2", []string{"RLR", "123456708 123456780 123456708 123456780"}},
		{blank, "123456078", "suboptimal 4 0 0", []string{"4"}},
		{blank, "123456078", "wrong-distance 3 0 0", []string{"3"}},
		{blank, "123456078", "wrong-distance 0 0 0", []string{"0"}},
		{blank, "123456078", "illegal-move 3 3 0", []string{"RRR"}},
		{blank, "123456078", "illegal-move 60 1 0", []string{"L20R40"}},
		{blank, "123456078", "illegal-move 1 1 0", []string{"L", "123456078\n123450678", "123456078\n123456780"}},
		{blank, "123456078", "wrong-end 2 0 2", []string{"RU"}},
		{blank, "123456078", "wrong-end 0 0 0", []string{"", "[]"}},
		{blank, "123456078", "wrong-solvability -1 0 0", []string{"unsolvable", "-1"}},
		{blank, "213456780", "wrong-solvability 2 0 0", []string{"UD", "2"}},
		{blank, "123456078", "unreadable -1 0 0", []string{"I would rather not", "7 8", "->", "2.5", "-2", "123456078", "R99999999999999999999", "NaN", "Board 123456078 resists RR", "It is not impossible"}},
		{tile, "123456078", "correct 2 0 0", []string{"LL", "2"}},
		{tile, "123456078", "illegal-move 2 1 0", []string{"RR"}},
		{number, "123456078", "correct 2 0 0", []string{"7 8", "[7, 8]", "7->8", "123456708 123456780"}},
		{number, "123456708", "correct 1 0 0", []string{"8"}},
		{number, "123456708", "illegal-move 1 1 0", []string{"1", "99"}},
		{number, "123456078", "unreadable -1 0 0", []string{"RR"}},
		{pattern, "123456078", "correct 2 0 0", []string{"moves: L\nno, moves: RR\ndone"}},
		{pattern, "123456780", "unreadable -1 0 0", []string{"", "solved"}},
	} {
		for _, answer := range c.answers {
			r := must(c.grader.Grade(t.Context(), standard, board.MustParse(c.board), answer))
			if got := fmt.Sprint(r.Verdict, " ", r.Length, r.Step, r.Wasted); got != c.want || r.Passed != (r.Detail == "") {
				t.Errorf("%q for %s: %s (%s), want %s", answer, c.board, got, r.Detail, c.want)
			}
		}
	}
	r := must(validate.Grader{AllowSuboptimal: true}.Grade(t.Context(), tableOf("spiral"), board.MustParse("763508241"), "26"))
	if r.Verdict != validate.Suboptimal || r.Distance != 24 || r.Passed {
		t.Errorf("26 to the spiral goal: %+v", r)
	}
}

// solver answers as a correct solver for a goal would, in some style.
func solver(goal string, style func(board.Board, board.Moves) string) func(board.Board) string {
	table := tableOf(goal)
	return func(b board.Board) string {
		moves, err := table.Solve(b)
		if err != nil {
			return "unsolvable"
		}
		return style(b, moves)
	}
}

var letters = board.BlankNotation.Format

func steps(b board.Board, moves board.Moves) string {
	return strings.ReplaceAll(fmt.Sprintf("%q", moves.Steps(b)), `" "`, "\n")
}

func count(_ board.Board, moves board.Moves) string { return strconv.Itoa(len(moves)) }

// wrapping returns a BFS solver that lets the blank step between rows.
func wrapping(asCount bool) func(board.Board) string {
	paths := map[board.Board]string{standard.Goal(): ""}
	for queue := []board.Board{standard.Goal()}; len(queue) > 0; queue = queue[1:] {
		for i, step := range []int{-3, 3, -1, 1} {
			if b, to := queue[0], queue[0].Blank()+step; to >= 0 && to < 9 {
				if _, seen := paths[b.Swap(b.Blank(), to)]; !seen {
					paths[b.Swap(b.Blank(), to)] = "DURL"[i:i+1] + paths[b]
					queue = append(queue, b.Swap(b.Blank(), to))
				}
			}
		}
	}
	return func(b board.Board) string {
		if path, ok := paths[b]; !ok {
			return "-1"
		} else if !asCount {
			return path
		}
		return strconv.Itoa(len(paths[b]))
	}
}

func TestHintsNameOnlyWhatExplainsTheRun(t *testing.T) {
	right, tile := solver("standard", letters), solver("standard", board.TileNotation.Format)
	cases := must(validate.Cases(t.Context(), standard, validate.CaseOptions{Count: 200}))
	for i, c := range []struct {
		solve func(board.Board) string
		want  string
	}{
		{tile, "tile-notation.*--notation tile"},
		{solver("standard", board.NumberNotation.Format), `^\[\]$`},
		{solver("blank-first", letters), "other-goal.*--goal blank-first"},
		{solver("blank-first", count), "other-goal.*--goal blank-first"},
		{solver("spiral", letters), "other-goal.*--goal spiral"},
		{solver("876543210", letters), `other-goal.*--goal "8 7 6/5 4 3/2 1 0"`},
		{func(b board.Board) string { return right(b.Swap(1, 3).Swap(2, 6).Swap(5, 7)) }, "column-major"},
		{func(b board.Board) string {
			return strings.NewReplacer("U", "L", "L", "U", "D", "R", "R", "D").Replace(right(b))
		}, "column-major"},
		{func(b board.Board) string { return solver("standard", steps)(b.Swap(1, 3).Swap(2, 6).Swap(5, 7)) }, "column-major"},
		{func(b board.Board) string { return "Goal: 123804765\n" + solver("spiral", steps)(b) }, "other-goal.*--goal spiral"},
		{wrapping(false), "row-wrap"},
		{wrapping(true), "row-wrap"},
		{func(board.Board) string { return "unsolvable" }, `^\[\]$`},
		{func(board.Board) string { return "" }, `^\[\]$`},
		{func(board.Board) string { panic("oops") }, `^\[\]$`},
		{solver("standard", func(_ board.Board, m board.Moves) string { return m[:max(len(m)-1, 0)].String() }), `^\[\]$`},
		{solver("standard", func(_ board.Board, m board.Moves) string { return m.String() + "UD" }), `^\[\]$`},
		{solver("standard", func(_ board.Board, m board.Moves) string { return strconv.Itoa(len(m) + 1) }), `^\[\]$`},
		{func(b board.Board) string { return []func(board.Board) string{right, tile}[b.Rank()%2](b) }, `^\[\]$`},
	} {
		summary := must(validate.Grader{}.Solver(t.Context(), standard, slices.Values(cases), c.solve))
		if got := fmt.Sprint(summary.Hints()); summary.OK() || !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("solver %d: %v; want %s", i, summary, c.want)
		}
	}
}

func TestSummary(t *testing.T) {
	var summary validate.Summary
	if summary.OK() {
		t.Error("a run of nothing passed")
	}
	for _, c := range [][2]string{{"213456780", "R"}, {"867254301", "R"}, {"123456078", "R"}, {"123456078", "RR"}, {"123405786", "U"}} {
		summary.Add(must(validate.Grader{}.Grade(t.Context(), standard, board.MustParse(c[0]), c[1])))
	}
	got := fmt.Sprint(summary.ByDistance(), summary.SmallestFailure.Board)
	if got != "[{2 3 1 false} {31 1 0 false} {-1 1 0 false}] 1 2 3/4 5 6/0 7 8" {
		t.Error(got)
	}
}

func TestCasesCoverEveryDistance(t *testing.T) {
	for _, c := range []struct {
		goal    string
		options validate.CaseOptions
		want    string // boards, distances, unsolvable
	}{
		{"standard", validate.CaseOptions{Count: 200}, "200 32 10"},
		{"standard", validate.CaseOptions{Count: 5, SolvableOnly: true}, "5 5 0"},
		{"standard", validate.CaseOptions{Count: 1}, "1 1 0"},
		{"1 2/3 0", validate.CaseOptions{Count: 200}, "24 7 12"},
	} {
		table, boards, distances, unsolvable := tableOf(c.goal), map[board.Board]bool{}, map[int]bool{}, 0
		for _, b := range must(validate.Cases(t.Context(), table, c.options)) {
			boards[b] = true
			if distance, err := table.Distance(b); err == nil {
				distances[distance] = true
			} else {
				unsolvable++
			}
		}
		if got := fmt.Sprint(len(boards), len(distances), unsolvable); got != c.want || !distances[0] {
			t.Errorf("%+v: %s, want %s", c.options, got, c.want)
		}
	}
}
