//go:build large

package lookup_test

import (
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

// TestLargeKorfInSlides solves all hundred boards in multi-tile moves.
func TestLargeKorfInSlides(t *testing.T) {
	goal := goalOf("4x4", "blank-first")
	solver, sum := solverIn(goal, board.MultiTile), 0
	defer solver.Close()
	for i := range korf {
		answer := must(solver.Solve(t.Context(), korfBoard(i)))
		if end, _ := answer.Moves.Play(korfBoard(i)); end != goal || !answer.Optimal() {
			t.Errorf("board %d: %+v", i+1, answer)
		}
		sum += board.MultiTile.Length(answer.Moves)
	}
	if sum != 3206 {
		t.Errorf("the boards take %d slides, want 3206", sum)
	}
}
