//go:build large

package api

import (
	"slices"
	"strings"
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
	const hard3x4 = "0,8,6,9/11,7,10,1/4,3,2,5"
	got := ask(open(t, Options{}), "solution?metric=multi-tile&effort=0&board="+hard3x4, "")
	if !strings.Contains(string(got.Body), `"optimal":true`) {
		t.Errorf("got %s %s", got.Kind, got.Body)
	}
}
