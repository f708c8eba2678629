package board

import (
	"iter"
	"math/bits"
)

// Parity returns the 0 or 1 that no move can change, in O(cells). A sideways move keeps
// the tiles in order, and a vertical one carries a tile past columns-1 others. So on an
// odd width it is the parity of the inversions, and on an even width that of the
// inversions plus the blank's row, counted from 0 at the top.
func (b Board) Parity() int {
	var sum int
	if b.isWide() {
		sum = b.swapsToSort() + b.Blank() // which takes back the blank's own inversions
	} else {
		sum = b.InversionCount()
	}
	if columns := b.Size().Columns(); columns > 0 && columns%2 == 0 {
		sum += b.Blank() / columns
	}
	return sum % 2
}

// swapsToSort returns how many exchanges put each tile in the cell of its number: one
// less than its length for each cycle.
func (b Board) swapsToSort() (swaps int) {
	seen := make([]bool, b.Size().Cells())
	for first := range seen {
		if seen[first] {
			continue
		}
		for cell := b.At(first); cell != first; cell = b.At(cell) {
			seen[cell] = true
			swaps++
		}
	}
	return swaps
}

// Inversions returns, in reading order, every pair of tiles in which the larger
// comes before the smaller. The blank is in none.
func (b Board) Inversions() iter.Seq2[int, int] {
	return func(yield func(larger, smaller int) bool) {
		for i, count := range b.smallerAfter() {
			for j := i + 1; count > 0; j++ {
				if tile := b.At(j); tile != 0 && tile < b.At(i) {
					count--
					if !yield(b.At(i), tile) {
						return
					}
				}
			}
		}
	}
}

// InversionCount returns the number of pairs that Inversions yields, in O(cells log cells).
func (b Board) InversionCount() (count int) {
	if b.isWide() {
		for _, n := range b.smallerAfter() {
			count += n
		}
		return count
	}
	var seen uint16
	for cell := range b.Size().Cells() {
		if tile := b.inWord(cell); tile != 0 {
			count, seen = count+bits.OnesCount16(seen>>tile), seen|1<<tile
		}
	}
	return count
}

// smallerAfter counts, for each cell, the later tiles that are smaller than its own. It
// goes backwards, and keeps the tiles seen in a Fenwick tree.
func (b Board) smallerAfter() []int {
	counts, tree := make([]int, b.Size().Cells()), make([]int, b.Size().Cells())
	for cell := len(counts) - 1; cell >= 0; cell-- {
		tile := b.At(cell)
		for i := tile; i > 0; i &= i - 1 {
			counts[cell] += tree[i]
		}
		for i := tile; 0 < i && i < len(tree); i += i & -i {
			tree[i]++
		}
	}
	return counts
}
