// Package spelling turns the text of one board into a grid of plain numbers. It knows that a
// board holds each tile once, and nothing else of the rules.
//
// Reading goes through three layers, each with one question:
//
//	lex.go    which characters are cells, and which stand between cells?
//	scan.go   which cells make a row?
//	shape.go  which grid do these rows make?
//
// Where a board has several lines, rows.go tells a caller which of them belong together.
package spelling

import (
	"fmt"
	"strconv"
)

const (
	// MaxSide is the most rows, and the most columns, that a board can have.
	MaxSide = 128
	// MaxText is the longest spelling of one board, in bytes: 256 for each cell of the largest.
	MaxText = 4 << 20
	// PackedCells is the most cells that a Grid keeps in Packed.
	PackedCells = 16

	// maxCells is where reading stops. A board that is a little too large is still read to its
	// end, so that it is one fault and the next board is found.
	maxCells = 4 * MaxSide * MaxSide
)

// A Size is a number of rows and of columns. The zero Size stands for "unknown".
type Size struct{ Rows, Columns int }

// NewSize returns a size, or why no board has it.
func NewSize(rows, columns int) (Size, error) {
	switch {
	case rows < 2 || columns < 2:
		return Size{}, fmt.Errorf("%dx%d is too small: a board has at least 2 rows and 2 columns", rows, columns)
	case rows > MaxSide || columns > MaxSide:
		return Size{}, TooLarge(Size{rows, columns}.String())
	}
	return Size{rows, columns}, nil
}

// Cells returns the number of cells.
func (s Size) Cells() int { return s.Rows * s.Columns }

// IsZero reports whether s is the zero Size, or a Grid the zero Grid.
func (s Size) IsZero() bool { return s.Rows == 0 }

func (s Size) String() string { return strconv.Itoa(s.Rows) + "x" + strconv.Itoa(s.Columns) }

// A Grid holds each number from 0 to Cells()-1 once, 0 for the blank. It is a comparable
// value, and a small one needs no allocation.
type Grid struct {
	Size
	Packed uint64 // up to PackedCells: four bits a cell, from the low end
	wide   string // past that: two bytes a cell, the low one first
}

func newGrid(size Size, tiles []int) Grid {
	g := Grid{Size: size}
	if len(tiles) <= PackedCells {
		for cell, tile := range tiles {
			g.Packed |= uint64(tile) << (4 * cell & 63)
		}
		return g
	}
	wide := make([]byte, 0, 2*len(tiles))
	for _, tile := range tiles {
		wide = append(wide, byte(tile), byte(tile>>8))
	}
	g.wide = string(wide)
	return g
}

// Tiles returns the numbers in reading order.
func (g Grid) Tiles() []int {
	tiles := make([]int, g.Cells())
	for cell := range tiles {
		if g.wide == "" {
			tiles[cell] = int(g.Packed >> (4 * cell) & 15)
		} else {
			tiles[cell] = int(g.wide[2*cell]) | int(g.wide[2*cell+1])<<8
		}
	}
	return tiles
}
