//go:build large

package twentyfour

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/large"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

func optimalSolver(goal board.Board, c *cache.Cache) *solver {
	options := Options{Bounded: large.Searcher{Goal: goal, Effort: 3}, Optimal: true}
	return &solver{Tiers: plan.InCache(goal, c), Options: options, goal: goal}
}

func TestLargePublishedOptimaWhateverIsInTheCache(t *testing.T) {
	goal, disk := goalOf("5x5", 0), &cache.Disk{Dir: t.TempDir()}
	var answers [2][]method.Answer
	for run := range answers {
		var notices []string
		c := cache.New(cache.Options{Disk: disk, Notice: func(text string) { notices = append(notices, text) }})
		defer c.Close()
		s := optimalSolver(goal, c)
		answers[run] = append(answers[run], must(s.Solve(t.Context(), scrambled(goal, rand.New(rand.NewPCG(1, 2)), 70))))
		if len(notices) > 0 {
			t.Errorf("an easy board gave the notices %q", notices)
		}
		for _, number := range []int{1, 25, 38, 40, 44} {
			b := board.MustParse(published[number].tiles)
			answer := must(s.Solve(t.Context(), b))
			if end, _ := answer.Moves.Play(b); end != goal || !answer.Optimal() || answer.Length != published[number].distance {
				t.Errorf("board %d: %+v", number, answer)
			}
			answers[run] = append(answers[run], answer)
		}
		if built := len(notices) == 1 && strings.HasPrefix(notices[0], "Generating the 5x5 pattern tables"); built != (run == 0) {
			t.Errorf("run %d gave the notices %q", run, notices)
		}
	}
	if fmt.Sprint(answers[0]) != fmt.Sprint(answers[1]) {
		t.Errorf("first %v, then %v", answers[0], answers[1])
	}
}

func TestLargeEveryLayoutHasItsSplits(t *testing.T) {
	for _, size := range []string{"6x3", "9x2", "5x4", "10x2", "7x3", "11x2", "6x4", "8x3", "12x2", "5x5"} {
		var tried []symmetry.Layout
		for blank := range must(board.ParseSize(size)).Cells() {
			layout := symmetry.LayoutOf(goalOf(size, blank))
			if slices.Contains(tried, layout) {
				continue
			}
			tried = append(tried, layout)
			small, large := pattern.Megabytes(layout, smallSplit(layout)), pattern.Megabytes(layout, largeSplits(layout))
			if small > 2 || large > 600 {
				t.Errorf("%v: the tables have %d and %d MB", layout, small, large)
			}
		}
	}
}

// BenchmarkPublished proves the twelve easy boards, with the tables in memory.
func BenchmarkPublished(b *testing.B) {
	s := optimalSolver(goalOf("5x5", 0), cache.New(cache.Options{}))
	must(s.Get(b.Context()))
	for _, number := range []int{1, 13, 22, 25, 28, 30, 32, 36, 37, 38, 40, 44} {
		b.Run(fmt.Sprint(number), func(b *testing.B) {
			for b.Loop() {
				answer, nodes, err := s.prove(b.Context(), board.MustParse(published[number].tiles))
				if err != nil || answer.Length != published[number].distance {
					b.Fatal(answer, err)
				}
				b.ReportMetric(float64(nodes), "nodes")
			}
		})
	}
}
