package report_test

import (
	"math/rand/v2"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func TestWhatSolvePrintsPassesTheGrader(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range []string{"2x2", "2x3", "4x2", "3x3", "4x4", "5x5", "9x9"} {
		size, _ := board.ParseSize(name)
		root, err := lookup.NewSolver(size.Spiral(), &lookup.SolverOptions{Frugal: true})
		if err != nil {
			t.Fatal(err)
		}
		for _, metric := range []board.Metric{board.SingleTile, board.MultiTile} {
			solver, err := root.WithMetric(metric)
			if err != nil {
				t.Fatal(err)
			}
			b := solver.Goal()
			checkOwnText(t, solver, b.Swap(0, 1))
			for range 10 {
				checkOwnText(t, solver, b)
				for start := b; b == start; {
					b, _ = b.Move([]board.Move{board.Up, board.Down, board.Left, board.Right}[random.IntN(4)])
				}
			}
		}
	}
}

func checkOwnText(t *testing.T, solver *lookup.Solver, b board.Board) {
	for _, notation := range board.Notations() {
		for _, options := range []record.SolveOptions{{}, {Steps: true}, {All: true}} {
			options.Notation = notation
			s := record.Solve{SolveOptions: options}
			if err := s.Fill(t.Context(), solver, b); err != nil {
				if options.All { // which not every size has
					continue
				}
				t.Fatal(err)
			}
			for _, text := range [][]byte{report.AppendSolve(nil, &s, nil), s.AppendJSON(nil)} {
				r, err := validate.Grader{Notation: notation}.Grade(t.Context(), solver, b, string(text))
				if err != nil || !r.Passed || r.IsCount() && b != solver.Goal() {
					t.Fatalf("%s\nis %s: %s, %v", text, r.Verdict, r.Detail, err)
				}
			}
		}
	}
}
