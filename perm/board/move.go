package board

import (
	"fmt"
	"iter"
	"strings"
)

// A Move slides the blank. The zero Move is no move.
type Move struct {
	code uint8
}

// The four moves, each named for where the blank goes.
var (
	Up    = Move{1}
	Down  = Move{2}
	Left  = Move{3}
	Right = Move{4}
)

const moveLetters = "?UDLR???"

// Opposite returns the move that undoes m.
func (m Move) Opposite() Move { return Move{"\x00\x02\x01\x04\x03"[m.code]} }

// String returns "U", "D", "L" or "R", and "" for the zero Move.
func (m Move) String() string {
	if m.code == 0 {
		return ""
	}
	return moveLetters[m.code : m.code+1]
}

// MarshalText returns the move as String does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// rowStarts has, for each number of columns, a bit for every cell that begins a row.
var rowStarts = [16]uint16{2: 0x1555, 3: 0x1249, 4: 0x1111, 5: 0x0421, 6: 0x1041}

// Move returns the board after m. If the blank would leave the board it returns
// b and false.
func (b Board) Move(m Move) (Board, bool) {
	size, from := b.Size(), b.Blank()
	columns := size.Columns()
	to, blocked := from, uint16(1)
	switch m.code {
	case 1:
		to, blocked = from-columns, 0
	case 2:
		to, blocked = from+columns, 0
	case 3:
		to, blocked = from-1, rowStarts[columns]>>from&1
	case 4:
		to, blocked = from+1, rowStarts[columns]>>(from+1)&1
	}
	if blocked != 0 || uint(to) >= uint(size.Cells()) {
		return b, false
	}
	return b.Swap(from, to), true
}

// Neighbours yields each legal move, in the order U, D, L, R, with the board
// that it leads to.
func (b Board) Neighbours() iter.Seq2[Move, Board] {
	return func(yield func(Move, Board) bool) {
		for m := (Move{1}); m.code <= 4; m.code++ {
			if next, ok := b.Move(m); ok && !yield(m, next) {
				return
			}
		}
	}
}

// Moves is a sequence of moves, such as a solution.
type Moves []Move

// String returns the moves as letters, such as "UULDR".
func (moves Moves) String() string { return BlankNotation.Format(Board{}, moves) }

// Steps returns start and the board after each move. An illegal move leaves the
// board as it was.
func (moves Moves) Steps(start Board) []Board {
	steps := append(make([]Board, 0, len(moves)+1), start)
	for _, m := range moves {
		start, _ = start.Move(m)
		steps = append(steps, start)
	}
	return steps
}

// A Notation is a way to write moves.
type Notation uint8

// The notations, with the solution of 1 2 3/4 5 6/0 7 8 in each.
const (
	BlankNotation  Notation = iota // where the blank goes: "RR"
	TileNotation                   // where the tile goes: "LL"
	NumberNotation                 // the tiles to slide: "7 8"
)

// String returns "blank", "tile" or "number".
func (n Notation) String() string {
	switch n {
	case TileNotation:
		return "tile"
	case NumberNotation:
		return "number"
	}
	return "blank"
}

// MarshalText returns the notation's name.
func (n Notation) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads a notation's name.
func (n *Notation) UnmarshalText(text []byte) error {
	for known := range NumberNotation + 1 {
		if strings.EqualFold(string(text), known.String()) {
			*n = known
			return nil
		}
	}
	return fmt.Errorf("%s is not a notation: choose blank, tile or number", quote(string(text)))
}

// Format writes moves that are played from start.
func (n Notation) Format(start Board, moves Moves) string {
	return string(n.Append(nil, start, moves))
}

// Append is like Format, but appends to dst.
func (n Notation) Append(dst []byte, start Board, moves Moves) []byte {
	if n == NumberNotation {
		for i, m := range moves {
			if i > 0 {
				dst = append(dst, ' ')
			}
			emptied := start.Blank()
			start, _ = start.Move(m)
			dst = appendTile(dst, start.At(emptied))
		}
		return dst
	}
	letters := [8]byte([]byte(moveLetters))
	if n == TileNotation {
		copy(letters[1:], "DURL")
	}
	dst = append(dst, make([]byte, len(moves))...)
	written := dst[len(dst)-len(moves):]
	for i, m := range moves {
		written[i] = letters[m.code&7]
	}
	return dst
}
