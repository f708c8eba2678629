package generator_test

import (
	"context"
	"errors"
	"testing"

	"github.com/slidedb/slidedb/generator"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// naive is the generator's twin: a queue, a map and the rules.
func naive(goal board.Board) map[board.Board]uint8 {
	distances := map[board.Board]uint8{goal: 0}
	for queue := []board.Board{goal}; len(queue) > 0; queue = queue[1:] {
		distance := distances[queue[0]]
		for _, next := range queue[0].Neighbours() {
			if _, seen := distances[next]; !seen {
				distances[next] = distance + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func TestAgreesWithNaiveSearch(t *testing.T) {
	for _, text := range []string{
		"1 2/3 0", "0 1/2 3", "1 2 3/4 5 0", "5 4/0 1/2 3", "1 2 3 4/5 6 7 0", "7 0 5 1/2 3 4 6", "123456780", "102345678", "123804765",
	} {
		goal := board.MustParse(text)
		table, err := generator.Generate(t.Context(), goal, nil)
		frame, want := dense.NewFrame(goal), naive(goal)
		if err != nil || uint64(len(want)) != table.Layout().Len() {
			t.Fatalf("%s: %v; the naive search found %d boards", text, err, len(want))
		}
		for b, distance := range want {
			index, _ := frame.Index(b)
			got, best, _ := table.At(index)
			first := dense.Up
			for ; b != goal; first++ {
				if next, ok := b.Move(frame.Move(first)); ok && want[next] < distance {
					break
				}
			}
			if got != int(distance) || best != first {
				t.Fatalf("%v to %s: distance %d and direction %d, want %d and %d", b, text, got, best, distance, first)
			}
		}
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	levels := 0
	_, err := generator.Generate(ctx, board.MustParse("123456780"), func(_, _ uint64) {
		if levels++; levels == 3 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || levels != 3 {
		t.Errorf("%v after %d levels", err, levels)
	}
}

// BenchmarkGenerate has a target: 3x3 at least 10 times as fast as the naive search.
func BenchmarkGenerate(b *testing.B) {
	var naiveCost float64
	cost := func(b *testing.B, size board.Size) float64 {
		each := float64(b.Elapsed()) / float64(b.N) / float64(size.Count()/2)
		b.ReportMetric(each, "ns/board")
		return each
	}
	b.Run("3x3-naive", func(b *testing.B) {
		goal := board.MustParse("123456780")
		for b.Loop() {
			naive(goal)
		}
		naiveCost = cost(b, goal.Size())
	})
	for _, text := range []string{"3x3", "2x5", "3x4", "2x6"} {
		b.Run(text, func(b *testing.B) {
			size, _ := board.ParseSize(text)
			for b.Loop() {
				if _, err := generator.Generate(b.Context(), size.Standard(), nil); err != nil {
					b.Fatal(err)
				}
			}
			if each := cost(b, size); text == "3x3" && naiveCost > 0 {
				b.ReportMetric(naiveCost/each, "x-naive")
			}
		})
	}
}
