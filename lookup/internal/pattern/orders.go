package pattern

import (
	"math/bits"

	"github.com/slidedb/slidedb/perm"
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

func orders(tiles int) int { return int(perm.Count(tiles)) }

func groups(tiles int) int { return (orders(tiles) + groupLen - 1) / groupLen }

// rowBytes is in whole words, with room to read the last group as four bytes.
func rowBytes(tiles int) int { return (groups(tiles)*groupBytes + 8) &^ 7 }

// orderOf returns the order of a list of a pattern's tiles.
func orderOf(list []uint8) (order int) {
	var after uint8
	for i := len(list) - 1; i >= 0; i-- {
		order += bits.OnesCount8(after&(1<<list[i]-1)) * orders(int(list[i]))
		after |= 1 << list[i]
	}
	return order
}

// listOf is the inverse of orderOf.
func listOf(list []uint8, order int) []uint8 {
	for tile := range list {
		at := tile - order/orders(tile)%(tile+1)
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

// weigh fills in passing for the tiles of a pattern.
func (t *Tables) weigh(tiles cellSet) {
	for larger := range maxCells {
		for smaller := range larger {
			if tiles.has(larger) && tiles.has(smaller) {
				weight, low, high := int16(orders(tiles.before(larger))), t.code(smaller), t.code(larger)
				t.passing[0][low][high], t.passing[0][high][low] = weight, -weight
				t.passing[1][low][high], t.passing[1][high][low] = -weight, weight
			}
		}
	}
}
