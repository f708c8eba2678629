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
		if _, err := table.Solver().Sample(t.Context(), options); len(distinct) != options.Count-1 || err == nil || !strings.Contains(err.Error(), exist) {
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
