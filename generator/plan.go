package generator

import (
	"slices"

	"github.com/slidedb/slidedb/perm"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// A move is the plan for carrying frontier bits from one cell to another in its row
// or column, as a slide of so many tiles does.
//
// Sideways steps, and vertical ones early in the board, shift runs of indexes that
// are whole bytes of bitmap, and the runs are copied. Later vertical steps stir only
// the last eight tiles. They stay within such a run and shuffle every block in one of
// two ways, so their bits go one at a time through a table. A slide may do both.
type move struct {
	direction dense.Direction
	tiles     int
	run       int // the boards in a run that is copied: at most a block

	// Where each bit of the copied runs belongs, by the parity of the tiles before the
	// last eight; nil if it is in place.
	shuffle [2][]uint16
}

func (s *search) planMoves() {
	s.moves = make([][dense.Directions][]move, s.layout.Size().Cells())
	for cell := range s.moves {
		for d := range dense.Directions {
			s.moves[cell][d] = s.plan(cell, d)
		}
	}
}

// plan returns the moves that the metric allows from a cell in a direction.
func (s *search) plan(cell int, d dense.Direction) (moves []move) {
	m, unbroken := move{direction: d, run: s.blockLen}, s.blockLen
	for at := cell; s.layout.Run(at, d) > 0 && (m.tiles == 0 || s.metric == board.MultiTile); {
		run := min(int(s.layout.Run(at, d)), s.blockLen)
		m.tiles, unbroken = m.tiles+1, min(unbroken, run)
		if run%8 == 0 {
			m.run = min(m.run, run)
		}
		if unbroken < m.run {
			m.shuffle = s.planShuffles(cell, &m, unbroken)
		}
		moves = append(moves, m)
		block, _ := s.slide(cell*s.blocksPerCell, 0, &m)
		at = block / s.blocksPerCell
	}
	return moves
}

// planShuffles is told how many boards in a row the move keeps together.
func (s *search) planShuffles(cell int, m *move, unbroken int) (shuffles [2][]uint16) {
	for parity := range min(2, s.blocksPerCell) { // a cell's first two blocks have one parity each
		block, shuffle := cell*s.blocksPerCell+parity, make([]uint16, s.blockLen)
		shuffles[parity] = shuffle

		// Planning is much of the time that a small table takes, so a move from one block to
		// another inverts the move back if that is planned already.
		there, _ := s.slide(block, 0, m)
		if back := s.moves[there/s.blocksPerCell][m.direction.Opposite()]; back != nil && m.run == s.blockLen {
			for here, i := range back[m.tiles-1].shuffle[s.parity(there)] {
				shuffle[i] = uint16(here)
			}
			continue
		}
		for first := 0; first < s.blockLen; first += unbroken {
			_, i := s.slide(block, first, m)
			if m.run < s.blockLen {
				i = first - first%m.run + i%m.run
			}
			for k := range unbroken {
				shuffle[i+k] = uint16(first + k)
			}
		}
	}
	if slices.Equal(shuffles[0], shuffles[1]) {
		shuffles[1] = shuffles[0] // one table fewer in the processor's cache
	}
	return shuffles
}

// parity returns that of the tiles before a block's last eight.
func (s *search) parity(block int) uint64 {
	return perm.Parity(uint64(2 * (block % s.blocksPerCell) * s.blockLen))
}

// slide makes a move from board i of a block.
func (s *search) slide(block, i int, m *move) (toBlock, toBoard int) {
	index := uint64(block*s.blockLen + i)
	for range m.tiles {
		index, _ = s.layout.Step(index, m.direction)
	}
	return int(uint32(index) / uint32(s.blockLen)), int(uint32(index) % uint32(s.blockLen))
}
