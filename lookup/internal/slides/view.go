package slides

import (
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
)

// A view is one way to look a goal's boards up in a table: turned so that the last slide is
// horizontal, and then as they are or in the mirror.
type view struct {
	*table
	turn     symmetry.Turn // where each cell is in the table's board
	lastAxis int           // the axis that is horizontal there
	colourOf [maxTiles + 1]int
	from     [][]crossing    // by line
	steps    [maxSlides]step // by slide
}

// A step is what a slide does in a view. It leaves the slide's own line for the one that
// crosses it where the slide ends.
type step struct {
	crossing
	lineStart uint64
}

// newViews returns a goal's two views for each axis of the last slide.
func (t *Tables) newViews(goal board.Board, slides *slideSet) (views [2][2]*view) {
	_, turns := symmetry.TurnsOf(goal)
	columns := t.layout.Size.Columns()
	for transposed, table := range []*table{t.tables[0], t.tables[len(t.tables)-1]} {
		for mirrored := range 2 {
			var turn symmetry.Turn
			for cell := range goal.Size().Cells() {
				row, column := int(turns[0][cell])/columns, int(turns[0][cell])%columns
				if transposed == 1 {
					row, column = column, row
				}
				if mirrored == 1 {
					column = table.columns - 1 - column
				}
				turn[cell] = uint8(row*table.columns + column)
			}
			v := table.newView(goal, turn, slides)
			views[v.lastAxis][mirrored] = v
		}
	}
	return views
}

func (t *table) newView(goal board.Board, turn symmetry.Turn, slides *slideSet) *view {
	v := &view{table: t, turn: turn, lastAxis: vertical, from: t.crossings()}
	if int(turn[0])/t.columns == int(turn[1])/t.columns {
		v.lastAxis = horizontal
	}
	for place, tile := range v.tilesOf(goal) {
		v.colourOf[tile] = t.goal.at(place)
	}
	for i, s := range slides.slides {
		cell := int(turn[s.to])
		c := t.crossing(cell/t.columns, cell%t.columns, s.axis == v.lastAxis)
		v.steps[i] = step{c, t.lineStart(c.line)}
	}
	return v
}

// tilesOf returns a board's tiles in the view's reading order.
func (v *view) tilesOf(b board.Board) []int {
	var cells [maxTiles + 1]int
	for cell := range b.Size().Cells() {
		cells[v.turn[cell]] = b.At(cell)
	}
	tiles := cells[:0]
	for _, tile := range cells {
		if tile != 0 {
			tiles = append(tiles, tile)
		}
	}
	return tiles
}

// start returns the list and the value of the line along which a board slides on an axis,
// or false if the table is wrong.
func (v *view) start(b board.Board, axis int) (l list, value int, ok bool) {
	for place, tile := range v.tilesOf(b) {
		l |= listWith(v.colourOf[tile], place)
	}
	blank := int(v.turn[b.Blank()])
	line := blank / v.columns
	if axis != v.lastAxis {
		c := v.crossing(line, blank%v.columns, true)
		line, l = c.line, c.apply(l)
	}
	value, ok = v.walkHome(line, l)
	return l, value, ok
}

// maxDistance is more than any board of 16 cells needs.
const maxDistance = 100

// walkHome returns a line's value. Its bit and its axis give that modulo 4, which is enough
// to find a neighbour that is one less, and so to count the steps to the goal.
func (v *view) walkHome(line int, l list) (value int, ok bool) {
	known := 2 * v.bit(line, l)
	if line >= v.rows {
		known++
	}
	for found := true; found && value < maxDistance; value++ {
		if line == v.goalRow && l == v.goal {
			return value, value%4 == known
		}
		found = false
		for _, c := range v.from[line] {
			if next := c.apply(l); v.bit(c.line, next) == (known-value-1)>>1&1 {
				line, l, found = c.line, next, true
				break
			}
		}
	}
	return 0, false
}
