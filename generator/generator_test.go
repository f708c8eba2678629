package generator_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/generator"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// reach returns the boards that one of the metric's moves in a direction leads to.
func reach(b board.Board, m board.Move, metric board.Metric, boards []board.Board) []board.Board {
	for next, legal := b.Move(m); legal; next, legal = next.Move(m) {
		boards = append(boards, next)
		if metric == board.SingleTile {
			break
		}
	}
	return boards
}

// naive is the generator's twin: a queue, a map and the rules.
func naive(goal board.Board, metric board.Metric) map[board.Board]uint8 {
	distances, near := map[board.Board]uint8{goal: 0}, []board.Board{}
	for queue := []board.Board{goal}; len(queue) > 0; queue = queue[1:] {
		distance := distances[queue[0]]
		for _, m := range []board.Move{board.Up, board.Down, board.Left, board.Right} {
			near = reach(queue[0], m, metric, near[:0])
			for _, next := range near {
				if _, seen := distances[next]; !seen {
					distances[next] = distance + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return distances
}

var metrics = []board.Metric{board.SingleTile, board.MultiTile}

func TestAgreesWithNaiveSearch(t *testing.T) {
	for _, text := range []string{
		"1 2/3 0", "0 1/2 3", "1 2 3/4 5 0", "5 4/0 1/2 3", "1 2 3 4/5 6 7 0", "7 0 5 1/2 3 4 6", "123456780", "102345678", "123804765",
	} {
		for _, metric := range metrics {
			goal := board.MustParse(text)
			table, err := generator.Generate(t.Context(), goal, metric, nil)
			frame, want := dense.NewFrame(goal), naive(goal, metric)
			if err != nil || uint64(len(want)) != table.Layout().Len() {
				t.Fatalf("%s, %v: %v; the naive search found %d boards", text, metric, err, len(want))
			}
			for b, distance := range want {
				index, _ := frame.Index(b)
				got, best, _ := table.At(index)
				first, closer := dense.Up, func(next board.Board) bool { return want[next] < distance }
				for b != goal && !slices.ContainsFunc(reach(b, frame.Move(first), metric, nil), closer) {
					first++
				}
				if got != int(distance) || best != first {
					t.Fatalf("%v to %s, %v: distance %d and direction %d, want %d and %d", b, text, metric, got, best, distance, first)
				}
			}
		}
	}
}

func TestRefusesWhatHasNoTable(t *testing.T) {
	for _, text := range []string{"2x7", "4x4", "128x128"} {
		size, _ := board.ParseSize(text)
		_, err := generator.Generate(t.Context(), size.Standard(), board.SingleTile, nil)
		if !errors.Is(err, board.ErrTooLarge) || !strings.Contains(err.Error(), " 12 ") {
			t.Errorf("%s: %v", text, err)
		}
	}
	if _, err := generator.Generate(t.Context(), board.Board{}, board.SingleTile, nil); err == nil {
		t.Error("the zero Board has a table")
	}
	if _, err := generator.Generate(t.Context(), board.MustParse("1230"), board.MultiTile+1, nil); err == nil {
		t.Error("an unknown metric has a table")
	}
}

func TestStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	levels := 0
	_, err := generator.Generate(ctx, board.MustParse("123456780"), board.SingleTile, func(_, _ uint64) {
		levels++
		if levels == 3 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || levels != 3 {
		t.Errorf("%v after %d levels", err, levels)
	}
}

// BenchmarkGenerate has two targets: 3x3 at least 10 times as fast as the naive search,
// and 3x4 in multi-tile moves at most 2.5 times as slow as in single-tile ones.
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
			naive(goal, board.SingleTile)
		}
		naiveCost = cost(b, goal.Size())
	})
	for _, text := range []string{"3x3", "2x5", "3x4", "2x6"} {
		var singleCost float64
		for _, metric := range metrics {
			b.Run(text+"-"+metric.String(), func(b *testing.B) {
				size, _ := board.ParseSize(text)
				for b.Loop() {
					if _, err := generator.Generate(b.Context(), size.Standard(), metric, nil); err != nil {
						b.Fatal(err)
					}
				}
				switch each := cost(b, size); {
				case metric == board.SingleTile:
					singleCost = each
					if text == "3x3" && naiveCost > 0 {
						b.ReportMetric(naiveCost/each, "x-naive")
					}
				case singleCost > 0:
					b.ReportMetric(each/singleCost, "of-single-tile")
				}
			})
		}
	}
}
