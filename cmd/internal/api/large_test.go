//go:build large

package api

import (
	"slices"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func TestLargeFrugalBoardsAreThoseOfTheCompleteTable(t *testing.T) {
	solver, err := lookup.NewSolver(board.MustParse(easy3x4).Size().Standard(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer solver.Close()
	want, err := solver.Sample(t.Context(), lookup.SampleOptions{Count: 3, Distance: &lookup.Range{Min: 20, Max: 20}, Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	got := decode[[][]int](t, open(t, Options{}), "boards?size=3x4&count=3&distance=20&seed=7", "")
	if !slices.EqualFunc(got, want, func(tiles []int, b board.Board) bool { return slices.Equal(tiles, b.Tiles()) }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestLargeFrugalPackagesHaveMultiTileMovesOnTwelveCells(t *testing.T) {
	if got := decode[int](t, open(t, Options{}), "distance?metric=multi-tile&board="+easy3x4, ""); got != 1 {
		t.Errorf("the distance is %d", got)
	}
}
