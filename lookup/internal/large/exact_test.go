package large

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
)

// distances returns the boards that can reach a goal, nearest first, and the
// distance of each, by breadth-first search. It stops at about limit boards.
func distances(goal board.Board, limit int) ([]board.Board, map[board.Board]int) {
	boards, distance := []board.Board{goal}, map[board.Board]int{goal: 0}
	for i := 0; i < len(boards) && len(boards) < limit; i++ {
		for _, next := range boards[i].Neighbours() {
			if _, known := distance[next]; !known {
				boards, distance[next] = append(boards, next), distance[boards[i]]+1
			}
		}
	}
	return boards, distance
}

// allSolutions follows the distances down, in U, D, L, R order.
func allSolutions(b board.Board, distance map[board.Board]int) (all []string) {
	if distance[b] == 0 {
		return []string{""}
	}
	for m, next := range b.Neighbours() {
		if d, known := distance[next]; known && d < distance[b] {
			for _, rest := range allSolutions(next, distance) {
				all = append(all, m.String()+rest)
			}
		}
	}
	return all
}

func TestAnswersAgreeWithBreadthFirstSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, size := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}, {2, 6}, {4, 3}, {2, 12}, {6, 6}} {
		goal := anyBoard(rng, size[0], size[1])
		boards, distance := distances(goal, 8000)
		for _, b := range boards {
			if bound := single(goal).grid(b).lowerBound(); bound > distance[b] || (distance[b]-bound)%2 != 0 {
				t.Fatalf("%v to %v: bound %d at distance %d", b, goal, bound, distance[b])
			}
		}
		for range 6 {
			b := boards[rng.IntN(len(boards))]
			want := allSolutions(b, distance)
			for effort := range 3 {
				if moves, bound := solved(t, b, goal, effort); bound > distance[b] {
					t.Errorf("%v to %v: %d..%d at distance %d", b, goal, bound, len(moves), distance[b])
				}
			}
			if got := must(single(goal).Prove(t.Context(), b)).Moves.String(); !slices.Contains(want, got) {
				t.Errorf("%v to %v: proved %s, want one of %v", b, goal, got, want)
			}
			if g := newGrid(b, goal); b != goal {
				first, shorter := findOnAllCores(t.Context(), g, distance[b]), findOnAllCores(t.Context(), g, distance[b]-2)
				replay(t, b, goal, exported(findFromEasierEnd(t.Context(), g, distance[b])))
				if exported(first).String() != want[0] || shorter != nil {
					t.Errorf("%v to %v: found %v and the shorter %v, want %s", b, goal, first, shorter, want[0])
				}
			}
			var got []string
			err := single(goal).EachSolution(t.Context(), b, distance[b], func(moves board.Moves) { got = append(got, moves.String()) })
			if err != nil || !slices.Equal(got, want) {
				t.Errorf("%v to %v: solutions %v (error %v), want %v", b, goal, got, err, want)
			}
		}
	}
}

func TestSolutionsSaysWhenItStoppedEarly(t *testing.T) {
	goal := standard("5x5")
	start := shuffled(rand.New(rand.NewPCG(2, 2)), goal)
	s := Searcher{Goal: goal}
	err := s.EachSolution(t.Context(), start, s.grid(start).lowerBound()+30, func(board.Moves) {})
	if !errors.Is(err, method.ErrUnproved) {
		t.Errorf("got %v", err)
	}
}

func TestProveReportsRisingBounds(t *testing.T) {
	goal := standard("5x5")
	start, _ := walked(rand.New(rand.NewPCG(5, 2)), goal, 60, nil)
	var bounds []int
	s := Searcher{Goal: goal, Searching: func(status method.Status) { bounds = append(bounds, status.LowerBound) }}
	moves := must(s.Prove(t.Context(), start)).Moves
	replay(t, start, goal, moves)
	if !slices.IsSorted(bounds) || bounds[len(bounds)-1] != len(moves) || len(moves) > 60 {
		t.Errorf("bounds %v for %d moves", bounds, len(moves))
	}
}

func TestEstimateIsTheLinearConflict(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 2))
	for range 100 {
		goal := anyBoard(rng, 2+rng.IntN(2), 2+rng.IntN(127))
		start := shuffled(rng, goal)
		axes := newGrid(start, goal).axes()
		if got, want := axes[0].estimate()+axes[1].estimate(), board.NewPuzzle(goal).LinearConflict(start); got != want {
			t.Fatalf("%v to %v: got %d, want %d", start, goal, got, want)
		}
	}
}

func TestNarrowBoardsAreBoundedByInversions(t *testing.T) {
	goal := standard("40x2")
	start := shuffled(rand.New(rand.NewPCG(4, 2)), goal)
	bound, inversions := single(goal).grid(start).lowerBound(), start.InversionCount()
	if bound < inversions || inversions <= board.NewPuzzle(goal).LinearConflict(start) {
		t.Errorf("bound %d with %d inversions", bound, inversions)
	}
}
