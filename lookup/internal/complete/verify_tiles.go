package complete

import (
	"math/bits"

	"github.com/slidedb/slidedb/perm"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// A tileList is the proof's own board: a layout's tiles in reading order, which count
// from 0, in four bits each from the low end.
type tileList uint64

func (list tileList) at(place int) tileList { return list >> (4 * place & 63) & 15 }

func (list tileList) exchange(i, j int) tileList {
	differ := list.at(i) ^ list.at(j)
	return list ^ differ<<(4*i&63) ^ differ<<(4*j&63)
}

// moved returns the list after the blank has gone from one cell to another: it opens a
// gap for the blank, moves the tile into it, and closes the gap that the tile leaves.
func (list tileList) moved(from, to int) tileList {
	beforeFrom, beforeTo := tileList(1)<<(4*from&63)-1, tileList(1)<<(4*to&63)-1
	cells := list&beforeFrom | list&^beforeFrom<<4
	cells |= cells >> (4 * to & 63) & 15 << (4 * from & 63)
	return cells&beforeTo | cells>>4&^beforeTo
}

// A ranking ranks lists of so many tiles. Each tends to begin as the one before did, and
// is ranked only from where they differ.
type ranking struct {
	tiles  int
	known  int // how many places of last have been ranked
	last   tileList
	before [16]perm.Ranker // each place of last
}

func (r *ranking) of(list tileList) uint64 {
	place := min(bits.TrailingZeros64(uint64(list^r.last))/4, r.known)
	r.last, r.known = list, r.tiles-1 // the last tile leaves no choice
	ranker, rest := r.before[place&15], list>>(4*place&63)
	for left := r.tiles - place; left > 1; left, rest = left-1, rest>>4 {
		place++
		ranker = ranker.Add(uint8(rest&15), left)
		r.before[place&15] = ranker
	}
	return ranker.Rank()
}

// listOf returns the tiles of a size in the order of that rank, and the board that has
// them around a blank.
func listOf(size board.Size, rank uint64, blank int) (order tileList, b board.Board) {
	tiles, cells := make([]uint8, size.Cells()-1), make([]int, size.Cells())
	perm.Unrank(tiles, rank)
	for place, tile := range tiles {
		order |= tileList(tile) << (4 * place)
		if place >= blank {
			place++
		}
		cells[place] = int(tile) + 1
	}
	b, _ = board.New(size, cells...) // a permutation by construction
	return order, b
}

// listSolvable fills orders with those that are solvable with the blank in a cell, in order
// of rank from 2*half on. They must be half of all the orders of the last few tiles.
func listSolvable(orders []tileList, l *dense.Layout, blank int, half uint64) {
	const unsolvable = tileList(1) << 63
	tiles, free := l.Size().Cells()-1, 2
	for perm.Count(free) < 2*uint64(len(orders)) {
		free++
	}
	_, goal := listOf(l.Size(), 0, l.Home())
	var first board.Board
	orders[0], first = listOf(l.Size(), 2*half, blank)
	if !board.NewPuzzle(goal).Solvable(first) {
		orders[0] |= unsolvable
	}
	// Each order so far has its free tiles rising. Exchanging each of them in turn into the
	// first free place keeps the rest rising, and every exchange reverses solvability.
	for count := 1; free > 2; count, free = count*free, free-1 {
		for i := count - 1; i >= 0; i-- {
			order, choices := orders[i], orders[i*free:][:free]
			choices[0] = order
			for k := 1; k < len(choices); k++ {
				order = order.exchange(tiles-free, tiles-free+k) ^ unsolvable
				choices[k] = order
			}
		}
	}
	for i, order := range orders {
		if order&unsolvable != 0 {
			orders[i] = order.exchange(tiles-2, tiles-1) ^ unsolvable
		}
	}
}
