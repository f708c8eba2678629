package slides

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/complete"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// anyGoal returns a random board with the blank in a cell.
func anyGoal(rng *rand.Rand, rows, columns, blank int) board.Board {
	tiles := rng.Perm(rows * columns)
	at := slices.Index(tiles, 0)
	tiles[at], tiles[blank] = tiles[blank], 0
	return must(board.New(must(board.NewSize(rows, columns)), tiles...))
}

// painted returns a goal's tables, with these colours for the tiles in reading order.
func painted(t testing.TB, goal board.Board, colours string) *Tables {
	layout := symmetry.LayoutOf(goal)
	var colourings []string
	for _, s := range shapesOf(layout) {
		rest := colours
		rows := make([]string, s.rows)
		for row := range rows {
			length := s.columns
			if row == s.goalRow {
				length--
			}
			rows[row], rest = rest[:length], rest[length:]
		}
		colourings = append(colourings, strings.Join(rows, "/"))
	}
	return must(build(t.Context(), layout, colourings, nil))
}

// scrambled returns the end of so many random slides from a finder's goal.
func scrambled(rng *rand.Rand, f *finder, slides int) board.Board {
	var path []uint8
	for next := f.from[f.goal.Blank()][rng.IntN(2)]; len(path) < slides; next = f.slides[path[len(path)-1]].next {
		path = append(path, next.first+uint8(rng.IntN(int(next.end-next.first))))
	}
	end, _ := f.moves(path).Play(f.goal)
	return end
}

// checkAgainst compares the first solution of a board, and all of them, with a complete table's.
func checkAgainst(t *testing.T, table *complete.Table, f *finder, b board.Board) {
	t.Helper()
	want, s := must(table.Solutions(b)), &method.Deepening{Board: b}
	if got := must(f.first(t.Context(), s)); !slices.Equal(got, want[0]) || s.LowerBound != must(table.Distance(b)) {
		t.Fatalf("%v to %v: %v with the bound %d, want %v", b, f.goal, got, s.LowerBound, want[0])
	}
	if got := must(f.all(t.Context(), s)); !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("%v to %v: all solutions are %v, want %v", b, f.goal, got, want)
	}
}

func TestSolutionsAreThoseOfTheCompleteTable(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct {
		rows, columns int
		colours       string
	}{{2, 2, "aAA"}, {2, 3, "aabAB"}, {3, 2, "aAaAb"}, {2, 4, "abAabBA"}, {3, 3, "aabAcbBA"}} {
		for blank := range c.rows * c.columns {
			goal := anyGoal(rng, c.rows, c.columns, blank)
			table, tables := must(complete.Small(goal, board.MultiTile)), painted(t, goal, c.colours)
			if err := tables.verify(t.Context(), nil); err != nil {
				t.Fatal(err)
			}
			f := tables.newFinder(goal)
			for i := range 25 {
				checkAgainst(t, table, f, scrambled(rng, f, i*i/4))
			}
		}
	}
}

// Colourings of 4x4 that take no time to build.
const quickColours, otherQuickColours = "aaabaAbbaaAbaaA", "aaaaaAbaaAAbaab"

func TestTablesAndCoresChangeNoAnswer(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(3))
	rng := rand.New(rand.NewPCG(2, 2))
	for _, blank := range []int{0, 7, 9} {
		goal := anyGoal(rng, 4, 4, blank)
		f, other := painted(t, goal, quickColours).newFinder(goal), painted(t, goal, otherQuickColours).newFinder(goal)
		for slides := 8; slides < 15; slides++ {
			s := &method.Deepening{Board: scrambled(rng, f, slides)}
			first := must(f.first(t.Context(), s))
			if end, _ := first.Play(s.Board); end != goal || s.LowerBound > slides {
				t.Fatalf("%v to %v: %v, after a scramble of %d slides", s.Board, goal, first, slides)
			}
			all := must(f.all(t.Context(), s))
			for _, every := range []bool{false, true} {
				r := &round{finder: other, Deepening: s, ctx: t.Context(), every: every}
				got := must(r.run(must(other.roots(s.Board)), true))
				if !slices.Equal(got[0], first) || every && !reflect.DeepEqual(got, all) {
					t.Errorf("%v to %v: other tables on all cores give %v, want %v", s.Board, goal, got, all)
				}
			}
		}
	}
}

func TestASearchStopsAndKeepsItsBound(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	goal := anyGoal(rng, 4, 4, 15)
	f, hard := painted(t, goal, quickColours).newFinder(goal), board.NewPuzzle(goal).Shuffle(rng)
	enough := errors.New("enough")
	s := &method.Deepening{Board: hard}
	s.Spend = func(uint64) error {
		if s.Nodes > longRound {
			return enough
		}
		return nil
	}
	if _, err := f.first(t.Context(), s); !errors.Is(err, enough) || s.LowerBound < 15 {
		t.Errorf("a search that has spent its nodes: %v, with the bound %d", err, s.LowerBound)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, searchErr := f.first(ctx, &method.Deepening{Board: hard})
	_, buildErr := build(ctx, f.tables.layout, []string{f.tables.tables[0].colouring}, nil)
	for _, err := range []error{searchErr, buildErr, f.tables.verify(ctx, nil)} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("after cancelling: %v", err)
		}
	}
}

func TestTheColouringsServeEveryGoal(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, blank := range []int{0, 1, 5} {
		layout := symmetry.LayoutOf(anyGoal(rng, 4, 4, blank))
		must(newTables(layout, colouringsOf(layout, smallColourings)))
		for _, table := range must(newTables(layout, colouringsOf(layout, largeColourings))).tables {
			if megabytes := table.bytes()/1e6 + 1; megabytes != largeMegabytes {
				t.Errorf("%s takes %d MB, want %d", table.colouring, megabytes, largeMegabytes)
			}
		}
	}
}

func TestBadColouringsAreRefused(t *testing.T) {
	for _, colouring := range []string{
		"", "aaA", "aa/AA", "aaa/A", "aa/a/A", "ac/A", "aa/?", "ab/A", "aaaaaa/aaaaaa/aaaaA", "abcd/efgA/aaaa/aaa",
		"AABB/CCDD/aaaa/aaa", "AAAA/BBBB/aaaa/aaa", "aabb/ccdd/eeff/aaA", "aabb/ccdd/AAAA/BBC",
	} {
		if _, err := newTable(colouring); err == nil {
			t.Errorf("%q is accepted", colouring)
		}
	}
}
