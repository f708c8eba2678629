package record_test

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

func TestARowAppendsWhatReflectionWould(t *testing.T) {
	text := rapid.OneOf(rapid.StringMatching(`[ -~]{0,4}`), rapid.StringMatching(`[a-z ;,]*`), rapid.String())
	boards := []board.Board{board.MustParse("1 2/0 3"), board.MustParse("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15")}
	rapid.Check(t, func(t *rapid.T) {
		number := func() int { return rapid.IntRange(-1, 40).Draw(t, "number") }
		b := rapid.SampledFrom(boards).Draw(t, "board")
		row := record.NewRow(text.Draw(t, "id"), validate.Result{
			Board: b, Goal: b.Size().Standard(), Verdict: rapid.SampledFrom(validate.Verdicts()).Draw(t, "verdict"), Detail: text.Draw(t, "detail"),
			Distance: number(), Length: number(), Step: number(), Wasted: number(),
		})
		got, err := row.AppendJSON(nil)
		if want, _ := record.AppendJSON(nil, row); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("%s, %v; want %s", got, err, want)
		}
	})
}
