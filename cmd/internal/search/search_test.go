package search_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var standard = board.MustParse("123456780")

func methods() (all []search.Method) {
	for _, a := range search.Algorithms() {
		for _, h := range search.Heuristics() {
			all = append(all, search.NewMethod(a, h, search.Conventions{}))
		}
	}
	return slices.Compact(all)
}

func sample(goal board.Board, distance, count int) []board.Board {
	return must(must(lookup.New(goal)).Solver().Sample(context.Background(), lookup.SampleOptions{Count: count, Distance: &lookup.Range{Min: distance, Max: distance}}))
}

func TestEveryMethodAgreesWithTheTable(t *testing.T) {
	for _, text := range []string{"123456780", "102345678", "123804765", "1 2 3/0 5 4", "1 2/3 4/5 6/7 0"} {
		goal := board.MustParse(text)
		diameter := must(must(lookup.New(goal)).Stats(t.Context(), nil)).Diameter
		for _, method := range methods() {
			t.Run(fmt.Sprint(text, " ", method), func(t *testing.T) {
				t.Parallel()
				s, optimal := search.New(goal, board.SingleTile, method), method.Algorithm != search.DFS && method.Algorithm != search.Greedy
				for distance := range min(diameter, deepest(method)) + 1 {
					start := sample(goal, distance, 1)[0]
					r := must(s.Search(t.Context(), start))
					steps := r.Moves.Steps(start)
					if steps[len(r.Moves)] != goal || len(slices.Compact(steps)) != len(r.Moves)+1 || optimal && len(r.Moves) != distance {
						t.Errorf("%v at distance %d: %.50s", start, distance, r.Moves)
					}
				}
			})
		}
	}
}

func TestAStarExpandsWhatTheoryDemands(t *testing.T) {
	start := board.MustParse("724506831")
	fromStart, optimum := must(lookup.New(start)), 20
	for _, h := range search.Heuristics() {
		s, expanded := search.New(standard, board.SingleTile, search.Method{Algorithm: search.AStar, Heuristic: h}), map[board.Board]int{}
		s.Trace.Each = func(e search.Expansion) error {
			expanded[e.Board]++
			if e.H != s.Estimate(e.Board) || e.G != must(fromStart.Distance(e.Board)) {
				return fmt.Errorf("wrong g or h in %+v", e)
			}
			return nil
		}
		if r := must(s.Search(t.Context(), start)); int(r.Expanded) != len(expanded) {
			t.Errorf("%s: %d expansions of %d boards", h, r.Expanded, len(expanded))
		}
		for entry, err := range fromStart.Entries() {
			if err != nil {
				t.Fatal(err)
			}
			if f := entry.Distance + s.Estimate(entry.Board); f != optimum && (f < optimum) != (expanded[entry.Board] == 1) {
				t.Fatalf("%s: %v has f = %d and was expanded %d times", h, entry.Board, f, expanded[entry.Board])
			}
		}
	}
}

// These follow from the definitions, for a board that takes RR.
func TestCounts(t *testing.T) {
	for algorithm, want := range map[search.Algorithm]string{
		search.BFS: "3 6 3", search.UCS: "6 13 8", search.IDS: "4 8 3", search.Greedy: "2 4 3", search.AStar: "2 4 3", search.IDAStar: "2 4 3",
	} {
		r := must(search.New(standard, board.SingleTile, search.NewMethod(algorithm, search.Manhattan, search.Conventions{})).Search(t.Context(), board.MustParse("123456078")))
		if got := fmt.Sprint(r.Expanded, r.Generated, r.MaxFrontier); got != want {
			t.Errorf("%s: expanded, generated and frontier are %s, want %s", algorithm, got, want)
		}
	}
}

func TestSearchesStop(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for _, method := range methods() {
		s, start := search.New(standard, board.SingleTile, method), board.MustParse("182043765")
		if r, err := s.Search(cancelled, board.MustParse("213456780")); r.Solvable || r.Generated > 0 || err != nil {
			t.Errorf("%v on an unsolvable board: %+v, %v", method, r, err)
		}
		if _, err := s.Search(cancelled, start); !errors.Is(err, context.Canceled) {
			t.Errorf("%v when cancelled: %v", method, err)
		}
		s.MaxNodes = must(s.Search(t.Context(), start)).Generated
		_, enough := s.Search(t.Context(), start)
		s.MaxNodes--
		if _, err := s.Search(t.Context(), start); enough != nil || !errors.Is(err, search.ErrLimit) {
			t.Errorf("%v at its limit: %v; below it: %v", method, enough, err)
		}
	}
}

func TestBranchingFactor(t *testing.T) {
	if b, ok := (search.Cost{Distance: 3, MeanGenerated: 2 + 4 + 8}).BranchingFactor(); !ok || math.Abs(b-2) > 1e-9 {
		t.Errorf("a binary tree has %v", b)
	}
	if _, ok := (search.Cost{}).BranchingFactor(); ok {
		t.Error("distance 0 has a branching factor")
	}
}

func BenchmarkSearch(b *testing.B) {
	boards := sample(standard, 22, 64)
	for _, method := range methods() {
		b.Run(method.String(), func(b *testing.B) {
			s, generated := search.New(standard, board.SingleTile, method), uint64(0)
			for i := 0; b.Loop(); i++ {
				generated += must(s.Search(b.Context(), boards[i%len(boards)])).Generated
			}
			b.ReportMetric(float64(b.Elapsed())/float64(generated), "ns/node")
		})
	}
}
