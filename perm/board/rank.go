package board

import (
	"iter"
	"math"
	"math/bits"

	"github.com/slidedb/slidedb/perm"
)

// rankedCells is the most cells whose orders 64 bits can number.
const rankedCells = 20

// Count returns the number of boards of this size. Half of them can reach any one
// goal. Past 20 cells, where that does not fit, it returns math.MaxUint64.
func (s Size) Count() uint64 {
	if s.Cells() > rankedCells {
		return math.MaxUint64
	}
	return perm.Count(s.Cells())
}

// Rank returns the board's place among all boards of its size in lexicographic order,
// from 0. Past 20 cells nearly no rank fits, and math.MaxUint64 stands for those that do not.
func (b Board) Rank() uint64 {
	cells := b.Size().Cells()
	if !b.isWide() {
		var ranker perm.Ranker
		for cell := range cells {
			ranker = ranker.Add(uint8(b.At(cell)), cells-cell)
		}
		return ranker.Rank()
	}
	var rank uint64
	for cell := range cells {
		var smaller uint64
		for later := cell + 1; later < cells; later++ {
			if b.At(later) < b.At(cell) {
				smaller++
			}
		}
		high, low := bits.Mul64(rank, uint64(cells-cell))
		rank = low + smaller
		if high != 0 || rank < low {
			return math.MaxUint64
		}
	}
	return rank
}

// Unrank returns the board whose Rank is rank, modulo the number of boards. 64 bits
// reach only the last 21 cells, so on a larger board the others keep the order 0, 1, 2.
func (s Size) Unrank(rank uint64) Board {
	if s.Cells() <= wordCells {
		var tiles [wordCells]uint8
		perm.Unrank(tiles[:s.Cells()], rank)
		b, _ := pack(s, tiles[:s.Cells()])
		return b
	}
	tiles := s.ascending()
	// From the right, each Lehmer digit is a tile's place among those after it.
	for radix := 1; radix <= len(tiles) && rank > 0; radix++ {
		tail := tiles[len(tiles)-radix:]
		tail[0] += int(rank % uint64(radix))
		for i := 1; i < radix; i++ {
			if tail[i] <= tail[0] {
				tail[i]--
			}
		}
		rank /= uint64(radix)
	}
	b, _ := pack(s, tiles)
	return b
}

// ascending returns 0, 1, 2 and so on, a number for each cell.
func (s Size) ascending() []int {
	tiles := make([]int, s.Cells())
	for cell := range tiles {
		tiles[cell] = cell
	}
	return tiles
}

// Boards yields every board of this size whose rank is at least from and below
// s.Count(), solvable or not, with its rank and in order of rank.
func (s Size) Boards(from uint64) iter.Seq2[uint64, Board] {
	return func(yield func(uint64, Board) bool) {
		b := s.Unrank(from)
		for rank, count := from, s.Count(); rank < count && yield(rank, b); rank++ {
			if b.isWide() {
				b = s.Unrank(rank + 1)
			} else {
				b = b.successor()
			}
		}
	}
}

// successor returns the next board, of up to wordCells, in lexicographic order.
func (b Board) successor() Board {
	last := b.Size().Cells() - 1
	pivot := last - 1
	for pivot >= 0 && b.inWord(pivot) > b.inWord(pivot+1) {
		pivot--
	}
	if pivot < 0 {
		return b
	}
	larger := last
	for b.inWord(larger) < b.inWord(pivot) {
		larger--
	}
	b = b.swapInWord(pivot, larger)
	for i, j := pivot+1, last; i < j; i, j = i+1, j-1 {
		b = b.swapInWord(i, j)
	}
	return b
}
