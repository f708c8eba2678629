package validate_test

import (
	"math"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// pairs counts conflicting pairs for the standard goal, as tutorials do.
func pairs(b board.Board) (n int) {
	for i := range 9 {
		for j := i + 1; j < 9; j++ {
			if x, y := b.At(i)-1, b.At(j)-1; y >= 0 && x > y &&
				(i/3 == j/3 && x/3 == i/3 && y/3 == i/3 || i%3 == j%3 && x%3 == i%3 && y%3 == i%3) {
				n++
			}
		}
	}
	return n
}

func TestKnownHeuristics(t *testing.T) {
	p, blankFirst := board.NewPuzzle(standard.Goal()), board.NewPuzzle(board.MustParse("012345678"))
	blankAway := func(b board.Board) int { return 4 - b.Blank()/3 - b.Blank()%3 }
	for name, c := range map[string]struct {
		estimate      func(board.Board) int
		overestimates int // -1 for some
		consistent    bool
		hints         string
	}{
		"linear conflict":      {p.LinearConflict, 0, true, ""},
		"patchy":               {func(b board.Board) int { return p.Manhattan(b) * (b.At(0) % 2) }, 0, false, ""},
		"misplaced with blank": {func(b board.Board) int { return p.Misplaced(b) + min(blankAway(b), 1) }, 78, false, "counts-blank"},
		"Manhattan with blank": {func(b board.Board) int { return p.Manhattan(b) + blankAway(b) }, 4650, false, "counts-blank"},
		"pairwise":             {func(b board.Board) int { return p.Manhattan(b) + 2*pairs(b) }, 7, false, "pairwise-conflicts"},
		"other goal":           {blankFirst.Manhattan, -1, true, "other-goal"},
		"weighted":             {func(b board.Board) int { return 2 * p.Manhattan(b) }, -1, false, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			audit := must(validate.Heuristic(t.Context(), standard, func(b board.Board) float64 { return float64(c.estimate(b)) }))
			var codes []string
			for _, hint := range audit.Hints {
				codes = append(codes, hint.Code)
			}
			if audit.Admissible != (c.overestimates == 0) || c.overestimates >= 0 && audit.Overestimates != c.overestimates ||
				audit.Consistent != c.consistent || strings.Join(codes, " ") != c.hints || !audit.Exhaustive || audit.Pairs != 241920 {
				t.Errorf("%v (%d pairs)", audit, audit.Pairs)
			}
			if w := audit.Inconsistency; (w == nil) != c.consistent || w != nil && c.estimate(w[0].Board) <= c.estimate(w[1].Board)+1 {
				t.Errorf("witness %v", w)
			}
		})
	}
	if b := board.MustParse("087654321"); p.Manhattan(b)+2*pairs(b) != 32 || must(standard.Distance(b)) != 28 {
		t.Errorf("%v is not the known counterexample", b)
	}
}

func TestInvalidValuesAreFaultsThatNameTheBoard(t *testing.T) {
	b := board.MustParse("123456078")
	for _, value := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -0.5} {
		auditor := validate.NewAuditor(standard)
		first, again, other := auditor.Add(b, value), auditor.Add(b, value), auditor.Add(b, 1)
		if first != nil || again != nil || other == nil {
			t.Error("only a second, different value should be an error")
		}
		if a := auditor.Audit(); a.Admissible || a.Consistent || a.Invalid != 1 || a.SmallestFailure.Board != b || a.Mean != 0 {
			t.Errorf("%v: %v", value, a)
		}
	}
	auditor := validate.NewAuditor(standard)
	if err := auditor.Add(board.MustParse("213456780"), 99); err != nil || auditor.Audit().Admissible {
		t.Errorf("an audit of no solvable board passed (%v)", err)
	}
}
