package record_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func TestTextThatATerminalWouldObeyIsEscaped(t *testing.T) {
	for _, c := range "\x1b\x7f\u0085\u009b\u061c\u200f\u2028\u2029\u202e\u2066" {
		text := "é" + string(c)
		encoded, err := record.AppendJSON(nil, text)
		var back string
		if err != nil || json.Unmarshal(encoded, &back) != nil || back != text {
			t.Errorf("%U became %s, %v", c, encoded, err)
		}
		for _, shown := range []string{string(encoded), record.Printable(text), record.CSVText(text)} {
			if strings.ContainsRune(shown, c) || !strings.Contains(shown, "é") {
				t.Errorf("%U is shown as %q", c, shown)
			}
		}
	}
}

func TestFewBoardsSuggestAnotherGoal(t *testing.T) {
	solver, _ := lookup.NewSolver(board.MustParse("123456780"), nil)
	boards, _ := solver.Sample(t.Context(), lookup.SampleOptions{Count: 2000, Unsolvable: true})
	hints := 0
	for _, b := range boards {
		if likely, err := record.LikelyGoal(t.Context(), solver, b); err != nil {
			t.Fatal(err)
		} else if likely != nil {
			hints++
		}
	}
	if hints == 0 || hints > len(boards)/25 {
		t.Errorf("%d of %d random boards get a hint", hints, len(boards))
	}
}

// Past single-tile 3x3, explain takes short cuts to where each move leads.
func TestExplainAgreesWithSolvingEachNeighbour(t *testing.T) {
	for text, metric := range map[string]board.Metric{
		"867254301": board.MultiTile, "5 2 6 4/13 1 3 8/0 11 7 12/10 9 14 15": board.SingleTile,
		"1 2 3 4 5/6 7 8 9 10/11 12 19 13 15/16 17 0 14 20/21 22 18 23 24": board.SingleTile,
	} {
		b := board.MustParse(text)
		solver, _ := lookup.NewSolver(b.Size().Standard(), nil)
		solver, _ = solver.WithMetric(metric)
		why, err := record.NewExplain(t.Context(), solver, b, board.BlankNotation)
		if err != nil || why.Distance == nil || len(why.Moves) < 3 {
			t.Fatalf("%v: %+v, %v", b, why, err)
		}
		for _, m := range why.Moves {
			want, err := solver.Distance(t.Context(), m.Board)
			if err != nil || *m.Distance != want.Max || *m.Optimal != (want.Max < *why.Distance) {
				t.Errorf("%v after %s: %d, %v; solving gives %v, %v", b, m.Move, *m.Distance, *m.Optimal, want, err)
			}
		}
	}
}

func TestInversionPairsStopButTheirCountDoesNot(t *testing.T) {
	size, _ := board.NewSize(10, 10)
	tiles := size.BlankFirst().Tiles()
	slices.Reverse(tiles)
	b, _ := board.New(size, tiles...)
	if facts := record.NewFacts(b, size.Standard()); facts.Inversions != 99*98/2 || len(facts.InversionPairs) != 1000 {
		t.Errorf("%d inversions in %d pairs", facts.Inversions, len(facts.InversionPairs))
	}
}
