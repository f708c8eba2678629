package lookup

import (
	"github.com/slidedb/slidedb/perm"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// A tileList is the proof's own board: a layout's tiles, which count from 0, in four bits
// each from the low end. It lists either the tiles alone, or every cell with 0 in the blank's.
type tileList uint64

func (list tileList) at(place int) tileList { return list >> (4 * place & 63) & 15 }

func (list tileList) exchange(i, j int) tileList {
	differ := list.at(i) ^ list.at(j)
	return list ^ differ<<(4*i&63) ^ differ<<(4*j&63)
}

func (list tileList) withBlank(cell int) tileList {
	before := tileList(1)<<(4*cell&63) - 1
	return list&before | list&^before<<4
}

func (list tileList) withoutBlank(cell int) tileList {
	before := tileList(1)<<(4*cell&63) - 1
	return list&before | list>>4&^before
}

func (list tileList) rank(tiles int) uint64 {
	var ranker perm.Ranker
	for ; tiles > 1; tiles, list = tiles-1, list>>4 { // the last tile leaves no choice
		ranker = ranker.Add(uint8(list&15), tiles)
	}
	return ranker.Rank()
}

// listOf returns the tiles of a size in the order of that rank, and the board that has
// them around a blank.
func listOf(size board.Size, rank uint64, blank int) (order tileList, b board.Board) {
	tiles, cells := make([]uint8, size.Cells()-1), make([]int, size.Cells())
	perm.Unrank(tiles, rank)
	for place, tile := range tiles {
		if order |= tileList(tile) << (4 * place); place >= blank {
			place++
		}
		cells[place] = int(tile) + 1
	}
	b, _ = board.New(size, cells...) // a permutation by construction
	return order, b
}

// solvableOrders yields, in order of rank, the orders of the tiles that are solvable with
// the blank in a cell, from rank 2*half on. There are count of them, which must be half of
// all the orders of the last few tiles.
func solvableOrders(l *dense.Layout, blank int, half uint64, count int, yield func(tileList) bool) {
	tiles, free := l.Size().Cells()-1, 2
	for perm.Count(free) < 2*uint64(count) {
		free++
	}
	// arrange is given the tiles from place on in rising order. Exchanging each of them in
	// turn into that place keeps the rest rising, and every exchange reverses solvability.
	var arrange func(order tileList, place int, solvable bool) bool
	arrange = func(order tileList, place int, solvable bool) bool {
		if place == tiles-2 {
			if !solvable {
				order = order.exchange(place, place+1)
			}
			return yield(order)
		}
		for next := place; next < tiles; next, solvable = next+1, !solvable {
			if order = order.exchange(place, next); !arrange(order, place+1, solvable) {
				return false
			}
		}
		return true
	}
	_, goal := listOf(l.Size(), 0, l.Home())
	order, first := listOf(l.Size(), 2*half, blank)
	arrange(order, tiles-free, board.NewPuzzle(goal).Solvable(first))
}
