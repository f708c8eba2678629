//go:build large && unix

package lookup_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// One of the 17 boards at distance 80, of R. Korf and P. Schultze (2005).
var hardest = board.MustParse("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1")

func TestLargePatternTablesAreBuiltOnceTheyPay(t *testing.T) {
	dir := t.TempDir()
	var notices []string
	solve := func(dir string) board.Moves {
		options := &lookup.SolverOptions{Cache: &lookup.Cache{Dir: dir}, Notice: func(text string) { notices = append(notices, text) }}
		solver := must(lookup.NewSolver(goalOf("4x4", "standard"), options))
		defer solver.Close()
		notices = nil
		answer := must(solver.Solve(t.Context(), hardest))
		if sum := solveKorf(t, must(solver.WithGoal(goalOf("4x4", "blank-first"))), 100); sum != 5305 || answer.Length != 80 {
			t.Errorf("Korf's boards sum to %d, and the hardest takes %d", sum, answer.Length)
		}
		return answer.Moves
	}
	first := solve(dir)
	expect := func(dir string, beginnings ...string) {
		t.Helper()
		if !slices.Equal(solve(dir), first) || !slices.EqualFunc(notices, beginnings, strings.HasPrefix) {
			t.Errorf("another solution, or the notices %q", notices)
		}
	}
	expect(dir)

	path := filepath.Join(dir, "4x4-blank15.patterns.v1.db")
	file := must(lookup.OpenSolver(path, nil))
	if entries, err := file.Verify(t.Context(), nil); errors.Join(err, file.Close()) != nil || entries != 139_849_920+1_425_191_040 {
		t.Errorf("proved %d entries: %v", entries, err)
	}
	if err := os.Truncate(path, 1e8); err != nil {
		t.Fatal(err)
	}
	expect(dir, "The cached table is damaged", "Generating the 4x4 pattern tables")
	expect(path, "Building the 4x4 pattern tables in memory") // which is no directory
}

func TestLargeLockedFileIsLeftAlone(t *testing.T) {
	cache, goal := lookup.Cache{Dir: t.TempDir()}, goalOf("3x4", "standard")
	must(cache.Open(t.Context(), goal)).Close()
	path := must(filepath.Glob(filepath.Join(cache.Dir, "*")))[0]
	held := must(os.Open(path))
	defer held.Close()
	if err := syscall.Flock(int(held.Fd()), syscall.LOCK_EX); err != nil {
		t.Fatal(err)
	}
	if _, err := cache.Open(t.Context(), goal); !errors.Is(err, lookup.ErrCache) {
		t.Errorf("Open: %v", err)
	}
	solver := must(lookup.NewSolver(goal, &lookup.SolverOptions{Cache: &cache}))
	answer := must(solver.Solve(t.Context(), goal.Swap(10, 11)))
	if answer.Length != 1 || !os.SameFile(must(held.Stat()), must(os.Stat(path))) {
		t.Errorf("%+v, or the file was replaced", answer)
	}
}

func TestLargeTablesAgreeWithPatternTables(t *testing.T) {
	for _, goal := range []board.Board{goalOf("3x4", "standard"), goalOf("3x4", "spiral"), goalOf("6x2", "blank-first")} {
		solver, table := must(lookup.NewSolver(goal, &lookup.SolverOptions{Frugal: true})), must(lookup.Build(t.Context(), goal, nil))
		agree(t, solver, table, 2000)
		stats := must(table.Stats(t.Context(), nil))
		for _, b := range stats.Hardest {
			if got := must(solver.Distance(t.Context(), b)); got.Max != stats.Diameter {
				t.Errorf("%v: distance %v, want %d", b, got, stats.Diameter)
			}
		}
	}
}
