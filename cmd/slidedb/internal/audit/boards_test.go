package audit

import (
	"slices"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func TestASampleHasTheGoalAndNeighbours(t *testing.T) {
	for _, c := range []struct {
		size   string
		metric board.Metric
	}{{"3x3", board.SingleTile}, {"2x4", board.MultiTile}, {"6x6", board.SingleTile}} {
		var size board.Size
		if err := size.UnmarshalText([]byte(c.size)); err != nil {
			t.Fatal(err)
		}
		solver, _ := lookup.NewSolver(size.Standard(), nil)
		solver, _ = solver.WithMetric(c.metric)
		const count = 11
		boards, err := Boards(t.Context(), solver, count, 1)
		if err != nil || len(boards) != count || boards[0] != solver.Goal() {
			t.Fatalf("%v: %v, %v", c, boards, err)
		}
		auditor := validate.NewAuditor(solver)
		for i, b := range boards {
			if err := auditor.Add(b, 0); err != nil || slices.Index(boards, b) != i {
				t.Errorf("%v: %v is there twice, or %v", c, b, err)
			}
		}
		if pairs := auditor.Audit().Pairs; pairs < count/3 {
			t.Errorf("%v: %d pairs of neighbours", c, pairs)
		}
	}
}
