package lookup_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// Users keep seeds, so these boards must never change.
func TestSeedsArePinned(t *testing.T) {
	for _, c := range []struct {
		goal    board.Board
		options lookup.SampleOptions
		want    string
	}{
		{standard.Goal(), lookup.SampleOptions{Count: 2, Seed: 1}, "[4 0 1/7 6 8/2 5 3 7 0 3/1 2 6/8 4 5]"},
		{standard.Goal(), lookup.SampleOptions{Count: 2, Seed: 1, Unsolvable: true}, "[1 0 4/7 6 8/2 5 3 3 0 7/1 2 6/8 4 5]"},
		{standard.Goal(), lookup.SampleOptions{Count: 2, Seed: 7, Distance: &lookup.Range{Min: 18, Max: 24}}, "[7 2 4/6 0 8/1 5 3 5 1 0/8 3 6/2 4 7]"},
		{goalOf("2x5", "spiral"), lookup.SampleOptions{Count: 2, Seed: 1 << 63, Distance: &lookup.Range{Min: 9, Max: 9}}, "[3 1 8 4 5/2 0 9 7 6 2 3 7 8 5/1 0 9 4 6]"},
	} {
		if got := fmt.Sprint(must(must(lookup.New(c.goal)).Solver().Sample(t.Context(), c.options))); got != c.want {
			t.Errorf("%s: got %s", c.want, got)
		}
	}
}

func TestAWholePopulationIsDrawnOnceEach(t *testing.T) {
	table := must(lookup.New(goalOf("2x4", "blank-first")))
	for _, options := range []lookup.SampleOptions{
		{Count: 20160}, {Count: 20160, Unsolvable: true}, {Count: 85 + 119, Distance: &lookup.Range{Min: 10, Max: 11}},
		{Count: 1, Distance: &lookup.Range{Min: 36, Max: 1000}},
	} {
		distinct := map[board.Board]bool{}
		for _, b := range must(table.Solver().Sample(t.Context(), options)) {
			distance, err := table.Distance(b)
			if errors.Is(err, lookup.ErrUnsolvable) == options.Unsolvable && (options.Distance == nil || options.Distance.Contains(distance)) {
				distinct[b] = true
			}
		}
		exist := fmt.Sprintf("only %d ", options.Count)
		options.Count++
		_, err := table.Solver().Sample(t.Context(), options)
		if len(distinct) != options.Count-1 || err == nil || !strings.Contains(err.Error(), exist) {
			t.Errorf("%+v: %d boards fit; one more gave %v", options, len(distinct), err)
		}
	}
}

func TestSamplesAreUniform(t *testing.T) {
	const population, rounds = 8 + 16, 2400
	counts := map[board.Board]float64{}
	for seed := range uint64(rounds) {
		counts[must(standard.Solver().Sample(t.Context(), lookup.SampleOptions{Count: 1, Seed: seed, Distance: &lookup.Range{Min: 3, Max: 4}}))[0]]++
	}
	chiSquare := 0.0
	for _, count := range counts {
		chiSquare += (count - rounds/population) * (count - rounds/population) / (rounds / population)
	}
	if len(counts) != population || chiSquare > 49.7 { // exceeded once in 1000 with 23 degrees of freedom
		t.Errorf("%d boards, chi-square %.1f", len(counts), chiSquare)
	}
}

func TestRanges(t *testing.T) {
	for text, want := range map[string]string{"20": "20", "18..24": "18..24", "18-24": "18..24", "5..5": "5", "": "", "-1": "", "9..3": "", "..": "", "1-": "", "1..": "1..", "..12": "0..12"} {
		var r lookup.Range
		if err := r.UnmarshalText([]byte(text)); (err != nil) != (want == "") || err == nil && r.String() != want {
			t.Errorf("%q: %v, %v", text, r, err)
		}
	}
}

func TestEvenSamplesWithTheBlankAtHome(t *testing.T) {
	for _, size := range []string{"3x3", "4x4", "6x6"} {
		solver := solverOf(size, "spiral")
		options := lookup.SampleOptions{Count: 6, Distance: &lookup.Range{Min: 9, Max: 20}, Even: true, BlankHome: true}
		for i, b := range must(solver.Sample(t.Context(), options)) {
			if got := must(solver.Distance(t.Context(), b)); got.Max != 10+2*i || b.Blank() != solver.Goal().Blank() {
				t.Errorf("%s: board %d is %v, at distance %v", size, i, b, got)
			}
		}
	}
}

func TestExcludedBoardsAreNeverDrawn(t *testing.T) {
	near := &lookup.Range{Min: 4, Max: 6}
	for _, c := range []struct {
		size       string
		options    lookup.SampleOptions
		population int // or 0 if it is too large to draw
	}{
		{"2x3", lookup.SampleOptions{}, 360},
		{"2x3", lookup.SampleOptions{Unsolvable: true, BlankHome: true}, 60},
		{"3x3", lookup.SampleOptions{Distance: near}, 16 + 20 + 39},
		{"3x3", lookup.SampleOptions{Distance: near, Even: true}, 16 + 20 + 39},
		{"4x4", lookup.SampleOptions{Distance: near}, 24 + 54 + 107},
		{"4x4", lookup.SampleOptions{Distance: &lookup.Range{Min: 20, Max: 20}}, 0},
		{"5x5", lookup.SampleOptions{BlankHome: true}, 0},
	} {
		solver, options := solverOf(c.size, "standard"), c.options
		options.Count = 30
		options.Exclude = must(solver.Sample(t.Context(), options))
		options.Count = max(c.population-30, 30)
		distinct := map[board.Board]bool{}
		for _, b := range append(must(solver.Sample(t.Context(), options)), options.Exclude...) {
			distinct[b] = !options.BlankHome || b.Blank() == solver.Goal().Blank()
			if !distinct[b] {
				t.Errorf("%s: the blank of %v is not at home", c.size, b)
			}
		}
		options.Count++
		_, err := solver.Sample(t.Context(), options)
		if len(distinct) != options.Count+29 || (err != nil) != (c.population > 0) {
			t.Errorf("%s, %+v: %d distinct boards; one more gave %v", c.size, c.options, len(distinct), err)
		}
	}
}

func TestMultiTileSamplesAreAtTheirDistance(t *testing.T) {
	for _, size := range []string{"4x4", "5x6"} {
		solver := solverIn(goalOf(size, "standard"), board.MultiTile)
		for i, b := range must(solver.Spread(t.Context(), 10, &lookup.Range{Max: 9}, 1)) {
			if got := must(solver.Distance(t.Context(), b)); got != (lookup.Range{Min: i, Max: i}) {
				t.Errorf("%s: board %d is at distance %v", size, i, got)
			}
		}
	}
}
