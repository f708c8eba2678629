package report

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestGradescopeSharesAddUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		points, parts := float64(rapid.IntRange(1, 400).Draw(t, "quarters"))/4, []part{}
		passed, total := 0, 0
		for _, n := range rapid.SliceOfN(rapid.IntRange(1, 200), 1, 12).Draw(t, "totals") {
			p := part{total: n, passed: rapid.IntRange(0, n).Draw(t, "passed")}
			parts, passed, total = append(parts, p), passed+p.passed, total+n
		}
		all := newResults(points, parts, "")
		var scores, most float64
		for i, test := range all.Tests {
			scores, most = scores+test.Score, most+test.MaxScore
			if (test.Score == test.MaxScore) != (parts[i].passed == parts[i].total) || test.Score > test.MaxScore {
				t.Fatalf("%+v for %+v", test, parts[i])
			}
		}
		want := points * float64(passed) / float64(total)
		if math.Abs(most-points) > 1e-9 || math.Abs(all.Score-want) > 1e-4 || math.Abs(scores-want) > 2e-3 {
			t.Fatalf("%v and %v of %v; want %v of %v", all.Score, scores, most, want, points)
		}
	})
}
