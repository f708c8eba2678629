package pattern

import (
	"encoding/binary"
	"slices"
	"sync"
)

// A shuffle is what carrying a tile from one place in the order to another does to the bits
// of a row, worked out for whole groups.
type shuffle struct {
	plain   []groupMove // whose bits stay in order
	stirred []groupMove
}

// A groupMove says where the orders of a group lead.
type groupMove struct {
	group  uint16
	offset uint16 // in bytes, of the group that they lead to
	stir   uint16
}

// stirs has a table for each way to carry one of four tiles, by from*4+to. For each byte of
// a group, it gives the orders that lead to those bits.
var stirs = sync.OnceValue(func() *[groupTiles * groupTiles][groupBytes][256]uint32 {
	var all [groupTiles * groupTiles][groupBytes][256]uint32
	for stir := range all {
		for order := range groupLen {
			after := orderOf(carry(listOf(make([]uint8, groupTiles), order), stir/groupTiles, stir%groupTiles))
			for value := range 256 {
				all[stir][after/8][value] |= uint32(value) >> (after % 8) & 1 << order
			}
		}
	}
	return &all
})

func newShuffle(tiles, from, to int) (s shuffle) {
	inGroup := func(list []uint8) (count int) {
		for _, tile := range list {
			if tile < groupTiles {
				count++
			}
		}
		return count
	}
	list := make([]uint8, tiles)
	for group := range groups(tiles) {
		listOf(list, group*groupLen)
		stirring, before := list[from] < groupTiles, inGroup(list[:from])
		carry(list, from, to)
		move := groupMove{group: uint16(group), offset: uint16(orderOf(list) / groupLen * groupBytes)}
		if after := inGroup(list[:to]); stirring && before != after {
			move.stir = uint16(before*groupTiles + after)
			s.stirred = append(s.stirred, move)
		} else {
			s.plain = append(s.plain, move)
		}
	}
	slices.SortStableFunc(s.stirred, func(a, b groupMove) int { return int(a.stir) - int(b.stir) }) // for the cache
	return s
}

// A window is at least a row, and so long that no offset into it needs a bounds check.
type window [windowLen + 4]byte

const windowLen = 1 << 13

// gathered has a group of bits in each number, below one byte that means nothing.
type gathered [1 << 11]uint32

// gather adds the orders from which the shuffle leads to a set bit of a row.
func (s *shuffle) gather(into *gathered, row *window, stirs *[groupTiles * groupTiles][groupBytes][256]uint32) {
	for _, m := range s.plain {
		into[int(m.group)%len(into)] |= binary.LittleEndian.Uint32(row[m.offset%windowLen:][:4])
	}
	for _, m := range s.stirred {
		table, at := &stirs[int(m.stir)%len(stirs)], int(m.offset%windowLen)
		into[int(m.group)%len(into)] |= table[0][row[at]] | table[1][row[at+1]] | table[2][row[at+2]]
	}
}
