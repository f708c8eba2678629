package audit

import (
	"math"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func TestValuesOfListedBoards(t *testing.T) {
	solver, err := lookup.NewSolver(board.MustParse("123456780"), nil)
	if err != nil {
		t.Fatal(err)
	}
	boards := []board.Board{board.MustParse("123456708"), board.MustParse("213456780"), board.MustParse("123456078")}
	for _, c := range []struct {
		values []float64
		passed bool
	}{
		{[]float64{1, 2}, true},
		{[]float64{0, 2}, false}, // inconsistent
		{[]float64{2, 2}, false},
		{[]float64{1, math.NaN()}, false},
	} {
		f, err := Listed(solver, boards).Values(t.Context(), c.values, Options{Consistent: true})
		if err != nil || f.Passed() != c.passed || f.Boards != 2 || f.LeftOut.Unsolvable != 1 {
			t.Errorf("%v: %v, %v", c.values, f, err)
		}
	}
	if _, err := Listed(solver, boards).Values(t.Context(), []float64{1}, Options{}); err == nil {
		t.Error("one value served two boards")
	}
}
