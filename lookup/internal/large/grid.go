package large

import (
	"math/bits"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// A move is where the blank goes. Moves are numbered in the order U, D, L, R.
type move uint8

const (
	up move = iota
	down
	left
	right
	noMove
)

func (m move) opposite() move { return m ^ 1 }

func (m move) vertical() bool { return m < left }

// axis returns 0 for a vertical move, and 1 for a horizontal one.
func (m move) axis() int { return int(m >> 1) }

// exported returns a path as the rest of the program knows it.
func exported(path []move) board.Moves {
	names := [...]board.Move{board.Up, board.Down, board.Left, board.Right}
	moves := make(board.Moves, len(path))
	for i, m := range path {
		moves[i] = names[m]
	}
	return moves
}

// reverse turns a path into the one that undoes it.
func reverse(path []move) {
	slices.Reverse(path)
	for i, m := range path {
		path[i] = m.opposite()
	}
}

// length returns what a path counts as in a metric.
func length(path []move, metric board.Metric) int {
	if metric == board.SingleTile {
		return len(path)
	}
	slides, before := 0, noMove
	for _, m := range path {
		if m != before {
			slides++
		}
		before = m
	}
	return slides
}

// withoutReturns drops each move that the next one undoes, and that one too. What
// is left of two slides along one line is then one slide.
func withoutReturns(path []move) []move {
	kept := path[:0]
	for _, m := range path {
		if last := len(kept) - 1; last >= 0 && kept[last] == m.opposite() {
			kept = kept[:last]
		} else {
			kept = append(kept, m)
		}
	}
	return kept
}

// A grid is a board that can be changed, together with its goal: each tile is
// named for its home, the cell that it has in the goal.
//
// Rows are stored at least twice as wide as they are, and with an empty row
// above and below. So every cell has four neighbours in the arrays, no real
// cell is 0, and the difference of two cells tells how they lie to each other.
type grid struct {
	rows, columns int
	metric        board.Metric
	shift         uint     // a stored row has 1<<shift cells
	step          [4]int   // what each move adds to the blank's cell
	tileAt        []uint16 // 0 for the blank and off the board
	cellOf        []uint16 // 0 for what is no tile
	blank         int
	blankHome     int
}

func emptyGrid(rows, columns int) *grid {
	g := &grid{rows: rows, columns: columns, shift: uint(bits.Len(uint(2*columns - 1)))}
	g.step = [4]int{-1 << g.shift, 1 << g.shift, -1, 1}
	g.tileAt = make([]uint16, (g.rows+2)<<g.shift)
	g.cellOf = make([]uint16, len(g.tileAt))
	return g
}

func newGrid(start, goal board.Board) *grid {
	g := emptyGrid(start.Size().Rows(), start.Size().Columns())
	homes := make([]int, g.rows*g.columns)
	for i, tile := range goal.Tiles() {
		homes[tile] = g.cell(i/g.columns, i%g.columns)
	}
	for i, tile := range start.Tiles() {
		if cell := g.cell(i/g.columns, i%g.columns); tile == 0 {
			g.blank, g.blankHome = cell, homes[0]
		} else {
			g.put(homes[tile], cell)
		}
	}
	return g
}

// in sets the metric in which the grid is solved, and returns the grid.
func (g *grid) in(metric board.Metric) *grid {
	g.metric = metric
	return g
}

func (g *grid) multiTile() bool { return g.metric == board.MultiTile }

func (g *grid) put(tile, cell int) { g.tileAt[cell], g.cellOf[tile] = uint16(tile), uint16(cell) }

func (g *grid) clone() *grid {
	twin := *g
	twin.tileAt, twin.cellOf = slices.Clone(g.tileAt), slices.Clone(g.cellOf)
	return &twin
}

// backward returns a new grid with the start and the goal exchanged.
func (g *grid) backward() *grid {
	b := g.clone()
	b.tileAt, b.cellOf = b.cellOf, b.tileAt
	b.blank, b.blankHome = b.blankHome, b.blank
	return b
}

func (g *grid) cell(row, column int) int { return (row+1)<<g.shift + column }

func (g *grid) row(cell int) int { return cell>>(g.shift&63) - 1 }

func (g *grid) column(cell int) int { return cell & (g.step[down] - 1) }

// apart returns the Manhattan distance of two cells.
func (g *grid) apart(a, b int) int {
	return abs(g.row(a)-g.row(b)) + abs(g.column(a)-g.column(b))
}

// slide makes a move, which must be legal.
func (g *grid) slide(m move) {
	from, to := g.blank, g.blank+g.step[m&3]
	tile := g.tileAt[to]
	g.tileAt[from], g.tileAt[to], g.cellOf[tile], g.blank = tile, 0, uint16(from), to
}

// direction returns the move that leads from a cell towards another of its row or column.
func (g *grid) direction(from, to int) move {
	switch difference := to - from; {
	case difference <= g.step[up]:
		return up
	case difference >= g.step[down]:
		return down
	case difference < 0:
		return left
	}
	return right
}

// slideTo takes the blank to a cell of its row or column.
func (g *grid) slideTo(cell int) {
	step, blank := g.step[g.direction(g.blank, cell)], g.blank
	for ; blank != cell; blank += step {
		tile := g.tileAt[blank+step]
		g.tileAt[blank], g.cellOf[tile] = tile, uint16(blank)
	}
	g.tileAt[blank], g.blank = 0, blank
}

// manhattan returns the sum of the tiles' distances from their homes.
func (g *grid) manhattan() int {
	sum := 0
	for tile, cell := range g.cellOf {
		if cell != 0 {
			sum += g.apart(tile, int(cell))
		}
	}
	return sum
}

func (g *grid) isHome(tile int) bool { return int(g.cellOf[tile]) == tile }

func abs(x int) int { return max(x, -x) }
