package board

import (
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
)

// A Notation is a way to write moves.
type Notation uint8

// The notations, with the solution of 1 2 3/4 5 6/0 7 8 in each.
const (
	BlankNotation  Notation = iota // where the blank goes: "RR"
	TileNotation                   // where the tile goes: "LL"
	NumberNotation                 // the tiles to slide: "7 8"
	CellNotation                   // the row and column, from 1, of each tile to slide: "3,2 3,3"
)

// Notations lists the notations in the order above.
func Notations() []Notation {
	return []Notation{BlankNotation, TileNotation, NumberNotation, CellNotation}
}

// HasLetters reports whether the notation writes directions, as letters with nothing between
// them. The others name the tiles to slide, with a space between two.
func (n Notation) HasLetters() bool { return n == BlankNotation || n == TileNotation }

// String returns "blank", "tile", "number" or "cell".
func (n Notation) String() string {
	switch n {
	case TileNotation:
		return "tile"
	case NumberNotation:
		return "number"
	case CellNotation:
		return "cell"
	}
	return "blank"
}

// MarshalText returns the notation's name.
func (n Notation) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads a notation's name.
func (n *Notation) UnmarshalText(text []byte) error {
	for _, known := range Notations() {
		if strings.EqualFold(string(text), known.String()) {
			*n = known
			return nil
		}
	}
	return fmt.Errorf("%s is not a notation: choose blank, tile, number or cell", quote(string(text)))
}

// Format writes moves that are played from start.
func (n Notation) Format(start Board, moves Moves) string {
	return string(n.Append(nil, start, moves))
}

// Append is like Format, but appends to dst.
func (n Notation) Append(dst []byte, start Board, moves Moves) []byte {
	switch n {
	case NumberNotation, CellNotation:
		dst = n.appendTiles(dst, SingleTile, start, moves)
	case TileNotation:
		for _, m := range moves {
			dst = append(dst, m.Opposite().letter)
		}
	default:
		dst = appendLetters(dst, moves)
	}
	return dst
}

// appendTiles names, by its number or its cell, the furthest tile that each of the metric's moves slides.
func (n Notation) appendTiles(dst []byte, metric Metric, start Board, moves Moves) []byte {
	c, columns := start.Cursor(), start.Size().Columns()
	for len(moves) > 0 {
		var run Moves
		run, moves = metric.Cut(moves)
		tile := c.lastTile(run)
		if n == CellNotation { // the blank now stands where the tile did
			dst = strconv.AppendInt(dst, int64(c.Blank()/columns+1), 10)
			dst = strconv.AppendInt(append(dst, ','), int64(c.Blank()%columns+1), 10)
		} else {
			dst = appendTile(dst, tile)
		}
		if len(moves) > 0 {
			dst = append(dst, ' ')
		}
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
