package lookup_test

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store"
)

// A known table. The single-tile histograms are from the On-Line Encyclopedia of Integer
// Sequences. The multi-tile ones are O. Tarakanov's: "Complete search of sliding tile puzzles
// on a personal computer" (SoCS 2023), and github.com/lightln2/SlidingTilesSolver. The hash
// pins the uncompressed entries, which format 1 fixes.
type known struct {
	size, goal string
	metric     board.Metric
	diameter   int
	hardest    int
	histogram  string // or as much of its start as is published
	hash       string
}

var smallTables = []known{
	{"2x2", "standard", board.SingleTile, 6, 1, "1 2 2 2 2 2 1", "9074ad8a590c436e1c31095e"},
	// A089473
	{"3x3", "standard", board.SingleTile, 31, 2, "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 23952 20224 24047 " +
		"15578 14560 6274 3910 760 221 2", "49e74cd0eae7f348a74b8ad8"},
	// A089474
	{"3x3", "spiral", board.SingleTile, 30, 148, "1 4 8 8 16 32 60 72 136 200 376 512 964 1296 2368 3084 5482 6736 11132 12208 18612 18444 24968 19632 22289 " +
		"13600 11842 4340 2398 472 148", "e8d7b02188c801af941fc092"},
	// A089483
	{"3x3", "102345678", board.SingleTile, 31, 2, "1 3 5 10 14 28 42 80 108 202 278 524 726 1348 1804 3283 4193 7322 8596 13930 14713 21721 19827 25132 18197 " +
		"18978 9929 7359 2081 878 126 2", "79cdb861e6418a2d993df690"},
	// A090034
	{"2x3", "standard", board.SingleTile, 21, 1, "1 2 3 5 6 7 10 12 12 16 23 25 28 39 44 40 29 21 18 12 6 1", "8ab5af3da206cc4b3058d281"},
	// A090035
	{"2x4", "standard", board.SingleTile, 36, 1, "1 2 3 6 10 14 19 28 42 61 85 119 161 215 293 396 506 632 788 985 1194 1414 1664 1884 1999 1958 1770 1463 1076 " +
		"667 361 190 88 39 19 7 1", "b4b44cc7012d3281916799d0"},
	// A090036
	{"2x5", "standard", board.SingleTile, 55, 2, "1 2 3 6 11 19 30 44 68 112 176 271 411 602 851 1232 1783 2530 3567 4996 6838 9279 12463 16597 21848 28227 " +
		"35682 44464 54597 65966 78433 91725 104896 116966 126335 131998 133107 128720 119332 106335 91545 75742 60119 " +
		"45840 33422 23223 15140 9094 5073 2605 1224 528 225 75 20 2", "39c1c04a13cea1ae9ba22819"},

	// Tarakanov
	{"2x2", "standard", board.MultiTile, 6, 1, "1 2 2 2 2 2 1", "85089d780ce551d01118e713"},
	{"2x3", "standard", board.MultiTile, 20, 1, "1 3 4 6 8 12 15 18 22 30 36 45 42 30 28 24 18 9 5 3 1", "d9e49ac3c3479d20ed8d5be5"},
	{"2x4", "standard", board.MultiTile, 25, 8, "1 4 6 12 18 36 53 96 136 232 324 544 728 1064 1366 1928 2321 2780 2884 2436 " +
		"1825 800 368 140 50 8", "5fa9c1d4f27e781fc0108427"},
	{"3x3", "standard", board.MultiTile, 24, 1, "1 4 8 16 32 64 127 244 454 856 1576 2854 5117 8588 13466 19739 26558 31485 " +
		"30985 23494 11751 3390 589 41 1", "c47e3ee939d2c233115c0654"},
	{"2x5", "standard", board.MultiTile, 36, 1, "1 5 8 20 32 80 127 300 458 960 1458 3055 4540 8780 12694 23520 33370 57200 " +
		"77373 119315 151791 204225 235617 256305 246642 178775 120853 49655 20885 4530 1229 440 113 30 8 5 1", "e821c8e35393d091b9f36620"},
}

func (k known) check(t *testing.T, table *lookup.Table) {
	stats := must(table.Stats(t.Context(), nil))
	if stats.Diameter != k.diameter || len(stats.Hardest) != k.hardest || stats.Positions != stats.Size.Count()/2 ||
		!strings.HasPrefix(strings.Trim(fmt.Sprint(stats.Histogram), "[]")+" ", k.histogram+" ") {
		t.Errorf("diameter %d, %d hardest, histogram %v", stats.Diameter, len(stats.Hardest), stats.Histogram)
	}
	for _, b := range stats.Hardest {
		if moves := must(table.Solve(b)); k.metric.Length(moves) != k.diameter || play(b, moves) != table.Goal() {
			t.Errorf("%v: %v", b, moves)
		}
	}
	if _, err := table.Solver().Verify(t.Context(), nil); err != nil {
		t.Error(err)
	}
}

func (k known) checkHash(t *testing.T, path string) {
	entries := must(store.Open(path))
	defer entries.Close()
	hash, buffer := sha256.New(), make([]byte, store.BlockLen(entries.Layout()))
	for n := range entries.Blocks() {
		block := must(entries.Block(n))
		for i := range buffer {
			distance, d := block.At(i)
			if entries.Metric() == board.SingleTile {
				distance /= 2
			}
			buffer[i] = byte(distance<<2) | byte(d)
		}
		hash.Write(buffer)
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)[:12]); got != k.hash {
		t.Errorf("%s %s: the entries hash to %s, want %s", k.size, k.goal, got, k.hash)
	}
}

func goalOf(size, name string) board.Board { return must(must(board.ParseSize(size)).ParseGoal(name)) }

func TestSmallTablesMatchPublishedFigures(t *testing.T) {
	for _, k := range smallTables {
		t.Run(k.size+" "+k.goal+" "+k.metric.String(), func(t *testing.T) {
			table, path := tableIn(t.Context(), goalOf(k.size, k.goal), k.metric), filepath.Join(t.TempDir(), "table.db")
			k.check(t, table)
			if err := table.Save(t.Context(), path, nil); err != nil {
				t.Fatal(err)
			}
			k.checkHash(t, path)
		})
	}
}
