// Package dense numbers the solvable boards of a puzzle of up to 12 cells from 0
// with no gaps, and makes moves on those numbers without turning them back into
// boards. It is what the generator, the file format and the lookups agree on;
// programs that only want answers need package lookup instead.
//
// A board's index is
//
//	blank's cell × tiles!/2 + (Lehmer rank of the tiles, blank skipped) / 2
//
// Of the two orders of tiles that share a half rank, one is solvable and the
// other not, so halving loses nothing.
//
// A sideways move keeps the tiles in order, and changes only the first term. A
// vertical move rotates a window of as many tiles as there are columns, and
// changes only that window's Lehmer digits, in a way that depends on them alone.
// So a small table for each window gives the change in rank.
package dense

import (
	"errors"
	"fmt"
	"sync"

	"github.com/slidedb/slidedb/perm"
	"github.com/slidedb/slidedb/perm/board"
)

// maxCells is the most cells whose indexes fit in 32 bits. The next size has 14,
// and 44 billion solvable boards.
const maxCells = 12

// Fits reports whether a size has a Layout.
func Fits(size board.Size) bool { return !size.IsZero() && size.Cells() <= maxCells }

// CheckSize returns an error for a size that has no Layout, and so no complete
// table. Past 12 cells it wraps board.ErrTooLarge.
func CheckSize(size board.Size) error {
	switch {
	case size.IsZero():
		return errors.New("the goal is the zero Board")
	case size.Cells() > maxCells:
		return fmt.Errorf("%v is %w: a complete table lists every board, and stops at %d cells", size, board.ErrTooLarge, maxCells)
	}
	return nil
}

// A Direction is where the blank goes within a Layout. A Frame says which move
// that is on the caller's board.
type Direction uint8

// The values are part of the file format.
const (
	Up Direction = iota
	Down
	Left
	Right
	Directions // how many there are
)

// Opposite returns the direction that undoes d.
func (d Direction) Opposite() Direction { return d ^ 1 }

// A Layout is the one puzzle that stands for all those that renaming tiles,
// mirroring and transposing make equal. It has no more columns than rows, and its
// goal has the tiles in order around the blank. There is one *Layout for each
// such class, so pointers can be compared. It is safe for concurrent use.
type Layout struct {
	size    board.Size
	home    int    // the goal's blank
	perCell uint32 // boards with the blank in one cell
	cells   [16]cell
}

type cell struct {
	parity uint8 // of the tiles' order on solvable boards with the blank here
	colour uint8 // of the distance of those boards
	edges  [Directions]edge
}

// An edge is one move from one cell.
type edge struct {
	to     int     // the cell that it leads to, or -1
	place  uint32  // the place value of the window's last digit
	change []int32 // to the rank, by the value of the window's digits; nil if sideways
}

type layoutKey struct {
	size board.Size
	home int
}

var layouts sync.Map // layoutKey to *Layout

func layoutOf(size board.Size, home int) *Layout {
	l, ok := layouts.Load(layoutKey{size, home})
	if !ok {
		l, _ = layouts.LoadOrStore(layoutKey{size, home}, newLayout(size, home))
	}
	return l.(*Layout)
}

func newLayout(size board.Size, home int) *Layout {
	columns, tiles := size.Columns(), size.Cells()-1
	l := &Layout{size: size, home: home, perCell: uint32(perm.Count(tiles) / 2)}
	for at := range size.Cells() {
		c, rowsAway := &l.cells[at], at/columns-home/columns
		c.parity = uint8(rowsAway * (columns - 1) & 1)
		c.colour = uint8((rowsAway + at%columns - home%columns) & 1)
		c.edges = [Directions]edge{{to: -1}, {to: -1}, {to: -1}, {to: -1}}
		if at%columns > 0 {
			c.edges[Left].to, l.cells[at-1].edges[Right].to = at-1, at
		}
		if above := at - columns; above >= 0 {
			c.edges[Up], l.cells[above].edges[Down] = verticalEdges(tiles-above, columns)
			c.edges[Up].to, l.cells[above].edges[Down].to = above, at
		}
	}
	return l
}

// verticalEdges tabulates the two rotations of a window of so many tiles, whose
// first Lehmer digit has this radix.
func verticalEdges(radix, window int) (up, down edge) {
	place := perm.Count(radix - window)
	values := perm.Count(radix) / place
	up = edge{place: uint32(place), change: make([]int32, values)}
	down = edge{place: uint32(place), change: make([]int32, values)}
	for value := range int(values) {
		// When the blank goes down, the window's last tile passes the others one by
		// one. Exchanging two neighbours changes only their own two digits.
		rest, moving := value/(radix-window+1), value%(radix-window+1)
		rotated, weight := 0, 1
		for r := radix - window + 2; r <= radix; r++ {
			passed := rest % r
			rest /= r
			if passed <= moving {
				moving++
			} else {
				passed--
			}
			rotated, weight = rotated+passed*weight, weight*(r-1)
		}
		rotated += moving * weight
		change := int32(rotated-value) * int32(place)
		down.change[value], up.change[rotated] = change, -change
	}
	return up, down
}

// Size returns the layout's size.
func (l *Layout) Size() board.Size { return l.size }

// Home returns the cell of the goal's blank.
func (l *Layout) Home() int { return l.home }

// String names the layout in a form fit for a file name, such as "4x3-blank11".
func (l *Layout) String() string { return fmt.Sprintf("%v-blank%d", l.size, l.home) }

// Len returns the number of indexes.
func (l *Layout) Len() uint64 { return l.PerCell() * uint64(l.size.Cells()) }

// PerCell returns the number of consecutive indexes that share a blank cell.
func (l *Layout) PerCell() uint64 { return uint64(l.perCell) }

// Goal returns the goal's index.
func (l *Layout) Goal() uint64 { return uint64(l.home) * l.PerCell() }

// Colour returns the parity of the single-tile distance of every board with the blank
// in that cell: each move takes the blank to the other colour of a checkerboard.
func (l *Layout) Colour(cell int) int { return int(l.cells[cell].colour) }

// Run returns a length such that each aligned run of that many indexes in a cell
// moves as one: Step(i+k, d) is Step(i, d)+k. It is 0 if the move is illegal.
func (l *Layout) Run(cell int, d Direction) uint64 {
	switch e := &l.cells[cell].edges[d]; {
	case e.to < 0:
		return 0
	case e.change == nil:
		return l.PerCell()
	default:
		return max(uint64(e.place/2), 1)
	}
}

// Step returns the index that a move leads to, in O(1), or false if the blank
// would leave the board.
func (l *Layout) Step(index uint64, d Direction) (uint64, bool) {
	// Twelve cells fit in 32 bits, where division is quicker.
	c, half := &l.cells[uint32(index)/l.perCell&15], uint32(index)%l.perCell
	e := &c.edges[d&3]
	if e.change != nil {
		rank := 2 * half
		if e.place == 1 { // only then is the digit that halving dropped in the window
			rank = c.rank(half)
		}
		half = (rank + uint32(e.change[rank/e.place%uint32(len(e.change))])) / 2
	}
	return uint64(e.to)*l.PerCell() + uint64(half), e.to >= 0
}

// rank returns the solvable one of the two ranks with that half.
func (c *cell) rank(half uint32) uint32 {
	return 2*half + (uint32(perm.Parity(2*uint64(half))) ^ uint32(c.parity))
}
