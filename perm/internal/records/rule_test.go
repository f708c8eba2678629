package records

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

// pieces are lines of every kind that a Reader knows, and some that it does not. @ stands for a board.
var pieces = []string{
	"", "@", "@", a, b, "1 2 3", "4 5 0", "1 2 3 4", "3", "2", "1", "3 3", "0 0", "+---+", "```", "# note", "#N/A", "oops", "Week 3 puzzles",
	"Goal: @", "Goal: spiral", "Goal", "Target: @", "Start: @", "Start", "goal = @", "x = @", "Case 2: @", "Solution: @", "Distance: 3", "Hint: @", "Note: @", "Board: @",
	"id,board", "board", "board,goal", "goal;board", "#,board", "1,@", "ann,@", "#1,@", "board,@", "@,spiral", "@;@", ",", `"`, `a,"@`, "7 @", "@ @",
	`{"board": "@"}`, `{"start": @, "goal": "@"}`, `{"board":`, "[", "]", "[@, @]", "[@,", "(", "│ 2 8 3 │\n│ 1 6 4 │\n│ 7 _ 5 │", "  @",
	"  0 1 2", "  0 1 2\n0 2 8 3\n1 1 6 4\n2 7 0 5", "2 8 3  8 6 7\n1 6 4  2 5 4\n7 0 5  3 0 1", "id board", "3 @",
	"Row 1: @", `{"a": @, "b": [@], "note": "see @"}`, `{"set": {"start": @}, "b": "@"}`, "1 gap 2", "3x3: @", "END OF FILE",
}

// accountsFor checks the rule on one file, with a board in place of its @: if another board
// there changes nothing that is said, then something must have been reported from that line or above.
func accountsFor(t *testing.T, before, after string, o Options) {
	t.Helper()
	one, other := read(before+"724506831"+after, o), read(before+"518307264"+after, o)
	if slices.Equal(one, other) && !slices.ContainsFunc(one, func(said string) bool { return strings.ContainsAny(said, "!?") }) {
		t.Errorf("nothing is said of the @ in %q, only %q", before+"@"+after, one)
	}
}

func randomFile(random *rand.Rand) string {
	var lines []string
	for range 1 + random.IntN(6) {
		lines = append(lines, pieces[random.IntN(len(pieces))])
	}
	return strings.Join(lines, "\n")
}

func TestNoBoardIsPassedOverInSilence(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 13))
	for n := 0; n < 3000 && !t.Failed(); n++ {
		parts := strings.Split(randomFile(random), "@")
		for i := 1; i < len(parts); i++ {
			accountsFor(t, strings.Join(parts[:i], B), strings.Join(parts[i:], G), Options{Pairs: n%5 == 0})
		}
	}
}

func TestAFileThatBreaksOffAnywhereEndsInAnError(t *testing.T) {
	random := rand.New(rand.NewPCG(14, 14))
	for n := 0; n < 1500 && !t.Failed(); n++ {
		text := strings.ReplaceAll(randomFile(random), "@", B)
		for end := range len(text) + 1 {
			r := withOptions(&Reader{source: sourceOfText(text[:end])}, Options{Pairs: n%5 == 0})
			r.err = iotest.ErrTimeout
			if said := transcript(r); len(said) == 0 || !strings.Contains(said[len(said)-1], "fatal") {
				t.Errorf("%q, and then a failed read, gave %q", text[:end], said)
			}
		}
	}
}

// FuzzRule puts a board on a line of its own between any two texts.
func FuzzRule(f *testing.F) {
	for i, piece := range pieces {
		f.Add(strings.ReplaceAll(piece, "@", A), strings.ReplaceAll(pieces[(7*i+1)%len(pieces)], "@", B), i%4 == 0)
	}
	f.Fuzz(func(t *testing.T, before, after string, pairs bool) {
		// Within quotes it may be part of any field, and behind these bytes the text is UTF-16.
		if !strings.Contains(before, `"`) && !strings.HasPrefix(before, "\xff\xfe") && !strings.HasPrefix(before, "\xfe\xff") {
			accountsFor(t, before+"\n", "\n"+after, Options{Pairs: pairs})
		}
		for _, said := range transcript(newReader(iotest.OneByteReader(strings.NewReader(before+after)), Options{Pairs: pairs})) {
			if strings.ContainsAny(said, "\n\x1b") {
				t.Errorf("the message is not one plain line: %q", said)
			}
		}
	})
}
