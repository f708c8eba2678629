package lookup_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func TestHintsArrive(t *testing.T) {
	for _, metric := range metrics {
		solver := must(solverIn(goalOf("5x5", "standard"), metric).WithEffort(0))
		b := board.MustParse("16 6 19 13 24/14 9 22 10 8/15 18 7 23 0/2 1 4 11 5/21 17 3 20 12")
		for answer := must(solver.Solve(t.Context(), b)); b != solver.Goal(); {
			hint, rest := metric.Cut(answer.Moves)
			b = play(b, hint)
			next := must(solver.Improve(t.Context(), b, rest))
			if next.Length >= answer.Length || play(b, next.Moves) != solver.Goal() {
				t.Fatalf("%v: after %d moves come %+v", metric, answer.Length, next)
			}
			answer = next
		}
	}
}

func TestAKnownSolutionLosesItsLoops(t *testing.T) {
	solver, random := must(solverOf("30x30", "standard").WithEffort(0)), rand.New(rand.NewPCG(1, 2))
	b, known := solver.Goal(), board.Moves{}
	for len(known) < 2000 {
		m := []board.Move{board.Up, board.Down, board.Left, board.Right}[random.IntN(4)]
		if next, ok := b.Move(m); ok {
			b, known = next, append(known, m.Opposite())
		}
	}
	slices.Reverse(known)
	answer, visited := must(solver.Improve(t.Context(), b, known)), map[board.Board]bool{}
	for _, step := range answer.Moves.Steps(b) {
		visited[step] = true
	}
	if answer.Length >= len(known) || len(visited) != answer.Length+1 || play(b, answer.Moves) != solver.Goal() {
		t.Errorf("%d moves through %d boards", answer.Length, len(visited))
	}
}

func TestKnownMovesMustSolveTheBoard(t *testing.T) {
	for known, want := range map[string]string{"R": "elsewhere", "": "elsewhere", "RRR": "move 3 leaves"} {
		_, err := standard.Solver().Improve(t.Context(), board.MustParse("123456078"), must(board.ParseMoves(known)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", known, err)
		}
	}
}

func TestGivingUpLeavesASolutionAndABound(t *testing.T) {
	root := must(lookup.NewSolver(goalOf("3x3", "standard"), &lookup.SolverOptions{Frugal: true}))
	root = must(must(root.WithEffort(lookup.Optimal)).WithTimeLimit(time.Millisecond))
	for _, b := range []board.Board{
		board.MustParse("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"), // at distance 80
		board.NewPuzzle(goalOf("5x5", "standard")).Shuffle(rand.New(rand.NewPCG(1, 2))),
		board.NewPuzzle(goalOf("6x6", "standard")).Shuffle(rand.New(rand.NewPCG(1, 2))),
	} {
		solver := must(root.WithGoal(b.Size().Standard()))
		answer := must(solver.Solve(t.Context(), b))
		if answer.Optimal() || solver.Traits().Optimal || answer.LowerBound == 0 || play(b, answer.Moves) != solver.Goal() {
			t.Errorf("%v: %+v", b, answer)
		}
		if _, err := solver.SolutionCount(t.Context(), b); !errors.Is(err, lookup.ErrUnproved) {
			t.Errorf("%v: counting gave %v", b, err)
		}
	}
	if answer := must(root.Solve(t.Context(), board.MustParse("867254301"))); answer.Length != 31 || !root.Traits().Optimal {
		t.Errorf("a complete table gave %+v", answer)
	}
}
