package board

import (
	"encoding/binary"
	"fmt"
	"strings"
)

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
	switch n {
	case NumberNotation:
		c := start.Cursor()
		for i := range moves {
			if i > 0 {
				dst = append(dst, ' ')
			}
			dst = appendTile(dst, c.lastTile(moves[i:i+1]))
		}
	case TileNotation:
		for _, m := range moves {
			dst = append(dst, m.Opposite().letter)
		}
	default:
		dst = appendLetters(dst, moves)
	}
	return dst
}

// lastTile plays moves, and returns the tile that the last one slid.
func (c *Cursor) lastTile(moves Moves) int {
	emptied := c.Blank()
	for _, m := range moves {
		emptied = c.Blank()
		c.Move(m)
	}
	return c.At(emptied)
}

// appendLetters copies eight letters at a time, the last eight overlapping those before.
func appendLetters(dst []byte, moves Moves) []byte {
	if len(moves) < 8 {
		for _, m := range moves {
			dst = append(dst, m.letter)
		}
		return dst
	}
	for start, done := len(dst), 0; done < len(moves); done += 8 {
		at := min(done, len(moves)-8)
		m := (*[8]Move)(moves[at:])
		dst = binary.LittleEndian.AppendUint64(dst[:start+at], // which compiles to one load and one store
			uint64(m[0].letter)|uint64(m[1].letter)<<8|uint64(m[2].letter)<<16|uint64(m[3].letter)<<24|
				uint64(m[4].letter)<<32|uint64(m[5].letter)<<40|uint64(m[6].letter)<<48|uint64(m[7].letter)<<56)
	}
	return dst
}
