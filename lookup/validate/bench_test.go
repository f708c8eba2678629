package validate_test

import (
	"strconv"
	"testing"

	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func BenchmarkGrade(b *testing.B) {
	start := board.MustParse("724506831")
	moves := must(standard.Solve(start))
	for _, c := range []struct {
		name   string
		board  board.Board
		answer string
	}{
		{"letters", start, moves.String()}, {"count", start, strconv.Itoa(len(moves))}, {"unsolvable", start.Swap(0, 1), "unsolvable"},
		{"labelled", start, "Solution: " + moves.String() + "\nNodes: 12"}, {"boards", start, steps(start, moves)},
	} {
		b.Run(c.name, func(b *testing.B) {
			var summary validate.Summary
			for b.Loop() {
				summary.Add(must(validate.Grader{}.Grade(b.Context(), standard, c.board, c.answer)))
			}
			if !summary.OK() {
				b.Fatal(&summary)
			}
		})
	}
}
