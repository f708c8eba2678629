package pattern

import "github.com/slidedb/slidedb/lookup/internal/symmetry"

// A grid finds the neighbours of whole sets of cells at once.
type grid struct {
	columns          int
	all, notLeftmost cellSet
}

func gridOf(l symmetry.Layout) grid {
	g := grid{columns: l.Size.Columns()}
	for cell := range l.Size.Cells() {
		g.all |= 1 << cell
		if cell%g.columns > 0 {
			g.notLeftmost |= 1 << cell
		}
	}
	return g
}

// around returns the cells that are next to one of these.
func (g grid) around(cells cellSet) cellSet {
	return (cells<<g.columns | cells>>g.columns | cells<<1&g.notLeftmost | cells&g.notLeftmost>>1) & g.all
}

// region returns the cells that the blank can reach without moving a covered one.
func (g grid) region(covered cellSet, blank int) cellSet {
	for region := cellSet(1) << blank; ; {
		grown := region | g.around(region)&^covered
		if grown == region {
			return region
		}
		region = grown
	}
}

// colour returns the parity of the cells that are black on a checkerboard. Each move of a
// pattern's tile changes it.
func (g grid) colour(cells cellSet) (colour int) {
	for ; cells != 0; cells &= cells - 1 {
		colour += cells.first()/g.columns + cells.first()%g.columns
	}
	return colour % 2
}
