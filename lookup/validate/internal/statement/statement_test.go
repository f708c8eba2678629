package statement

import (
	"context"
	"errors"
	"flag"
	"strings"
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

// The fast reader has a slow twin, which must come to the same.
func TestPlainAnswersReadAsAnyTextDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[UDLR]{1,9}|[udlr]{1,9}|unsolvable|[0-9]{1,2}`).Draw(t, "text")
		rules := Rules{
			Start: board.MustParse("123405786"), Goal: board.MustParse("123456780"), SkipIllegal: rapid.Bool().Draw(t, "skip"),
			Notation: board.Notation(rapid.IntRange(0, 1).Draw(t, "notation")), Metric: board.Metric(rapid.IntRange(0, 1).Draw(t, "metric")),
		}
		fast, ok := readPlain(text, &rules)
		slow, err := readText(t.Context(), text, rules)
		if !ok || err != nil || fast.Form != slow.Form || fast.Length != slow.Length || fast.Path.Replay != slow.Path.Replay {
			t.Fatalf("%+v, but as any text %+v", fast, slow)
		}
	})
}

func TestReadingEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	rules := Rules{Start: board.MustParse("123456078"), Goal: board.MustParse("123456780")}
	if _, err := Read(ctx, strings.Repeat("Thinking.\n", 10_000), &rules); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func TestAnyJumbleIsAnAnswerOrHasAReason(t *testing.T) {
	pieces := strings.Split(`R|left|U2|2|8|0|-1|1. |Step |Move |tile |blank |twice|x2|times|Answer|Moves|Path|solution| is |no |unsolvable|`+
		`:|=| |, |.|;|"|'|(|)|[|]|{|}|<|>|<answer>|</answer>|- |**|→|↓|é|\n|123456078|123456708|123456780|12345678`, "|")
	pieces = append(pieces, "\n", "|", "\xff")
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "pieces"), "")
		rules := Rules{
			Start: board.MustParse("123456078"), Goal: board.MustParse("123456780"), Strict: rapid.IntRange(0, 9).Draw(t, "strict") == 9,
			Notation:  rapid.SampledFrom(board.Notations()).Draw(t, "notation"),
			MoveWords: rapid.SampledFrom([][4]string{{}, {}, {"0", "2", "8", "é"}}).Draw(t, "words"),
		}
		a, err := Read(t.Context(), text, &rules)
		if err != nil || a.Exists() == (a.Why != "") || a.Form == Moves && a.Path.Play(&rules, nil) != a.Path.Replay {
			t.Fatalf("%q: %+v, %v", text, a, err)
		}
	})
}
