package generator

import (
	"encoding/binary"
	"math/bits"

	"github.com/slidedb/slidedb/perm/dense"
)

// A bitmap has a bit for each board of one block, and room for any uint16 bit number.
type bitmap [1 << 13]byte

// neighbours has a bitmap for each direction: the boards of one block from which
// a move in that direction leads into the frontier.
type neighbours struct {
	by     [dense.Directions]bitmap
	copied bitmap // the runs of one move, before they are shuffled or merged
}

func (n *neighbours) word(d dense.Direction, at int) uint64 {
	return binary.LittleEndian.Uint64(n.by[d][at&(len(n.by[d])-8):])
}

// gather fills in near for a block, and reports whether any bit may be set.
func (s *search) gather(cell, block int, near *neighbours) (touched bool) {
	parity := s.parity(block)
	for d := range dense.Directions {
		to, empty := &near.by[d], true
		clear(to[:s.blockBytes])
		for i := range s.moves[cell][d] {
			m := &s.moves[cell][d][i]
			from := s.runs(block, m, &near.copied)
			switch {
			case from == nil:
				continue
			case m.shuffle[parity] != nil:
				scatter(to, from, m.shuffle[parity])
			case empty:
				copy(to[:], from)
			default:
				merge(to, from)
			}
			touched, empty = true, false
		}
	}
	return touched
}

// runs returns the runs of the frontier that a move leads to from a block, side by
// side, or nil if they are sure to be empty. It may put them in spare.
func (s *search) runs(block int, m *move, spare *bitmap) (runs []byte) {
	for first := 0; first < s.blockLen; first += m.run {
		from, i := s.slide(block, first, m)
		switch {
		case s.frontier.counts[from] == 0:
			continue
		case m.run == s.blockLen:
			return s.bitmap(&s.frontier, from)
		case runs == nil:
			runs = spare[:s.blockBytes]
			clear(runs)
		}
		copy(runs[first/8:][:m.run/8], s.bitmap(&s.frontier, from)[(i-i%m.run)/8:])
	}
	return runs
}

// merge sets the bits of to that are set in from.
func merge(to *bitmap, from []byte) {
	for at := 0; at+8 <= len(from); at += 8 {
		word := to[at&(len(to)-8):]
		binary.LittleEndian.PutUint64(word, binary.LittleEndian.Uint64(word)|binary.LittleEndian.Uint64(from[at:]))
	}
}

// scatter sets bit shuffle[i] of to for each set bit i of from.
func scatter(to *bitmap, from []byte, shuffle []uint16) {
	for at := 0; at+8 <= len(from); at += 8 {
		for word := binary.LittleEndian.Uint64(from[at:]); word != 0; word &= word - 1 {
			bit := shuffle[at*8+bits.TrailingZeros64(word)]
			to[bit/8] |= 1 << (bit % 8)
		}
	}
}
