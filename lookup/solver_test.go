package lookup_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func solverOf(size, goal string) *lookup.Solver {
	return must(lookup.NewSolver(goalOf(size, goal), nil))
}

func TestAFewBoardsNeedNoLargeTable(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "cache")
	options := &lookup.SolverOptions{Cache: &lookup.Cache{Dir: dir}, Notice: func(text string) { t.Error(text) }}
	solver := must(lookup.NewSolver(goalOf("4x4", "blank-first"), options))
	solveKorf(t, solver, 8)
	unsolvable := must(solver.WithGoal(goalOf("3x4", "standard")))
	if _, err := unsolvable.Solve(t.Context(), unsolvable.Goal().Swap(0, 1)); !errors.Is(err, lookup.ErrUnsolvable) {
		t.Error(err)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the cache was touched")
	}
}

func TestSolveAtAnySize(t *testing.T) {
	for _, size := range []string{"3x4", "2x7", "4x4", "5x5", "30x30"} {
		goal := goalOf(size, "standard")
		b := play(goal, must(board.ParseMoves("LULDRU")))
		if moves, err := lookup.Solve(b); err != nil || moves.String() != "DLURDR" {
			t.Errorf("%s: %v, %v", size, moves, err)
		}
	}
	hard := board.NewPuzzle(goalOf("2x40", "standard")).Shuffle(rand.New(rand.NewPCG(1, 1)))
	if moves, err := lookup.Solve(hard); !errors.Is(err, lookup.ErrUnproved) || moves != nil {
		t.Errorf("%d moves pass for optimal: %v", len(moves), err)
	}
}

func TestEveryMethodAgreesOnOptimalSolutions(t *testing.T) {
	// Six steps round a square end at the same board either way.
	for _, size := range []string{"3x3", "3x4", "4x4", "5x5"} {
		solver := solverOf(size, "blank-first")
		b, ctx := play(solver.Goal(), must(board.ParseMoves("RDLURD"))), t.Context()
		all, firsts := must(solver.Solutions(ctx, b)), must(solver.OptimalMoves(ctx, b))
		if len(all) != 2 || all[0].String() != "ULDRUL" || all[1].String() != "LURDLU" || must(solver.SolutionCount(ctx, b)) != 2 {
			t.Errorf("%s: the solutions are %v", size, all)
		}
		if got := slices.Concat(firsts...).String(); got != "UL" || must(solver.Distance(ctx, b)) != (lookup.Range{Min: 6, Max: 6}) {
			t.Errorf("%s: the optimal moves are %v", size, got)
		}
		if len(must(solver.OptimalMoves(ctx, solver.Goal()))) != 0 || must(solver.SolutionCount(ctx, solver.Goal())) != 1 {
			t.Errorf("%s: the goal has moves, or not one solution", size)
		}
	}
}

func TestSolverErrors(t *testing.T) {
	second := func(_ any, err error) error { return err }
	ctx, fifteen, path := t.Context(), solverOf("4x4", "standard"), filepath.Join(t.TempDir(), "table.db")
	cancelled, cancel := context.WithCancel(ctx)
	cancel()
	frugal := must(lookup.NewSolver(goalOf("3x4", "standard"), &lookup.SolverOptions{Frugal: true}))
	file := must(lookup.OpenSolver("internal/pattern/testdata/patterns1.db", nil))
	defer file.Close()
	unproved := must(solverOf("6x6", "standard").WithEffort(0))
	for i, c := range []struct{ got, want error }{
		{second(lookup.NewSolver(board.Board{}, nil)), lookup.ErrSize},
		{second(fifteen.Solve(ctx, standard.Goal())), lookup.ErrSize},
		{second(fifteen.Distance(ctx, fifteen.Goal().Swap(0, 1))), lookup.ErrUnsolvable},
		{second(fifteen.Solve(cancelled, korfBoard(0).Swap(0, 1))), context.Canceled},
		{second(fifteen.Table(ctx)), board.ErrTooLarge},
		{second(frugal.Table(ctx)), lookup.ErrNoTable},
		{second(file.WithGoal(goalOf("3x3", "spiral"))), lookup.ErrGoal},
		{second(file.WithGoal(goalOf("9x9", "standard"))), lookup.ErrGoal},
		{second(standard.Solver().WithGoal(fifteen.Goal())), lookup.ErrGoal},
		{unproved.Save(ctx, path, nil), board.ErrTooLarge},
		{second(unproved.Verify(ctx, nil)), board.ErrTooLarge},
		{second(unproved.SolutionCount(ctx, must(unproved.Sample(ctx, lookup.SampleOptions{Count: 1}))[0])), lookup.ErrUnproved},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: got %v, want %v", i, c.got, c.want)
		}
	}
}

func TestPatternTablesFindTheCompleteTablesSolution(t *testing.T) {
	file := must(lookup.OpenSolver("internal/pattern/testdata/patterns1.db", nil))
	defer file.Close()
	for _, name := range []string{"standard", "blank-first", "120345678"} {
		table := must(lookup.New(goalOf("3x3", name)))
		agree(t, must(file.WithGoal(table.Goal())), table, 300)
	}
}

func agree(t *testing.T, solver *lookup.Solver, table *lookup.Table, count int) {
	for _, b := range must(table.Solver().Sample(t.Context(), lookup.SampleOptions{Count: count})) {
		got, want := must(solver.Solve(t.Context(), b)).Moves, must(table.Solve(b))
		if !slices.Equal(got, want) || must(solver.SolutionCount(t.Context(), b)) != must(table.Solver().SolutionCount(t.Context(), b)) {
			t.Fatalf("%v to %v: got %v, want %v, or their numbers differ", b, table.Goal(), got, want)
		}
	}
}

func TestSamplesPastTwelveCells(t *testing.T) {
	for size, pinned := range map[string]string{
		"4x4": "12 9 14 6/8 5 0 10/2 15 1 11/4 7 3 13, 2 6 3 4/0 7 15 8/1 13 9 11/14 10 5 12",
		"3x7": "9 12 14 6 8 5 20/3 11 1 16 19 10 15/13 7 4 0 17 2 18, 8 15 1 3 4 5 6/9 10 2 11 12 13 7/16 0 17 18 19 20 14",
	} {
		solver, ctx := solverOf(size, "standard"), t.Context()
		p, drawn := board.NewPuzzle(solver.Goal()), []string{}
		for _, options := range []lookup.SampleOptions{
			{Count: 200}, {Count: 200, Unsolvable: true}, {Count: 4, Distance: &lookup.Range{Min: 2, Max: 2}}, {Count: 12, Distance: &lookup.Range{Min: 19, Max: 24}},
		} {
			boards, distinct := must(solver.Sample(ctx, options)), map[board.Board]bool{}
			for _, b := range boards {
				distinct[b] = true
				if p.Solvable(b) == options.Unsolvable {
					t.Fatalf("%+v: %v", options, b)
				} else if r := options.Distance; r != nil && !r.Contains(must(solver.Distance(ctx, b)).Max) {
					t.Errorf("%v is not at distance %v", b, r)
				}
			}
			drawn = append(drawn, boards[0].String())
			if len(distinct) != options.Count {
				t.Errorf("%+v: %d distinct boards", options, len(distinct))
			}
		}
		if got := drawn[0] + ", " + drawn[3]; got != pinned {
			t.Errorf("the seed now gives %s", got)
		}
	}
}

func TestSamplesThatCannotBeHad(t *testing.T) {
	for want, c := range map[string]struct {
		size            string
		count, distance int
	}{
		"only 4 boards":       {"4x4", 5, 2},
		"only 30821 boards":   {"4x4", 40_000, 14},
		"0..70, and none is":  {"4x4", 1, 81},
		"can be drawn at 0..": {"9x9", 1, 500},
		"the limit is 976 ":   {"128x128", 1000, 20},
	} {
		options := lookup.SampleOptions{Count: c.count, Distance: &lookup.Range{Min: c.distance, Max: c.distance}}
		if _, err := solverOf(c.size, "standard").Sample(t.Context(), options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestSpreadCoversTheDistances(t *testing.T) {
	for _, c := range []struct {
		size     string
		distance *lookup.Range
		want     []int
	}{
		{"3x3", nil, []int{0, 7, 15, 23, 31}},
		{"3x3", &lookup.Range{Min: 30}, []int{30, 30, 30, 31, 31}},
		{"3x3", &lookup.Range{Max: 1}, []int{0, 1, 1}},
		{"4x4", nil, []int{0, 13, 27, 41, 55}},
		{"6x6", nil, []int{0, 7, 15, 22, 30}},
	} {
		solver := solverOf(c.size, "standard")
		var got []int
		for _, b := range must(solver.Spread(t.Context(), 5, c.distance, 1)) {
			got = append(got, must(solver.Distance(t.Context(), b)).Max)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s, %v: got %v, want %v", c.size, c.distance, got, c.want)
		}
	}
}
