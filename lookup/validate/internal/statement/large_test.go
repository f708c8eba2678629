//go:build large

package statement

import (
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

// A reader that took quadratic time over any of these would not end within the test's limit.
func TestLargeTextsAreReadInLinearTime(t *testing.T) {
	for _, piece := range []string{
		"123456708 123456078 ", "a: ", "(a) ", "a (a) ", "(", "Enter x. ", "the ", "1 ", "1: ", "up, ", "R; ", "Answer: RR\n", "<a>", "<", "step ",
		"aB", "x:\n", "1. U ", "→", "'", "Cost: 1\n", `["RR", `, `"RR", `, "[R], ", "path is ", "the final answer is ", "R (", "- ", "a: R ", "R.",
	} {
		for _, notation := range []board.Notation{board.BlankNotation, board.NumberNotation} {
			rules := Rules{Start: board.MustParse("123456078"), Goal: board.MustParse("123456780"), Notation: notation}
			text := strings.Repeat(piece, 1_000_000/len(piece)) + "\n\nFinal answer: " + notation.Format(rules.Start, board.Moves{board.Right, board.Right})
			if a, err := Read(t.Context(), text, &rules); err != nil || !a.Path.Arrives(&rules) {
				t.Errorf("%q: the answer at the end was missed: %s, %v", piece, a.Why, err)
			}
		}
	}
}
