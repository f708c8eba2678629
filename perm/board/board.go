// Package board holds the rules of sliding puzzles, and reads and writes boards.
//
// A [Board] is an order of tiles in cells. Cells are numbered from 0 in reading
// order, tiles from 1, and tile 0 is the blank. A [Move] names where the blank
// goes. A [Puzzle] adds a goal, and so knows which boards are solvable and can
// estimate their distance. All are small immutable values, comparable with ==
// and safe for concurrent use.
//
// [Parse] reads one board however it is spelled, a [Reader] reads files of
// them, and [Find] picks them out of other text.
package board

import (
	"fmt"
	"iter"
	"math/bits"

	"github.com/slidedb/slidedb/perm"
)

// A Board is one position of a sliding puzzle. The zero Board has no cells.
type Board struct {
	word uint64 // four bits a cell from the low end, then the blank's cell, then the size
}

const (
	blankShift = 48
	sizeShift  = 56
)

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
	var word, seen uint64
	for cell, tile := range tiles {
		word, seen = word|uint64(tile)<<(4*cell&63), seen|1<<uint(tile)
	}
	return fromCells(size, word), seen == 1<<len(tiles)-1
}

// fromCells completes a word that holds only the tiles.
func fromCells(size Size, word uint64) Board {
	// Subtracting 1 from every cell first borrows at the blank.
	borrows := (word - 0x111111111111) &^ word & 0x888888888888
	return Board{word | uint64(bits.TrailingZeros64(borrows)/4)<<blankShift | uint64(size.code)<<sizeShift}
}

// Unrank returns the board whose Rank is rank, modulo s.Count().
func (s Size) Unrank(rank uint64) Board {
	var tiles [maxCells]uint8
	perm.Unrank(tiles[:s.Cells()], rank)
	b, _ := pack(s, tiles[:s.Cells()])
	return b
}

// Boards yields every board of this size whose rank is at least from, solvable
// or not, with its rank and in order of rank.
func (s Size) Boards(from uint64) iter.Seq2[uint64, Board] {
	return func(yield func(uint64, Board) bool) {
		b := s.Unrank(from)
		for rank, count := from, s.Count(); rank < count && yield(rank, b); rank++ {
			b = b.successor()
		}
	}
}

// successor returns the next board in lexicographic order.
func (b Board) successor() Board {
	last := b.Size().Cells() - 1
	pivot := last - 1
	for pivot >= 0 && b.At(pivot) > b.At(pivot+1) {
		pivot--
	}
	if pivot < 0 {
		return b
	}
	larger := last
	for b.At(larger) < b.At(pivot) {
		larger--
	}
	b = b.Swap(pivot, larger)
	for i, j := pivot+1, last; i < j; i, j = i+1, j-1 {
		b = b.Swap(i, j)
	}
	return b
}

// Rank returns the board's place among all boards of its size in lexicographic
// order, from 0.
func (b Board) Rank() uint64 {
	var tiles [maxCells]uint8
	for cell := range tiles {
		tiles[cell] = uint8(b.At(cell))
	}
	return perm.Rank(tiles[:b.Size().Cells()])
}

// Size returns the board's size.
func (b Board) Size() Size { return Size{uint8(b.word >> sizeShift)} }

// IsZero reports whether b is the zero Board.
func (b Board) IsZero() bool { return b.word == 0 }

// At returns the tile in a cell, which must be one of the board's.
func (b Board) At(cell int) int { return int(b.word >> (4 * cell & 63) & 15) }

// Blank returns the cell that is empty.
func (b Board) Blank() int { return int(b.word >> blankShift & 15) }

// Tiles returns the tiles in reading order, 0 for the blank.
func (b Board) Tiles() []int {
	tiles := make([]int, b.Size().Cells())
	for cell := range tiles {
		tiles[cell] = b.At(cell)
	}
	return tiles
}

// Swap returns the board with the contents of two of its cells exchanged,
// whether or not the rules allow that.
func (b Board) Swap(i, j int) Board {
	x, y := 4*i&63, 4*j&63
	first, second := b.word>>x&15, b.word>>y&15
	if first*second == 0 {
		b.word ^= uint64(i^j) << blankShift
	}
	b.word ^= (first^second)<<x ^ (first^second)<<y
	return b
}

// Inversions returns, in reading order, every pair of tiles in which the larger
// comes before the smaller. The blank is in none.
func (b Board) Inversions() iter.Seq2[int, int] {
	return func(yield func(larger, smaller int) bool) {
		cells := b.Size().Cells()
		for i := range cells {
			for j := i + 1; j < cells; j++ {
				if b.At(j) != 0 && b.At(j) < b.At(i) && !yield(b.At(i), b.At(j)) {
					return
				}
			}
		}
	}
}

// InversionCount returns the number of pairs that Inversions yields.
func (b Board) InversionCount() int {
	count := 0
	for range b.Inversions() {
		count++
	}
	return count
}
