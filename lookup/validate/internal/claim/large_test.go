//go:build large

package claim

import (
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

// A reader that took quadratic time over any of these would not end within the test's limit.
func TestLargeTextsAreReadInLinearTime(t *testing.T) {
	for _, piece := range []string{
		"123456708 123456078 ", "a: ", "(a) ", "(", "Enter x. ", "the ", "1 ", "1: ", "up, ", "Answer: RR\n", "<a>", "<", "step ", "case case ", "aB", "rA", "x:\n", "1.U", "→", "'", "Moves: 1\n",
	} {
		for _, notation := range []board.Notation{board.BlankNotation, board.NumberNotation} {
			q := aQuestion(notation)
			if a := Read(strings.Repeat(piece, 2_000_000/len(piece))+"\noops!", &q); a.Exists() {
				t.Errorf("%q: the hedge at the end was missed", piece)
			}
		}
	}
}
