package validate_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func TestFaultsOfParityAreNamed(t *testing.T) {
	solver := solverOf("4x4", board.SingleTile)
	goal, random := solver.Goal(), rand.New(rand.NewPCG(1, 1))
	swapTiles := func(b board.Board) board.Board {
		if b.Blank() < 2 {
			return b.Swap(2, 3)
		}
		return b.Swap(0, 1)
	}
	mendIf := func(faulty func(board.Board) bool, mend func(board.Board) board.Board) func(board.Board) board.Board {
		return func(b board.Board) board.Board {
			if faulty(b) {
				return mend(b)
			}
			return b
		}
	}
	unsolvable := func(b board.Board) bool { return b.Parity() != goal.Parity() }
	for _, c := range []struct {
		finish func(board.Board) board.Board
		fair   bool
		want   string
	}{
		{mendIf(unsolvable, swapTiles), true, ""},
		{func(b board.Board) board.Board { return mendIf(unsolvable, swapTiles)(b.Swap(b.Blank(), 15)) }, true, "fixed-blank: The blank is always in row 4, column 4"},
		{func(b board.Board) board.Board { return b }, false, "no-parity-check: Half"},
		{mendIf(board.NewPuzzle(goal).Solvable, swapTiles), false, "wrong-parity-check: Every board"},
		{mendIf(func(b board.Board) bool { return b.InversionCount()%2 == 1 }, swapTiles), false, "wrong-parity-check: The check counts only"},
		{mendIf(unsolvable, func(b board.Board) board.Board { return b.Swap(0, 1) }), false, "wrong-parity-check: Some"},
	} {
		boards := make([]board.Board, 500)
		for i := range boards {
			boards[i] = c.finish(must(board.New(goal.Size(), random.Perm(16)...)))
		}
		audit, got := must(validate.Shuffle(t.Context(), solver, boards)), ""
		for _, hint := range audit.Hints {
			got += hint.Code + ": " + hint.Text
		}
		if audit.Fair != c.fair || len(audit.Hints) != min(len(c.want), 1) || !strings.HasPrefix(got, c.want) || audit.Distances != nil {
			t.Errorf("%v\nwant %q", audit, c.want)
		}
	}
}

func TestDistancesStandBesideTheTrueOnes(t *testing.T) {
	solver := solverOf("2x3", board.SingleTile)
	for _, keep := range []func(board.Board) bool{func(board.Board) bool { return true }, func(b board.Board) bool { return b.Blank() == 1 }} {
		var boards []board.Board // each once, which is just what is expected
		for b := range validate.AllBoards(solver.Goal().Size()) {
			if keep(b) && b.Parity() == solver.Goal().Parity() {
				boards = append(boards, b)
			}
		}
		audit := must(validate.Shuffle(t.Context(), solver, boards))
		if !audit.Fair || len(audit.Distances) != 22 {
			t.Errorf("%v, at %v", audit, audit.Distances)
		}
		for distance, count := range audit.Distances {
			if math.Abs(audit.Expected[distance]-float64(count)) > 1e-9 {
				t.Errorf("%d boards at distance %d, where %v are expected", count, distance, audit.Expected[distance])
			}
		}
	}
	if _, err := validate.Shuffle(t.Context(), solver, []board.Board{standard.Goal()}); !errors.Is(err, lookup.ErrSize) {
		t.Errorf("a board of another size: %v", err)
	}
	if audit, err := validate.Shuffle(t.Context(), solver, nil); err == nil || audit.Fair {
		t.Error("no boards passed")
	}
}
