package search_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// walk returns a random goal of a size, and a board a few moves from it.
func walk(size string, steps int, random *rand.Rand) (goal, start board.Board) {
	goal = board.NewPuzzle(must(board.ParseSize(size)).Standard()).Shuffle(random)
	seen := map[board.Board]bool{goal: true}
	for start = goal; len(seen) <= steps; seen[start] = true {
		start, _ = start.Move([]board.Move{board.Up, board.Down, board.Left, board.Right}[random.IntN(4)])
	}
	return goal, start
}

// The searches update their estimates move by move. Puzzle works each out afresh.
func TestEstimatesAndSolutionsAreRightOnEveryShape(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []string{"2x3", "4x4", "2x8", "9x2", "5x5", "3x20", "17x17"} {
		for metric := range board.MultiTile + 1 {
			goal, start := walk(size, 6-3*int(metric), random)
			shortest := metric.Length(must(search.New(goal, metric, search.Method{Algorithm: search.BFS}).Search(t.Context(), start)).Moves)
			for _, method := range methods() {
				s := search.New(goal, metric, method)
				s.MaxNodes = 200_000
				s.Trace.Each = func(e search.Expansion) error {
					if e.H != s.Estimate(e.Board) {
						return fmt.Errorf("wrong h in %+v", e)
					}
					return nil
				}
				if !method.Optimal() {
					s.MaxNodes = 500
				}
				r, err := s.Search(t.Context(), start)
				if errors.Is(err, search.ErrLimit) && !method.Optimal() {
					continue
				}
				if end, _ := r.Moves.Play(start); err != nil || end != goal || method.Optimal() && metric.Length(r.Moves) != shortest {
					t.Errorf("%v on %s in %v moves: %v, %v; the shortest has %d", method, size, metric, r.Moves, err, shortest)
				}
			}
		}
	}
}

func TestTheQuickDescentIsThePlainOne(t *testing.T) {
	for _, start := range sample(standard, 14, 5) {
		for _, method := range methods() {
			if !method.Algorithm.Iterative() {
				continue
			}
			quick := must(search.New(standard, board.SingleTile, method).Search(t.Context(), start))
			traced := search.New(standard, board.SingleTile, method) // which takes the plain one
			traced.Trace.Each = func(search.Expansion) error { return nil }
			if plain := must(traced.Search(t.Context(), start)); !reflect.DeepEqual(quick, plain) {
				t.Errorf("%v on %v: %+v, but plainly %+v", method, start, quick, plain)
			}
		}
	}
}

func TestMultiTileSearchesAgreeWithTheTable(t *testing.T) {
	for _, text := range []string{"123804765", "1 2 3 4/5 6 7 0"} {
		solver := must(must(lookup.NewSolver(board.MustParse(text), nil)).WithMetric(board.MultiTile))
		for distance := range 12 {
			start := must(solver.Sample(t.Context(), lookup.SampleOptions{Count: 1, Distance: &lookup.Range{Min: distance, Max: distance}}))[0]
			for _, method := range methods() {
				if !method.Optimal() {
					continue
				}
				r := must(search.New(solver.Goal(), board.MultiTile, method).Search(t.Context(), start))
				if end, _ := r.Moves.Play(start); end != solver.Goal() || board.MultiTile.Length(r.Moves) != distance {
					t.Errorf("%v on %v at distance %d: %v", method, start, distance, r.Moves)
				}
			}
		}
	}
}

func TestTheDefaultLimitBoundsTheBoardsKept(t *testing.T) {
	for _, text := range []string{"4x5", "10x10", "128x128"} {
		size := must(board.ParseSize(text))
		if nodes := search.AStar.DefaultMaxNodes(size); nodes < 10_000 || nodes*2*uint64(size.Cells()) > 500e6 {
			t.Errorf("%v may keep %d boards", size, nodes)
		}
	}
}
