//go:build large

package lookup_test

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

var largeTables = []known{
	// A090166
	{"3x4", "standard", board.SingleTile, 53, 18, "1 2 4 9 20 37 63 122 232 431 781 1392 2494 4442 7854 13899 24215 41802 71167 119888 198363 323206 515778 " +
		"811000 1248011 1885279 2782396 4009722 5621354 7647872 10065800 12760413 15570786 18171606 20299876 21587248 " +
		"21841159 20906905 18899357 16058335 12772603 9515217 6583181 4242753 2503873 1350268 643245 270303 92311 27116 " +
		"5390 1115 86 18", "a525e6cb7b7b254fa012e58c"},
	// A090167
	{"2x6", "standard", board.SingleTile, 80, 2, "1 2 3 6 11 20 36 60 95 155 258 426 688 1106 1723 2615 3901 5885 8851 13205 19508 28593 41179 58899 83582 " +
		"118109 165136 228596 312542 423797 568233 755727 994641 1296097 1667002 2119476 2660415 3300586 4038877", "6efde95d5af29c512cfe6dc1"},

	// Tarakanov
	{"3x4", "standard", board.MultiTile, 33, 5, "1 5 12 30 72 180 431 1058 2418 5711 12858 29630 65053 145090 303771 640141 " +
		"1260032 2476812 4490822 7999853 12981931 20265326 28065825 36086638 39470660 37460934 27258384 14584710 4854329 " +
		"939300 93345 5229 204 5", "6e6a02ad91efd6432b75a939"},
	{"2x6", "standard", board.MultiTile, 41, 36, "1 6 10 30 50 150 249 720 1152 2880 4610 11544 18128 42684 65924 149514 " +
		"228778 488796 728433 1467000 2136054 3978876 5574328 9510150 12699920 19077354 23527929 29862012 32688655 " +
		"31474098 27976007 18457764 12016184 4687338 1939160 519318 141371 19092 3257 1038 200 36", "43c9ce71f02bbd1456b846dd"},
}

func TestLargeTablesMatchPublishedFigures(t *testing.T) {
	for _, k := range largeTables {
		t.Run(k.size+" "+k.metric.String(), func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "table.db")
			if err := solverIn(goalOf(k.size, k.goal), k.metric).Save(t.Context(), path, nil); err != nil {
				t.Fatal(err)
			}
			table := must(lookup.Open(path))
			defer table.Close()
			k.check(t, table)
			k.checkHash(t, path)

			limit := []int64{board.SingleTile: 135e6, board.MultiTile: 141e6}[k.metric]
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			if size := must(os.Stat(path)).Size(); size > limit || memory.HeapAlloc > 64e6 {
				t.Errorf("the file has %d bytes, and reading it holds %d", size, memory.HeapAlloc)
			}
		})
	}
}

// No figures are published for these goals, whose blanks are in no corner.
func TestLargeMultiTileTablesOfOtherGoalsAreProved(t *testing.T) {
	for _, goal := range []string{"1 2 3 4/5 0 6 7/8 9 10 11", "1 2 3 4 0 5/6 7 8 9 10 11"} {
		table := freshTable(t.Context(), board.MustParse(goal), board.MultiTile)
		if _, err := table.Solver().Verify(t.Context(), nil); err != nil {
			t.Error(err)
		}
	}
}

func TestLargeFilesDoNotDependOnThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var files [2][]byte
	for i, threads := range []int{1, 5} {
		runtime.GOMAXPROCS(threads)
		path := filepath.Join(t.TempDir(), "table.db")
		if err := lookup.Generate(t.Context(), path, goalOf("3x4", "spiral"), nil); err != nil {
			t.Fatal(err)
		}
		files[i] = must(os.ReadFile(path))
	}
	if !bytes.Equal(files[0], files[1]) {
		t.Error("the files differ")
	}
}

func TestLargeCacheIsSharedAndMended(t *testing.T) {
	var generating atomic.Bool
	cache := lookup.Cache{Dir: t.TempDir(), Progress: func(_, _ uint64) { generating.Store(true) }}
	solve := func(text, goal, want string) {
		b := board.MustParse(text)
		table := must(cache.Open(t.Context(), must(b.Size().ParseGoal(goal))))
		defer table.Close()
		if got := must(table.Solve(b)).String(); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
	}
	var both sync.WaitGroup
	both.Go(func() { solve("1 2 3 4/5 6 7 8/9 10 0 11", "standard", "R") })
	both.Go(func() { solve("1 2 3/4 5 6/7 8 0/10 11 9", "standard", "D") })
	both.Wait()
	generating.Store(false)
	solve("1 0 2 3/4 5 6 7/8 9 10 11", "blank-first", "L")
	files := must(filepath.Glob(filepath.Join(cache.Dir, "*")))
	if len(files) != 1 || generating.Load() {
		t.Fatalf("files %v, generated again: %t", files, generating.Load())
	}

	if err := os.Truncate(files[0], 1e6); err != nil {
		t.Fatal(err)
	}
	solve("1 2 3 4/5 6 7 8/9 10 0 11", "standard", "R")
	if !generating.Load() {
		t.Error("the damaged file was not generated again")
	}
}
