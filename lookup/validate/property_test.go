package validate_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// TestMain seeds the property tests, unless a flag says otherwise.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "choice") }

// statePath words a path in one of many ways, each of which says where it begins.
func statePath(t *rapid.T, moves board.Moves) string {
	words := strings.NewReplacer("U", "up", "D", "down", "L", "left", "R", "right")
	format, gap := pick(t, "%[2]s", "'%[2]s'", "%d. %s", "Step %d: %s", "- move %[2]s"), pick(t, ", ", "\n", " -> ")
	if strings.ContainsAny(format[3:], ".: ") {
		gap = "\n"
	}
	inWords := rapid.Bool().Draw(t, "in words")
	items := make([]string, len(moves))
	for i, m := range moves {
		items[i] = m.String()
		if inWords {
			items[i] = words.Replace(items[i])
		}
		items[i] = fmt.Sprintf(format, i+1, items[i])
	}
	return pick(t, "Solution:\n", "**Moves:**\n", "The path is:\n") + strings.Join(items, gap)
}

// prose is text that states nothing, and that a careless reader might take for a statement.
var prose = []string{
	"Nodes expanded: 1234", "Time: 0.25 s", "Welcome to my program!", "----------", "", "Time limit: 10 s", "Cost: 77", "Depth: 3", "None", "Nodes so far: 3",
	"Iterative deepening, depth limit 2", "No cache was used.", "Let me break this down step by step.", "The blank ends up in the bottom right corner.",
	"(U = up, D = down, L = left, R = right)", "Move order: UDLR", "Legal moves: U, L", "Manhattan distance: 9", "Maybe there is a shorter way.", "Right. Let me see.",
	"If the parities differ, a board is unsolvable.", "Tile 3 needs 4 moves.", "Error: Network is unreachable", "Seed: 8", "All right!", "Not bad for 3 seconds",
}

// aPath draws a solvable board and a path from it: optimal, too long, cut short or with a wrong move.
func aPath(t *rapid.T) (b board.Board, path, optimal board.Moves) {
	size := standard.Goal().Size()
	for len(optimal) < 3 {
		b = size.Unrank(rapid.Uint64Range(0, size.Count()-1).Draw(t, "rank"))
		optimal, _ = standard.Solve(b)
	}
	path = slices.Clone(optimal)
	switch at := rapid.IntRange(1, len(path)-1).Draw(t, "at"); pick(t, "optimal", "long", "short", "wrong") {
	case "long":
		path = slices.Insert(path, at, path[at], path[at].Opposite())
	case "short":
		path = path[:len(path)-1]
	case "wrong":
		path[at] = path[at].Opposite()
	}
	return b, path, optimal
}

// around puts some lines before and after a text.
func around(t *rapid.T, text string, lines []string) string {
	some := rapid.SliceOfN(rapid.SampledFrom(lines), 0, 4)
	return strings.Join(slices.Concat(some.Draw(t, "before"), []string{text}, some.Draw(t, "after")), "\n")
}

func TestProseNeverChangesThePathsVerdict(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, path, _ := aPath(t)
		wordings := []string{path.String(), "Moves: " + path.String(), statePath(t, path)}
		if _, played := path.Play(b); played == len(path) {
			wordings = append(wordings, steps(b, path))
		}
		want := must(validate.Grader{}.Grade(t.Context(), standard, b, path.String()))
		got := must(validate.Grader{}.Grade(t.Context(), standard, b, around(t, pick(t, wordings...), prose)))
		if got.Verdict != want.Verdict || got.Length != want.Length || got.Step != want.Step || got.End != want.End {
			t.Fatalf("%q is %s (%s), but its path is %s", got.Answer, got.Verdict, got.Detail, want.Verdict)
		}
	})
}

func TestOnlyALaterAnswerSavesAWrongPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b, path, optimal := aPath(t)
		if slices.Equal(path, optimal) {
			return
		}
		truths := []string{
			"Solution: " + optimal.String(), "A*: " + optimal.String(), steps(b, optimal), "Final state: 123456780", "Solved!",
			fmt.Sprint(len(optimal)), fmt.Sprint("Cost: ", len(optimal)), fmt.Sprint("Solved in ", len(optimal), " moves."),
		}
		text := around(t, pick(t, "Moves: "+path.String(), statePath(t, path)), slices.Concat(prose, truths, truths))
		if r := must(validate.Grader{}.Grade(t.Context(), standard, b, text)); r.Passed {
			t.Fatalf("%q passed", text)
		}
		text += "\n" + fmt.Sprintf(pick(t, "Answer: %v", "**Final answer:** %v", "<answer>%v</answer>", `\boxed{%v}`), optimal)
		if r := must(validate.Grader{}.Grade(t.Context(), standard, b, text)); !r.Passed {
			t.Fatalf("%q is %s: %s", text, r.Verdict, r.Detail)
		}
	})
}

func TestWhatANotationWritesIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		metric, notation := pick(t, board.SingleTile, board.MultiTile), pick(t, board.Notations()...)
		solver := solverOf(pick(t, "2x2", "2x3", "3x3", "4x2"), metric)
		b := shuffled(solver, rapid.Uint64().Draw(t, "seed"))
		moves := must(solver.Solve(t.Context(), b)).Moves
		text := string(metric.Append(nil, notation, b, moves))
		if parsed, err := notation.Parse(b, text); err != nil || !slices.Equal(parsed, moves) {
			t.Fatalf("%q parses as %v, %v", text, parsed, err)
		}
		g := validate.Grader{Notation: notation, Strict: rapid.Bool().Draw(t, "strict")}
		if !g.Strict {
			text = fmt.Sprintf(pick(t, "%s", "Solution: %s\nNodes: 3", `{"path": "%s", "cost": 1}`), text)
		}
		if r := must(g.Grade(t.Context(), solver, b, text)); r.Verdict != validate.Correct || r.IsCount() {
			t.Fatalf("%q for %v is %s: %s", text, b, r.Verdict, r.Detail)
		}
	})
}

func TestPlainAnswersAllocateNothing(t *testing.T) {
	b, solver := board.MustParse("724506831"), standard.Solver()
	for answer, start := range map[string]board.Board{must(standard.Solve(b)).String() + "\n": b, "20": b, "unsolvable": b.Swap(0, 1)} {
		var summary validate.Summary
		grade := func() { summary.Add(must(validate.Grader{}.Grade(t.Context(), solver, start, answer))) }
		for range 200 { // after which no hint is looked for
			grade()
		}
		if allocations := testing.AllocsPerRun(100, grade); allocations > 0 || !summary.OK() {
			t.Errorf("%q: %v allocations, %v", answer, allocations, &summary)
		}
	}
}

func FuzzGrade(f *testing.F) {
	for _, text := range slices.Concat([]string{"RR", "R2 1. up", "[7, 8]", "123456708 123456780"}, rightPaths, rightCounts, rightlyUnsolvable) {
		f.Add(onTheWay.Replace(text), uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, notation uint8) {
		grader, passes := validate.Grader{Notation: board.Notation(notation % 4)}, 0
		for start, length := range map[string]int{fiveAway: 5, "123084765": 1, "213804765": -1} {
			r := must(grader.Grade(t.Context(), spiral, board.MustParse(start), text))
			new(validate.Summary).Add(r)
			if r.Passed && r.Length != length || r.Passed != (r.Detail == "") || strings.ContainsAny(r.Detail, "\n\x1b") {
				t.Errorf("%q for %s: %+v", text, start, r)
			}
			if r.Passed {
				passes++
			}
		}
		if passes > 1 {
			t.Errorf("%q passes for boards at different distances", text)
		}
	})
}
