package validate_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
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
		add := func(value float64) error { return auditor.AddAll(t.Context(), []board.Board{b}, []float64{value}) }
		first, again, other := add(value), add(value), add(1)
		if first != nil || again != nil || other == nil {
			t.Error("only a second, different value should be an error")
		}
		if a := auditor.Audit(); a.Admissible || a.Consistent || a.Invalid != 1 || a.SmallestFailure.Board != b || a.Mean != 0 {
			t.Errorf("%v: %v", value, a)
		}
	}
	if validate.NewAuditor(standard).Audit().Admissible {
		t.Error("an audit of no board passed")
	}
}

func auditedSolver(size string, metric board.Metric) *lookup.Solver {
	var s board.Size
	if err := s.UnmarshalText([]byte(size)); err != nil {
		panic(err)
	}
	return must(must(lookup.NewSolver(s.Standard(), &lookup.SolverOptions{Frugal: true})).WithMetric(metric))
}

func TestTheErrorByDistance(t *testing.T) {
	// 2x2 has one board at distances 0 and 6, and two at each between.
	a := must(validate.Heuristic(t.Context(), auditedSolver("2x2", board.SingleTile), func(board.Board) float64 { return 2.5 }))
	want := validate.AtDistance{Distance: 1, Boards: 2, MeanValue: 2.5, Overestimates: 2, MinValue: 2.5, MaxValue: 2.5, MeanAbsoluteError: 1.5}
	if len(a.ByDistance) != 7 || a.ByDistance[1] != want || a.ByDistance[3].Overestimates != 0 || a.MeanAbsoluteError != 19.0/12 {
		t.Errorf("the error is %v, and by distance %+v", a.MeanAbsoluteError, a.ByDistance)
	}

	a = must(validate.Heuristic(t.Context(), auditedSolver("2x2", board.SingleTile), func(board.Board) float64 { return math.MaxFloat64 }))
	if math.IsInf(a.Mean, 0) || math.IsInf(a.MeanAbsoluteError, 0) || math.IsInf(a.ByDistance[1].MeanValue, 0) {
		t.Errorf("the means overflow: %v", a)
	}
}

func TestManhattanOverestimatesWholeSlides(t *testing.T) {
	solver := auditedSolver("2x3", board.MultiTile)
	p := board.NewPuzzle(solver.Goal())
	a := must(validate.Heuristic(t.Context(), solver, func(b board.Board) float64 { return float64(p.Manhattan(b)) }))
	// Each of the 360 boards has two slides across and one down, and each pair is met once.
	if a.Admissible || a.Consistent || a.Pairs != 540 || a.SmallestFailure.Distance != 1 || a.Hints[0].Code != "other-metric" {
		t.Errorf("%v (%d pairs)", a, a.Pairs)
	}
}

func TestAValueBetweenTheBoundsIsNeitherRightNorWrong(t *testing.T) {
	solver := must(auditedSolver("6x6", board.SingleTile).WithEffort(0))
	boards := must(solver.Sample(t.Context(), lookup.SampleOptions{Count: 3, Seed: 1}))
	for want, value := range map[string]func(lookup.Range) int{
		"true 0 0":  func(r lookup.Range) int { return r.Min },
		"false 0 3": func(r lookup.Range) int { return r.Max },
		"false 3 0": func(r lookup.Range) int { return r.Max + 1 },
	} {
		auditor := validate.NewAuditor(solver)
		var values []float64
		for _, b := range boards {
			values = append(values, float64(value(must(solver.Distance(t.Context(), b)))))
		}
		if err := auditor.AddAll(t.Context(), boards, values); err != nil {
			t.Fatal(err)
		}
		a := auditor.Audit()
		if fmt.Sprint(a.Admissible, a.Overestimates, a.Unproved) != want || a.Bounded != 3 || len(a.ByDistance) != 0 {
			t.Errorf("%v, want %s", a, want)
		}
	}
}

// sampled audits the constant 0 on a sample, whose boards must be as many as asked for, and distinct.
func sampled(t *testing.T, solver *lookup.Solver, sample validate.AuditSample) *validate.Auditor {
	t.Helper()
	auditor := validate.NewAuditor(solver)
	boards := must(auditor.Draw(t.Context(), sample))
	if err := auditor.AddAll(t.Context(), boards, make([]float64, len(boards))); err != nil {
		t.Fatal(err)
	}
	if got := auditor.Audit().Boards; got != sample.Count || len(boards) != sample.Count {
		t.Errorf("%+v gave %d boards, of which %d are distinct", sample, len(boards), got)
	}
	return auditor
}

func TestASampleRunsFromTheGoalToRandomBoards(t *testing.T) {
	for _, c := range []struct {
		size            string
		metric          board.Metric
		count, furthest int
	}{
		{"3x3", board.SingleTile, 1000, 31},
		{"2x4", board.MultiTile, 200, 20},
		{"2x3", board.SingleTile, 359, 21},
		{"4x4", board.SingleTile, 24, 55},
		{"5x5", board.SingleTile, 80, 80},
		{"5x5", board.MultiTile, 80, 25},
	} {
		a := sampled(t, auditedSolver(c.size, c.metric), validate.AuditSample{Count: c.count, Seed: 1}).Audit()
		if a.AtGoal == nil || a.Covered.Max < c.furthest || a.Random < c.count/5 || a.Pairs < c.count/3 {
			t.Errorf("%v: %v, with %d pairs", c, a, a.Pairs)
		}
	}
}

func TestEverySmallCountIsMet(t *testing.T) {
	for count := 1; count < 12; count++ {
		sampled(t, auditedSolver("2x2", board.SingleTile), validate.AuditSample{Count: count})
		sampled(t, auditedSolver("5x5", board.SingleTile), validate.AuditSample{Count: count})
	}
}

func TestASampleKeepsToItsRange(t *testing.T) {
	for _, size := range []string{"3x3", "4x4", "5x5"} {
		for _, wanted := range []lookup.Range{{Min: 12, Max: 12}, {Min: 12, Max: 13}, {Min: 0, Max: 15}} {
			a := sampled(t, auditedSolver(size, board.SingleTile), validate.AuditSample{Count: 60, Distance: &wanted}).Audit()
			if a.Covered != wanted || a.Bounded != 0 || (a.Pairs == 0) != (wanted.Min == wanted.Max) {
				t.Errorf("%s at %v: %v, with %d pairs", size, wanted, a, a.Pairs)
			}
		}
	}
}

// The bounds that a draw derives from solutions spare a search, so they are held against the table.
func TestADrawKnowsTheTrueDistances(t *testing.T) {
	for _, metric := range []board.Metric{board.SingleTile, board.MultiTile} {
		solver := auditedSolver("3x3", metric)
		for e := range sampled(t, solver, validate.AuditSample{Count: 500}).Estimates() {
			if want := must(solver.Distance(t.Context(), e.Board)).Min; e.Distance != want || !e.Proved() {
				t.Fatalf("%+v is at %d", e, want)
			}
		}
	}
}
