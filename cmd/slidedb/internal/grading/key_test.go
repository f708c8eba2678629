package grading

import (
	"context"
	"testing"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func TestABoardIsSearchedOnce(t *testing.T) {
	b := board.MustParse("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15")
	solver, _ := lookup.NewSolver(b.Size().Standard(), nil)
	for room, remembered := range map[int]bool{1000: true, 0: false} {
		k := newKey(room)
		first := Case{Trial: Trial{Item: input.Item{Board: b, Solver: solver}}}
		second := first
		first.known, second.known = k.entry(&first.Trial), k.entry(&second.Trial)
		if err := first.fail(t.Context(), &validate.Grader{}, "", validate.Crash, ""); err != nil || first.Result.Distance != 3 {
			t.Fatal(first.Result, err)
		}
		ended, end := context.WithCancel(t.Context()) // under which no search can be made
		end()
		if err := second.grade(ended, &validate.Grader{}, "RRR"); (err == nil && second.Result.Passed) != remembered {
			t.Errorf("with room for %d bytes: %v, %v", room, second.Result.Verdict, err)
		}
	}
}
