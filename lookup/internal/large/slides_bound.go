package large

import (
	"math/bits"
	"slices"
)

// crossings count, for each direction of the blank and each border between two
// rows or two columns, the tiles that such a slide must take over that border.
// Border i lies between the lines i and i+1.
//
// A slide takes at most one tile over a border. So the busiest border of a
// direction says how many slides must go that way.
type crossings [4][]int32

func newCrossings(axes *[2]axis) (c crossings) {
	for i := range axes {
		a := &axes[i]
		// The blank goes against the tile: up or left, if that goes to a later line.
		later, earlier := make([]int32, a.lines), make([]int32, a.lines)
		for tile, cell := range a.cellOf {
			if cell == 0 {
				continue
			}
			from, to := a.line[cell], a.line[tile]
			changes := later
			if to < from {
				changes = earlier
			}
			changes[min(from, to)]++
			changes[max(from, to)]--
		}
		for border := 1; border < a.lines; border++ {
			later[border] += later[border-1]
			earlier[border] += earlier[border-1]
		}
		c[2*i], c[2*i+1] = later[:a.lines-1], earlier[:a.lines-1]
	}
	return c
}

// slides returns the least number of slides of an axis: 0 for the vertical ones.
func (c *crossings) slides(axis int) int {
	return int(slices.Max(c[2*axis]) + slices.Max(c[2*axis+1]))
}

// multiTileBound returns a number of slides that no solution is shorter than.
func (g *grid) multiTileBound() int {
	axes := g.axes()
	crossings := newCrossings(&axes)
	var slides [2]int
	for i, a := range axes {
		longest := a.lines - 1
		moves := max(a.estimate(), a.inversionBound())
		slides[i] = max(crossings.slides(i), (moves+longest-1)/longest)
	}
	// Between two slides of one axis there is one of the other.
	return max(slides[0]+slides[1], 2*max(slides[0], slides[1])-1)
}

// A columnSet has a bit for each column.
type columnSet [2]uint64

func (s *columnSet) add(column int)    { s[column/64&1] |= 1 << (column & 63) }
func (s *columnSet) remove(column int) { s[column/64&1] &^= 1 << (column & 63) }

// firstOutside returns the first column that is not in another set too, or -1.
func (s *columnSet) firstOutside(other *columnSet) int {
	for i := range s {
		if word := s[i] &^ other[i]; word != 0 {
			return 64*i + bits.TrailingZeros64(word)
		}
	}
	return -1
}

// A cover knows the cells that hold a misplaced tile. Each of them must be on the
// line of some slide. So if several lie in different rows and different columns,
// they need a slide each. After a short scramble of a large board, that bound is
// nearly the distance.
type cover struct {
	misplaced []columnSet // by row
	rowOf     []int       // by column, the row of its cell in the matching
	matched   columnSet
	visited   columnSet
}

func newCover(g *grid) cover {
	c := cover{misplaced: make([]columnSet, g.rows), rowOf: make([]int, g.columns)}
	for tile, cell := range g.cellOf {
		if cell != 0 && int(cell) != tile {
			c.misplaced[g.row(int(cell))].add(g.column(int(cell)))
		}
	}
	return c
}

// exceeds reports whether the misplaced tiles outside some rows and columns need
// more than so many lines. It finds a largest matching by Kuhn's algorithm.
func (c *cover) exceeds(lines int, exceptRows [2]int, exceptColumns columnSet) bool {
	c.matched = columnSet{}
	for row, columns := range c.misplaced {
		if columns == (columnSet{}) || row == exceptRows[0] || row == exceptRows[1] {
			continue
		}
		c.visited = exceptColumns
		if c.match(row) {
			lines--
		}
		if lines < 0 {
			return true
		}
	}
	return false
}

// match finds a column for a row, moving other rows to other columns if it must.
func (c *cover) match(row int) bool {
	for {
		taken := columnSet{c.visited[0] | c.matched[0], c.visited[1] | c.matched[1]}
		if free := c.misplaced[row].firstOutside(&taken); free >= 0 {
			c.matched.add(free)
			c.rowOf[free] = row
			return true
		}
		column := c.misplaced[row].firstOutside(&c.visited)
		if column < 0 {
			return false
		}
		c.visited.add(column)
		if c.match(c.rowOf[column]) {
			c.rowOf[column] = row
			return true
		}
	}
}
