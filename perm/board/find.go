package board

import (
	"iter"
	"strings"

	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// A Match is a board in a text, or something that has most of a board's tiles but is none.
type Match struct {
	Board      Board
	Start, End int   // the bytes from its first cell to just past its last
	Err        error // why it is no board
}

// Matches yields, in order, the boards of this size that stand in text among other things:
// prompts, step numbers, costs. A board is a list of all its cells, or a series of its rows, in
// any spelling that Parse reads. Those that are mistyped come with an Err.
// It takes time in proportion to the text, and memory that does not grow with it.
func (s Size) Matches(text string) iter.Seq[Match] {
	return func(yield func(Match) bool) {
		for from := 0; from < len(text) && !s.IsZero(); {
			matches, used := s.firstMatches(text[from:])
			for _, m := range matches {
				m.Start, m.End = from+m.Start, from+m.End
				if !yield(m) {
					return
				}
			}
			from += used
		}
	}
}

// A long text is searched through a window, which has room for many boards.
const leastWindow, windowPerCell = 64 << 10, 64

// firstMatches returns the matches in the first bytes of a text, and how many bytes those are.
func (s Size) firstMatches(text string) (matches []Match, used int) {
	window := max(leastWindow, windowPerCell*s.Cells())
	scanner := scanners.Get().(*spelling.Scanner)
	defer scanners.Put(scanner)
	scanner.Find(text[:min(len(text), window)], s.plain(), func(m spelling.Match) {
		matches = append(matches, Match{fromGrid(&m.Grid), m.Start, m.End, m.Err})
	})
	if len(text) <= window {
		return matches, len(text)
	}

	// What begins near the window's end may be cut off, and is left to the next window. That
	// starts with a line if it can, and never inside a match.
	used = window * 3 / 4
	for len(matches) > 0 && matches[len(matches)-1].Start >= used {
		matches = matches[:len(matches)-1]
	}
	if lineStart := strings.LastIndexByte(text[:used], '\n') + 1; lineStart > window/2 {
		used = lineStart
	}
	if len(matches) > 0 {
		used = max(used, matches[len(matches)-1].End)
	}
	return matches, used
}
