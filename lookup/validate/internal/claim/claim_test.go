package claim

import (
	"flag"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/slidedb/slidedb/perm/board"
)

// TestMain seeds the property tests, unless a flag says otherwise.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func aQuestion(notation board.Notation) Question {
	return Question{Start: board.MustParse("123456078"), Goal: board.MustParse("123456780"), Notation: notation}
}

// The fast reader has a slow twin, which must come to the same.
func TestPlainAnswersReadAsProseDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(
			rapid.StringMatching(`\[?([UDLRudlr]([1-9][0-9]{0,2})?(| |, |\n)){1,9}\]?`),
			rapid.StringMatching(`('(Up|down|LEFT|right)'(, |\n)){1,9}`),
			rapid.StringMatching(`([1-8](, | )){1,12}`),
			rapid.StringMatching(` ?(-1|unsolvable|[0-9]{1,4})\n?`),
		).Draw(t, "text")
		q := aQuestion(board.Notation(rapid.IntRange(0, 2).Draw(t, "notation")))
		if fast, ok := readPlain(text, &q); ok {
			if slow := readProse(text, q); !reflect.DeepEqual(fast, slow) {
				t.Fatalf("%+v, but as prose %+v", fast, slow)
			}
		}
	})
}

func TestHugeRepeatsTakeNoMemory(t *testing.T) {
	q := aQuestion(board.BlankNotation)
	for text, want := range map[string]int{"R2000000000": 2000000000, "Solution: R999999999999999999999": uncountable, "R2000000000L2000000000": uncountable} {
		if a := Read(text, &q); a.Count != want || len(a.Steps) > 2 || a.Play(q.Start, q.Metric, nil).Illegal != 3 {
			t.Errorf("%s: %+v", text, a)
		}
	}
}
