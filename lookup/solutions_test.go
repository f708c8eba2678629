package lookup_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func TestEveryOptimalSolutionIsListed(t *testing.T) {
	goal := goalOf("2x4", "spiral")
	for _, metric := range metrics {
		table, distances := tableIn(t.Context(), goal, metric), naiveDistances(goal, metric)
		var solutions func(b board.Board) (all, first []board.Moves)
		solutions = func(b board.Board) (all, first []board.Moves) {
			if b == goal {
				return []board.Moves{{}}, nil
			}
			for slide, next := range slides(b, metric) {
				if distances[next] < distances[b] {
					rests, _ := solutions(next)
					for _, rest := range rests {
						all = append(all, slices.Concat(slide, rest))
					}
					first = append(first, slices.Clone(slide))
				}
			}
			return all, first
		}
		for _, b := range must(table.Solver().Sample(t.Context(), lookup.SampleOptions{Count: 500})) {
			all, first := solutions(b)
			got := fmt.Sprint(must(table.Solver().Solutions(t.Context(), b)), must(table.Solver().SolutionCount(t.Context(), b)), must(table.Solver().OptimalMoves(t.Context(), b)))
			if want := fmt.Sprint(all, len(all), first); got != want {
				t.Fatalf("%v, %v: %s, want %s", b, metric, got, want)
			}
		}
	}
}
