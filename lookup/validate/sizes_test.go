package validate_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// solverOf returns a solver for the standard goal that only constructs, past 16 cells.
func solverOf(size string, metric board.Metric) *lookup.Solver {
	solver := must(lookup.NewSolver(must(board.ParseSize(size)).Standard(), &lookup.SolverOptions{Frugal: true}))
	return must(must(solver.WithEffort(0)).WithMetric(metric))
}

func shuffled(solver *lookup.Solver, seed uint64) board.Board {
	return board.NewPuzzle(solver.Goal()).Shuffle(rand.New(rand.NewPCG(seed, 0)))
}

func TestAnOptimumThatIsOnlyBounded(t *testing.T) {
	solver := solverOf("12x12", board.SingleTile)
	b := shuffled(solver, 1)
	ours := must(solver.Solve(t.Context(), b))
	moves, n := ours.Moves.String(), strconv.Itoa
	var summary validate.Summary
	earlier := must(validate.Grader{}.Fail(t.Context(), solver, b, "", validate.Crash, "it died"))
	for answer, want := range map[string]validate.Verdict{
		moves: validate.Unproved, n(ours.Length): validate.Unproved, n(ours.LowerBound): validate.Unproved,
		moves + "LR": validate.Suboptimal, n(ours.Length + 2): validate.Suboptimal,
		n(ours.LowerBound - 2): validate.WrongDistance, n(ours.Length - 1): validate.WrongDistance, n(ours.Length + 1): validate.WrongDistance,
		moves + "R": validate.IllegalMove, moves + "L": validate.WrongEnd, "unsolvable": validate.WrongSolvability,
	} {
		r := must(validate.Grader{}.Grade(t.Context(), solver, b, answer))
		if r.Verdict != want || r.Passed != (answer == moves) || r.Distance != -1 || !r.Solvable() ||
			r.LowerBound != ours.LowerBound || r.UpperBound != ours.Length || len(r.Detail) > 120 {
			t.Errorf("%.20s: %s from %d to %d (%.200s), want %s", answer, r.Verdict, r.LowerBound, r.UpperBound, r.Detail, want)
		}
		if again := must(validate.Grader{}.Regrade(t.Context(), earlier, answer)); !reflect.DeepEqual(again, r) {
			t.Errorf("%.20s: regraded as %s (%s)", answer, again.Verdict, again.Detail)
		}
		summary.Add(r)
		earlier = r
	}
	summary.Add(must(validate.Grader{}.Grade(t.Context(), solver, solver.Goal().Swap(0, 1), "2")))
	summary.Add(must(validate.Grader{}.Grade(t.Context(), solver, solver.Goal(), "0")))
	want := []validate.Tally{{Total: 1, Passed: 1}, {Distance: ours.LowerBound / 100 * 100, Total: 11, Passed: 1, Unproved: true}, {Distance: -1, Total: 1}}
	if got := summary.ByDistance(); !slices.Equal(got, want) || summary.SmallestFailure.Board != b || len(summary.String()) > 500 {
		t.Errorf("%v, want %v\n%v", got, want, &summary)
	}
	byNumber := board.NumberNotation.Format(b, ours.Moves)
	for _, answer := range []string{byNumber, "Solution: " + byNumber} {
		r := must(validate.Grader{Notation: board.NumberNotation}.Grade(t.Context(), solver, b, answer))
		if r.Verdict != validate.Unproved {
			t.Errorf("%.20s: %s (%s)", answer, r.Verdict, r.Detail)
		}
	}
}

func TestAnAnswerThatMeetsTheLowerBoundIsItsOwnProof(t *testing.T) {
	solver := solverOf("20x20", board.SingleTile)
	// Along every other row and back, so that no tile moves twice.
	away := must(board.ParseMoves(strings.Repeat("L19UR19U", 9)))
	b, _ := away.Play(solver.Goal())
	r := must(validate.Grader{}.Grade(t.Context(), solver, b, strings.Repeat("DL19DR19", 9)))
	if r.Verdict != validate.Correct || r.Distance != len(away) {
		t.Errorf("%s, at %d: %s", r.Verdict, r.Distance, r.Detail)
	}
}

func TestTheFirstWastedMoveIsFound(t *testing.T) {
	for _, solver := range []*lookup.Solver{solverOf("3x3", board.SingleTile), solverOf("3x3", board.MultiTile), solverOf("4x4", board.SingleTile)} {
		metric := solver.Metric()
		b := must(solver.Sample(t.Context(), lookup.SampleOptions{Count: 1, Distance: &lookup.Range{Min: 12, Max: 12}}))[0]
		optimal := must(solver.Solve(t.Context(), b)).Moves
		for rest := optimal; len(rest) > 0; {
			_, rest = metric.Cut(rest)
			done := optimal[:len(optimal)-len(rest)]
			back := slices.Clone(done)
			slices.Reverse(back)
			for i := range back {
				back[i] = back[i].Opposite()
			}
			r := must(validate.Grader{}.Grade(t.Context(), solver, b, slices.Concat(done, back, optimal).String()))
			if r.Verdict != validate.Suboptimal || r.Wasted != metric.Length(done)+1 {
				t.Errorf("%v, %v: %s", metric, r.Answer, r.Detail)
			}
		}
	}
}

func TestMultiTileAnswersAreCountedInRuns(t *testing.T) {
	solver := solverOf("3x3", board.MultiTile)
	for _, c := range []struct {
		notation board.Notation
		want     string // the verdict, length and illegal step
		answers  []string
	}{
		{board.BlankNotation, "correct 1 0", []string{"R2", "RR", "1", "right, right (1 move)", "123456708 123456780", "Slide tile 8 left"}},
		{board.BlankNotation, "suboptimal 2 0", []string{"2"}},
		{board.BlankNotation, "suboptimal 3 0", []string{"RLRR"}},
		{board.BlankNotation, "wrong-distance 0 0", []string{"0"}},
		{board.BlankNotation, "illegal-move 1 1", []string{"R3"}},
		{board.BlankNotation, "illegal-move 3 2", []string{"R2DL"}},
		{board.NumberNotation, "correct 1 0", []string{"8", "7 8"}},
		{board.NumberNotation, "illegal-move 1 1", []string{"5"}},
	} {
		for _, answer := range c.answers {
			r := must(validate.Grader{Notation: c.notation}.Grade(t.Context(), solver, board.MustParse("123456078"), answer))
			if got := fmt.Sprint(r.Verdict, " ", r.Length, r.Step); got != c.want {
				t.Errorf("%q: %s (%s), want %s", answer, got, r.Detail, c.want)
			}
		}
	}
}

func hintsOn(t *testing.T, truth *lookup.Solver, solve func(board.Board) string) string {
	cases := must(validate.Cases(t.Context(), truth, validate.CaseOptions{Count: 40}))
	return fmt.Sprint(must(validate.Grader{}.Solver(t.Context(), truth, slices.Values(cases), solve)).Hints())
}

func TestTheOtherMetricIsNamed(t *testing.T) {
	single, multi := solverOf("3x3", board.SingleTile), solverOf("3x3", board.MultiTile)
	for _, pair := range [][2]*lookup.Solver{{single, multi}, {multi, single}} {
		for format, want := range map[string]string{
			"%[1]v": "--metric " + pair[1].Metric().String(), "%[2]d": "--metric " + pair[1].Metric().String(), "%[1]vUDUD": "[]",
		} {
			got := hintsOn(t, pair[0], func(b board.Board) string {
				answer, err := pair[1].Solve(t.Context(), b)
				if err != nil {
					return "unsolvable"
				}
				return fmt.Sprintf(format, answer.Moves, answer.Length)
			})
			if !strings.Contains(got, want) {
				t.Errorf("%q graded in %v: %s, want %s", format, pair[0].Metric(), got, want)
			}
		}
	}
}
