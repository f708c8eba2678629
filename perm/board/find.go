package board

import "github.com/slidedb/slidedb/perm/internal/spelling"

// Find returns, in order, the boards of this size that stand in text among
// other things: prompts, step numbers, costs. A board is a list of all its
// cells, or a series of its rows, in any spelling that Parse reads.
// It takes time in proportion to the text.
func (s Size) Find(text string) []Board {
	var boards []Board
	s.find(text, func(m Match) {
		if m.Err == nil {
			boards = append(boards, m.Board)
		}
	})
	return boards
}

// A Match is a board in a text, or something that has most of a board's tiles but is none.
type Match struct {
	Board      Board
	Start, End int   // the bytes from its first cell to just past its last
	Err        error // why it is no board
}

// Locate is like Find, but says where each board stands, and includes those that are mistyped.
func (s Size) Locate(text string) []Match {
	var matches []Match
	s.find(text, func(m Match) { matches = append(matches, m) })
	return matches
}

func (s Size) find(text string, found func(Match)) {
	if s.IsZero() {
		return
	}
	scanner := scanners.Get().(*spelling.Scanner)
	defer scanners.Put(scanner)
	scanner.Find(text, s.plain(), func(m spelling.Match) { found(Match{fromGrid(&m.Grid), m.Start, m.End, m.Err}) })
}
