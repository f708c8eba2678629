package validate

import (
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func TestDeepeningAgreesWithTheTables(t *testing.T) {
	goal := board.MustParse("1 2 3 4/5 6 7 0")
	for _, metric := range []board.Metric{board.SingleTile, board.MultiTile} {
		solver, _ := lookup.NewSolver(goal, nil)
		solver, _ = solver.WithMetric(metric)
		boards, err := solver.Spread(t.Context(), 60, &lookup.Range{Max: 16}, 1)
		if err != nil {
			t.Fatal(err)
		}
		for _, b := range boards {
			distance, _ := solver.Distance(t.Context(), b)
			for n := distance.Min - 1; n <= distance.Min+2; n++ {
				if is, known := new(referee).search(n, b, goal, metric); !known || is != (n == distance.Min) {
					t.Errorf("%v is %d %v moves away; of %d it says %t, %t", b, distance.Min, metric, n, is, known)
				}
			}
		}
	}
}
