//go:build large

package slides

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/complete"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

func TestLargeSolutionsAreThoseOfTheTablesOf12Cells(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for _, c := range []struct{ rows, columns, blank int }{{3, 4, 11}, {4, 3, 4}, {2, 6, 2}} {
		goal := anyGoal(rng, c.rows, c.columns, c.blank)
		table := must(complete.Recipe(goal, board.MultiTile).Build(t.Context(), nil))
		f := painted(t, goal, "aAAabABcbBc").newFinder(goal)
		for range 300 {
			checkAgainst(t, table, f, board.NewPuzzle(goal).Shuffle(rng))
		}
	}
}

// A goal with its blank on an edge has both of the tables that any goal has.
func TestLargeTablesAreProvedAndAgreeWithTheSmall(t *testing.T) {
	rng := rand.New(rand.NewPCG(9, 9))
	goal := anyGoal(rng, 4, 4, 4)
	layout := symmetry.LayoutOf(goal)
	large, small := must(recipe(goal).Build(t.Context(), nil)), smallTables(layout)
	onLarge, onSmall := large.newFinder(goal), small.newFinder(goal)
	for range 20 {
		b := board.NewPuzzle(goal).Shuffle(rng)
		got, want := must(onLarge.first(t.Context(), &method.Deepening{Board: b})), must(onSmall.first(t.Context(), &method.Deepening{Board: b}))
		if !slices.Equal(got, want) {
			t.Errorf("%v to %v: %v on the large tables, and %v on the small", b, goal, got, want)
		}
	}
	for _, tables := range []*Tables{small, large} {
		if err := tables.verify(t.Context(), nil); err != nil {
			t.Error(err)
		}
	}
}
