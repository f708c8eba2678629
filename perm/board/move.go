package board

import "iter"

// A Move slides the blank. The zero Move is no move.
type Move struct {
	letter byte
}

// The four moves, each named for where the blank goes.
var (
	Up    = Move{'U'}
	Down  = Move{'D'}
	Left  = Move{'L'}
	Right = Move{'R'}
)

// Opposite returns the move that undoes m.
func (m Move) Opposite() Move {
	switch m.letter {
	case 'U', 'D':
		m.letter ^= 'U' ^ 'D'
	case 'L', 'R':
		m.letter ^= 'L' ^ 'R'
	}
	return m
}

// String returns "U", "D", "L" or "R", and "" for the zero Move.
func (m Move) String() string {
	if m.letter == 0 {
		return ""
	}
	return string([]byte{m.letter})
}

// MarshalText returns the move as String does.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// rowStarts has, for each number of columns, a bit for every cell that begins a row.
var rowStarts = [16]uint16{2: 0x1555, 3: 0x1249, 4: 0x1111, 5: 0x0421, 6: 0x1041}

// offsets says where each letter goes. A switch would be mispredicted at every other move of a path.
var offsets = [32]struct{ down, right int8 }{'U' % 32: {-1, 0}, 'D' % 32: {1, 0}, 'L' % 32: {0, -1}, 'R' % 32: {0, 1}}

// Move returns the board after m. If the blank would leave the board it returns
// b and false.
func (b Board) Move(m Move) (Board, bool) {
	size, from := b.Size(), b.Blank()
	columns, step := size.Columns(), offsets[m.letter%32]
	to := from + int(step.down)*columns + int(step.right)
	wraps := rowStarts[columns] >> (max(from, to) & 15) & uint16(step.right) & 1
	if wraps != 0 || to == from || uint(to) >= uint(size.Cells()) {
		return b, false
	}
	tile := uint64(b.At(to))
	return Board{b.word ^ tile<<(4*from&63) ^ tile<<(4*to&63) ^ uint64(from^to)<<blankShift}, true
}

// Neighbours yields each legal move, in the order U, D, L, R, with the board
// that it leads to.
func (b Board) Neighbours() iter.Seq2[Move, Board] {
	return func(yield func(Move, Board) bool) {
		for _, m := range [...]Move{{'U'}, {'D'}, {'L'}, {'R'}} {
			if next, ok := b.Move(m); ok && !yield(m, next) {
				return
			}
		}
	}
}

// Moves is a sequence of moves, such as a solution.
type Moves []Move

// String returns the moves as letters, such as "UULDR".
func (moves Moves) String() string { return BlankNotation.Format(Board{}, moves) }

// Steps returns start and the board after each move. An illegal move leaves the
// board as it was.
func (moves Moves) Steps(start Board) []Board {
	steps := append(make([]Board, 0, len(moves)+1), start)
	for _, m := range moves {
		start, _ = start.Move(m)
		steps = append(steps, start)
	}
	return steps
}
