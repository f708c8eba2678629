package board

import (
	"fmt"
	"iter"
	"slices"
)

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

// UnmarshalText reads a move as String writes it, in either letter case.
func (m *Move) UnmarshalText(text []byte) error {
	read := Move{}
	if len(text) == 1 {
		read = moveOfLetter(text[0])
	}
	if len(text) > 0 && read == (Move{}) {
		return fmt.Errorf("%s is not a move: write U, D, L or R", quote(string(text)))
	}
	*m = read
	return nil
}

// moveOfLetter returns the zero Move for a letter that names none.
func moveOfLetter(letter byte) Move {
	if m := (Move{letter &^ 0x20}); slices.Contains(allMoves[:], m) {
		return m
	}
	return Move{}
}

var allMoves = [...]Move{{'U'}, {'D'}, {'L'}, {'R'}}

// offsets says where each letter goes. A switch would be mispredicted at every other move of a path.
var offsets = [32]struct{ down, right int8 }{'U' % 32: {-1, 0}, 'D' % 32: {1, 0}, 'L' % 32: {0, -1}, 'R' % 32: {0, 1}}

// rowStarts has, for each number of columns, a bit for every cell of a word that begins a row.
var rowStarts = [16]uint16{2: 0x5555, 3: 0x9249, 4: 0x1111, 5: 0x8421, 6: 0x1041, 7: 0x4081, 8: 0x0101}

// target returns the cell that a move takes the blank to, or false if there is none.
func (b Board) target(m Move) (to int, ok bool) {
	size, from, step := b.Size(), b.Blank(), offsets[m.letter%32]
	columns, cells := size.Columns(), size.Cells()
	to = from + int(step.down)*columns + int(step.right)
	var wraps bool
	if cells <= wordCells {
		wraps = rowStarts[columns&15]>>(max(from, to)&15)&uint16(step.right)&1 != 0
	} else {
		wraps = step.right != 0 && uint32(max(from, to))%uint32(columns) == 0
	}
	return to, !wraps && to != from && uint(to) < uint(cells)
}

// blankTo is Swap for the blank of a board of up to wordCells.
func (b Board) blankTo(to int) Board {
	from, tile := b.Blank(), uint64(b.inWord(to))
	return Board{word: b.word ^ tile<<(4*from&63) ^ tile<<(4*to&63), head: b.head ^ uint64(from^to)}
}

// Move returns the board after m. If the blank would leave the board it returns
// b and false.
func (b Board) Move(m Move) (Board, bool) {
	to, ok := b.target(m)
	switch {
	case !ok:
		return b, false
	case b.isWide():
		return b.Swap(b.Blank(), to), true
	}
	return b.blankTo(to), true
}

// Slide does what a click on a cell does in a game: it slides that cell's tile towards
// the blank, with any tiles between them. It returns the board and the blank's moves, of
// which there are none unless the cell has a tile in the blank's row or column.
func (b Board) Slide(cell int) (Board, Moves) {
	if uint(cell) >= uint(b.Size().Cells()) {
		return b, nil
	}
	columns := b.Size().Columns()
	down, right := cell/columns-b.Blank()/columns, cell%columns-b.Blank()%columns
	m, times := Down, down
	if down == 0 {
		m, times = Right, right
	}
	if (down == 0) == (right == 0) {
		return b, nil
	} else if times < 0 {
		m, times = m.Opposite(), -times
	}
	moves := slices.Repeat(Moves{m}, times)
	end, _ := moves.Play(b)
	return end, moves
}

// Neighbours yields each legal move, in the order U, D, L, R, with the board
// that it leads to.
func (b Board) Neighbours() iter.Seq2[Move, Board] {
	return func(yield func(Move, Board) bool) {
		for _, m := range allMoves {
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
// board as it was. Past 16 cells each board takes two bytes a cell.
func (moves Moves) Steps(start Board) []Board {
	steps := append(make([]Board, 0, len(moves)+1), start)
	for _, m := range moves {
		start, _ = start.Move(m)
		steps = append(steps, start)
	}
	return steps
}

// Play returns the board that the moves reach from start, and how many it played. It
// stops at an illegal one. It takes O(cells + moves) at any size.
func (moves Moves) Play(start Board) (end Board, played int) {
	c := start.Cursor()
	for played < len(moves) && c.Move(moves[played]) {
		played++
	}
	return c.Board(), played
}
