// Package board holds the rules of sliding puzzles, from 2x2 to 128x128.
//
// A [Board] is an order of tiles in cells. Cells are numbered from 0 in reading
// order, tiles from 1, and tile 0 is the blank. A [Move] names where the blank
// goes, and a [Metric] counts moves. A [Puzzle] adds a goal, and so knows which
// boards are solvable and can estimate their distance. All are small immutable
// values, comparable with == and safe for concurrent use.
//
// [Parse] reads one board however it is spelled, a [Reader] reads files of
// them, and [Size.Find] picks them out of other text.
package board

import (
	"fmt"
	"math/bits"
	"unique"
)

// A Board is one position of a sliding puzzle. The zero Board has no cells.
//
// Up to 16 cells a move takes a few instructions. Past that it copies the tiles, so
// play long runs of moves with [Moves.Play] or a [Cursor].
type Board struct {
	word uint64                // up to wordCells: four bits a cell, from the low end
	head uint64                // the blank's cell, then the size
	wide unique.Handle[string] // past wordCells: two bytes a cell, the low one first
}

const (
	wordCells = 16
	sizeShift = 16
)

func headOf(size Size, blank int) uint64 { return uint64(size.code)<<sizeShift | uint64(blank) }

func (b Board) isWide() bool { return b.wide != unique.Handle[string]{} }

// New returns the board with these tiles in reading order, 0 for the blank. It
// fails unless they are each of 0 to size.Cells()-1 once.
func New(size Size, tiles ...int) (Board, error) {
	if len(tiles) != size.Cells() || size.IsZero() {
		return Board{}, fmt.Errorf("found %d cells, but a %v board has %d", len(tiles), size, size.Cells())
	}
	b, ok := pack(size, tiles)
	if !ok {
		return Board{}, tileFault(size, tiles)
	}
	return b, nil
}

// pack is New without the explanation, for as many tiles as size has cells.
func pack[T int | uint8](size Size, tiles []T) (b Board, ok bool) {
	if len(tiles) > wordCells {
		return packWide(size, tiles)
	}
	var word, seen uint64
	for cell, tile := range tiles {
		word, seen = word|uint64(tile)<<(4*cell&63), seen|1<<uint(tile)
	}
	return fromCells(size, word), seen == 1<<len(tiles)-1
}

func packWide[T int | uint8](size Size, tiles []T) (b Board, ok bool) {
	cells, seen, blank := make([]byte, 0, 2*len(tiles)), make([]bool, len(tiles)), 0
	for cell, tile := range tiles {
		if uint(tile) >= uint(len(tiles)) || seen[tile] {
			return Board{}, false
		}
		seen[tile] = true
		if tile == 0 {
			blank = cell
		}
		cells = append(cells, byte(tile), byte(int(tile)>>8))
	}
	return Board{head: headOf(size, blank), wide: unique.Make(string(cells))}, true
}

// fromCells returns the board of a word of tiles.
func fromCells(size Size, word uint64) Board {
	// Subtracting 1 from every cell first borrows at the blank.
	borrows := (word - 0x1111111111111111) &^ word & 0x8888888888888888
	return Board{word: word, head: headOf(size, bits.TrailingZeros64(borrows)/4&15)}
}

// Size returns the board's size.
func (b Board) Size() Size { return Size{uint16(b.head >> sizeShift)} }

// IsZero reports whether b is the zero Board.
func (b Board) IsZero() bool { return b.head == 0 }

// At returns the tile in a cell, which must be one of the board's.
func (b Board) At(cell int) int {
	if b.wide == (unique.Handle[string]{}) {
		return int(b.word >> (4 * cell & 63) & 15) // inWord, spelled out so that At is inlined
	}
	tile := b.wide.Value()[2*cell:]
	return int(tile[0]) | int(tile[1])<<8
}

func (b Board) inWord(cell int) int { return int(b.word >> (4 * cell & 63) & 15) }

// Blank returns the cell that is empty.
func (b Board) Blank() int { return int(uint16(b.head)) }

// Tiles returns the tiles in reading order, 0 for the blank.
func (b Board) Tiles() []int {
	tiles := make([]int, b.Size().Cells())
	for cell := range tiles {
		tiles[cell] = b.At(cell)
	}
	return tiles
}

// Swap returns the board with the contents of two of its cells exchanged, whether
// or not the rules allow that. If either is not one of its cells it returns b.
func (b Board) Swap(i, j int) Board {
	switch {
	case max(uint(i), uint(j)) >= uint(b.Size().Cells()):
		return b
	case b.isWide():
		c := b.Cursor()
		c.swap(i, j)
		return c.Board()
	}
	return b.swapInWord(i, j)
}

func (b Board) swapInWord(i, j int) Board {
	x, y := 4*i&63, 4*j&63
	first, second := b.word>>x&15, b.word>>y&15
	if first*second == 0 {
		b.head ^= uint64(i ^ j)
	}
	b.word ^= (first^second)<<x ^ (first^second)<<y
	return b
}
