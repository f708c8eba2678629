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
		if items[i] = m.String(); inWords {
			items[i] = words.Replace(items[i])
		}
		items[i] = fmt.Sprintf(format, i+1, items[i])
	}
	return pick(t, "Solution:\n", "**Moves:**\n", "The path is:\n") + strings.Join(items, gap)
}

// The rule: true claims pass in any order and among any statistics, and one false claim fails them all.
func TestAnAnswerPassesJustIfAllItsClaimsAreTrue(t *testing.T) {
	size := standard.Goal().Size()
	rapid.Check(t, func(t *rapid.T) {
		b := size.Unrank(rapid.Uint64Range(0, size.Count()-1).Draw(t, "rank"))
		moves, err := standard.Solve(b)
		if err == nil && len(moves) < 2 {
			return
		}
		aCount := func(n int) string {
			return fmt.Sprintf(pick(t, "%d moves", "Length: %d", "Solved in %d steps.", `{"distance": %d}`), n)
		}
		unsolvable := pick(t, "unsolvable", "No solution exists.", `{"solvable": false}`, "-1")
		truths, lies := []string{unsolvable, "The puzzle cannot be solved."}, []string{aCount(12), "Solvable: yes", statePath(t, board.Moves{board.Up, board.Down})}
		if err == nil {
			wrong := slices.Clone(moves)
			at := rapid.IntRange(0, len(wrong)-1).Draw(t, "wrong move")
			wrong[at] = wrong[at].Opposite()
			truths = []string{statePath(t, moves), aCount(len(moves)), statePath(t, moves), steps(b, moves)}
			lies = []string{statePath(t, wrong), aCount(len(moves) + pick(t, -2, -1, 1, 2)), unsolvable, "Solvable: no"}
		}
		parts := rapid.Permutation(truths).Draw(t, "truths")[:rapid.IntRange(1, len(truths)).Draw(t, "how many")]
		insert := func(part string) { parts = slices.Insert(parts, rapid.IntRange(0, len(parts)).Draw(t, "at"), part) }
		for range rapid.IntRange(0, 3).Draw(t, "noise") {
			insert(pick(t, "Nodes expanded: 1234", "Time: 0.25 s", "Welcome to my program!", "----------", ""))
		}
		if r := must(validate.Grader{}.Grade(t.Context(), standard, b, strings.Join(parts, "\n"))); !r.Passed {
			t.Fatalf("%q is %s: %s", r.Answer, r.Verdict, r.Detail)
		}
		insert(pick(t, lies...))
		if r := must(validate.Grader{AllowSuboptimal: true}.Grade(t.Context(), standard, b, strings.Join(parts, "\n"))); r.Passed {
			t.Fatalf("%q passed", r.Answer)
		}
	})
}

func FuzzGrade(f *testing.F) {
	for _, text := range slices.Concat([]string{"RR", "R2 1. up", "[7, 8]", "123456708 123456780"}, rightPaths, rightCounts, rightlyUnsolvable) {
		f.Add(onTheWay.Replace(text), uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, notation uint8) {
		grader, passes := validate.Grader{Notation: board.Notation(notation % 3)}, 0
		for start, length := range map[string]int{fiveAway: 5, "123084765": 1, "213804765": -1} {
			r := must(grader.Grade(t.Context(), spiral, board.MustParse(start), text))
			if new(validate.Summary).Add(r); r.Passed && r.Length != length || r.Passed != (r.Detail == "") || strings.ContainsAny(r.Detail, "\n\x1b") {
				t.Errorf("%q for %s: %+v", text, start, r)
			}
			if !r.Passed {
				continue
			}
			passes++
			if grader.Notation != board.NumberNotation && must(grader.Grade(t.Context(), spiral, r.Board, text+"\n.\nIt takes 8 moves.")).Passed {
				t.Errorf("%q for %s passes with a false count", text, start)
			}
		}
		if passes > 1 {
			t.Errorf("%q passes for boards at different distances", text)
		}
	})
}
