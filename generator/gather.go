package generator

import (
	"encoding/binary"
	"math/bits"

	"github.com/slidedb/slidedb/perm"
	"github.com/slidedb/slidedb/perm/dense"
)

// A move is the plan for carrying frontier bits across one edge between cells.
//
// Sideways moves, and vertical ones early in the board, shift runs of indexes that
// are whole bytes of bitmap, and the runs are copied. Later vertical moves stir only
// the last eight tiles. They stay within a block and shuffle every block in one of
// two ways, so their bits go one at a time through a table.
type move struct {
	legal bool
	run   int // the boards in a run, if runs are whole bytes

	// Otherwise, where each bit of the neighbouring block belongs, by the parity of
	// the tiles before the last eight.
	shuffle [2][]uint16
}

func (s *search) planMoves() {
	s.moves = make([][dense.Directions]move, s.layout.Size().Cells())
	for cell := range s.moves {
		for d := range dense.Directions {
			m, run := &s.moves[cell][d], min(int(s.layout.Run(cell, d)), s.blockLen)
			if m.legal = run > 0; run%8 == 0 {
				m.run = run
			} else if m.shuffle[0] == nil {
				s.planShuffles(cell, d, run)
			}
		}
	}
}

// planShuffles fills in the shuffles of a move and of the move back.
func (s *search) planShuffles(cell int, d dense.Direction, run int) {
	for parity := range min(2, s.blocksPerCell) { // a cell's first two blocks have one parity each
		block := cell*s.blocksPerCell + parity
		here, there := make([]uint16, s.blockLen), make([]uint16, s.blockLen)
		for first := 0; first < s.blockLen; first += run {
			_, i := s.step(block, first, d)
			for k := range run {
				here[i+k], there[first+k] = uint16(first+k), uint16(i+k)
			}
		}
		neighbour, _ := s.step(block, 0, d)
		s.moves[cell][d].shuffle[parity] = here
		s.moves[neighbour/s.blocksPerCell][d.Opposite()].shuffle[parity] = there
	}
}

// step makes a move from board i of a block.
func (s *search) step(block, i int, d dense.Direction) (toBlock, toBoard int) {
	index, _ := s.layout.Step(uint64(block*s.blockLen+i), d)
	return int(uint32(index) / uint32(s.blockLen)), int(uint32(index) % uint32(s.blockLen))
}

// neighbours has a bitmap for each direction: the boards of one block from which
// that move leads into the frontier. Each has room for any uint16 bit number.
type neighbours [dense.Directions][1 << 13]byte

func (n *neighbours) word(d dense.Direction, at int) uint64 {
	return binary.LittleEndian.Uint64(n[d][at&(len(n[d])-8):])
}

// gather fills in near for a block, and reports whether any bit may be set.
func (s *search) gather(cell, block int, near *neighbours) (touched bool) {
	for d := range dense.Directions {
		m, to := &s.moves[cell][d], &near[d]
		clear(to[:s.blockBytes])
		switch {
		case m.run > 0:
			for first := 0; first < s.blockLen; first += m.run {
				if from, i := s.step(block, first, d); s.progress[from].frontier > 0 {
					copy(to[first/8:][:m.run/8], s.bitmap(s.frontier, from)[i/8:])
					touched = true
				}
			}
		case m.legal:
			if from, _ := s.step(block, 0, d); s.progress[from].frontier > 0 {
				parity := perm.Parity(uint64(2 * (block % s.blocksPerCell) * s.blockLen))
				scatter(to, s.bitmap(s.frontier, from), m.shuffle[parity])
				touched = true
			}
		}
	}
	return touched
}

// scatter sets bit shuffle[i] of to for each set bit i of from.
func scatter(to *[1 << 13]byte, from []byte, shuffle []uint16) {
	for at := 0; at+8 <= len(from); at += 8 {
		for word := binary.LittleEndian.Uint64(from[at:]); word != 0; word &= word - 1 {
			bit := shuffle[at*8+bits.TrailingZeros64(word)]
			to[bit/8] |= 1 << (bit % 8)
		}
	}
}
