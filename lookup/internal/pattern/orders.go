package pattern

import (
	"math/bits"
)

// A pattern's tiles are numbered from 0 by their homes. Their order is the sum, over each
// tile t, of t! for every smaller tile that comes after it: a Lehmer code by tile and not by
// place. So what passing another tile adds depends on those two alone, and a search needs
// no large table to follow the order. A sideways move passes none.
//
// Tiles 0 to 3 make the lowest 24 values, which we call a group. A move takes a whole group
// to a group, and stirs it only if one of those four passes another.
const (
	groupTiles = 4
	groupLen   = 24
	groupBytes = groupLen / 8
)

// Orders returns the number of orders of so many tiles, which is also the weight of that tile.
func Orders(tiles int) int { return factorials[tiles] }

var factorials = [MaxTiles + 1]int{1, 1, 2, 6, 24, 120, 720, 5040, 40320}

func groups(tiles int) int { return (Orders(tiles) + groupLen - 1) / groupLen }

// rowBytes is in whole words, with room to read the last group as four bytes.
func rowBytes(tiles int) int { return (groups(tiles)*groupBytes + 8) &^ 7 }

// orderOf returns the order of a list of a pattern's tiles.
func orderOf(list []uint8) (order int) {
	var after uint8
	for i := len(list) - 1; i >= 0; i-- {
		order += bits.OnesCount8(after&(1<<list[i]-1)) * Orders(int(list[i]))
		after |= 1 << list[i]
	}
	return order
}

// listOf is the inverse of orderOf.
func listOf(list []uint8, order int) []uint8 {
	for tile := range list {
		at := tile - order/Orders(tile)%(tile+1)
		copy(list[at+1:], list[at:tile])
		list[at] = uint8(tile)
	}
	return list
}

// carry takes the element at one place of a list to another.
func carry(list []uint8, from, to int) []uint8 {
	for step := min(max(to-from, -1), 1); from != to; from += step {
		list[from], list[from+step] = list[from+step], list[from]
	}
	return list
}

// gain returns what carry would add to the order of a list.
func gain(list []uint8, from, to int) (sum int) {
	step := min(max(to-from, -1), 1)
	for at := from; at != to; {
		at += step
		if passed := list[at]; passed > list[from] {
			sum += step * Orders(int(passed))
		} else {
			sum -= step * Orders(int(list[from]))
		}
	}
	return sum
}

// Passing returns what a pattern's order gains when one of its tiles moves forwards, in reading
// order, past another tile. Backwards it loses as much.
func (p *Pattern) Passing(tile, passed int) int {
	switch {
	case !p.Home.Has(passed) || passed == tile:
		return 0
	case passed > tile:
		return Orders(p.Home.Before(passed))
	}
	return -Orders(p.Home.Before(tile))
}
