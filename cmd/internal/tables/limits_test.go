package tables

import (
	"context"
	"errors"
	"path/filepath"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// The library keeps its limits to itself, so this finds them by asking.
func TestLimitsAreTheLibrarys(t *testing.T) {
	for _, shape := range [][2]int{{3, 3}, {2, 5}, {3, 4}, {2, 7}, {4, 4}, {2, 9}} {
		size, _ := board.NewSize(shape[0], shape[1])
		goal := size.Standard()
		solver, err := lookup.NewSolver(goal, &lookup.SolverOptions{Frugal: true})
		if err != nil {
			t.Fatal(err)
		}
		_, noSmallTable := lookup.New(goal)
		_, noMetric := solver.WithMetric(board.MultiTile)
		stopped, stop := context.WithCancel(t.Context())
		stop()
		noFile := solver.Save(stopped, filepath.Join(t.TempDir(), "t.db"), nil)
		got := [...]bool{noSmallTable == nil, noMetric == nil, dense.CheckSize(size) == nil, !errors.Is(noFile, board.ErrTooLarge)}
		cells := size.Cells()
		if want := [...]bool{cells <= SmallCells, cells <= CompleteCells, cells <= CompleteCells, cells <= ExactCells}; got != want {
			t.Errorf("%v: small table, multi-tile, index and file are %v, want %v", size, got, want)
		}
	}
}
