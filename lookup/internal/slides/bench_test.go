package slides

import (
	"math/rand/v2"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

// BenchmarkTables builds each tier of tables, and solves the same random boards on it.
func BenchmarkTables(b *testing.B) {
	goal := must(board.NewSize(4, 4)).Standard()
	layout := symmetry.LayoutOf(goal)
	for _, tier := range []struct {
		name  string
		byRow map[int]string
	}{{"small", smallColourings}, {"large", largeColourings}} {
		var tables *Tables
		b.Run(tier.name, func(b *testing.B) {
			for b.Loop() {
				tables = must(build(b.Context(), layout, colouringsOf(layout, tier.byRow), nil))
			}
		})
		if tables == nil {
			continue // the pattern left this tier out
		}
		b.Run(tier.name+"-solve", func(b *testing.B) {
			rng, f := rand.New(rand.NewPCG(1, 1)), tables.newFinder(goal)
			var nodes uint64
			for b.Loop() {
				s := &method.Deepening{Board: board.NewPuzzle(goal).Shuffle(rng)}
				must(f.first(b.Context(), s))
				nodes += s.Nodes
			}
			b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
		})
	}
}
