package large

import "context"

// search returns a solution by beam search, or nil if this effort pays for too
// small a part of the board to make a difference, or if the context ends.
//
// It works in stages, each on the rectangle that is left to solve and in the
// style that suits that. Outer lines for which the effort does not pay are only
// constructed.
func search(ctx context.Context, g *grid, effort int) []move {
	depth := g.expectedDepth()
	if widthFor(depth/10+1, effort) < leastWidth {
		return nil
	}
	path := []move{}
	// Short cuts often lead just outside the tiles that are misplaced.
	for g = g.cropped(1); ctx.Err() == nil; g = g.cropped(0) {
		var b *builder
		constructing := widthFor(depth, effort) < leastWidth
		if constructing {
			b = newBuilder(g)
			b.run(ctx, b.stageEnd(len(b.tasks)*7/8))
		} else {
			st := styleFor(g, depth, effort)
			beam := newBeam(g, st)
			b = beam.builder
			beam.run(ctx, b.stageEnd(st.lastTiles))
		}
		path = append(path, b.path...)
		if b.solved() {
			return g.tidy(path)
		}
		if constructing {
			depth = g.expectedDepth()
		}
	}
	return nil
}

// tidy returns a finished path, in which no two slides in a row are along one line.
func (g *grid) tidy(path []move) []move {
	if g.multiTile() {
		return withoutReturns(path)
	}
	return path
}

// stageEnd returns the number of tasks up to the end of the first line that
// leaves no more than so many tiles.
func (b *builder) stageEnd(tiles int) int {
	for i, t := range b.tasks {
		if t.endsLine() && len(b.tasks)-i-1 <= tiles {
			return i + 1
		}
	}
	return len(b.tasks)
}

// expectedDepth is a measure of the work that a board takes: a loose beam's
// solution is about 1.3 times as long, and a strict one's 2.5 times.
func (g *grid) expectedDepth() int {
	depth := 0
	for tile, cell := range g.cellOf {
		if cell != 0 && int(cell) != tile {
			depth += 2 + g.apart(tile, int(cell))
		}
	}
	return max(depth, g.singleTileBound(), 1)
}

// cropped returns a new grid of the smallest rectangle that holds the blank, its
// home and all misplaced tiles, with a margin where the board has room. A
// solution of it is one of g.
func (g *grid) cropped(margin int) *grid {
	top, bottom, first, last := g.rows, 0, g.columns, 0
	for cell, tile := range g.tileAt {
		if cell == g.blank || tile != 0 && int(tile) != cell {
			top, bottom = min(top, g.row(cell)), max(bottom, g.row(cell))
			first, last = min(first, g.column(cell)), max(last, g.column(cell))
		}
	}
	if top == bottom || first == last {
		margin = 1
	}
	top, bottom = max(top-margin, 0), min(bottom+margin, g.rows-1)
	first, last = max(first-margin, 0), min(last+margin, g.columns-1)

	part := emptyGrid(bottom-top+1, last-first+1).in(g.metric)
	inPart := func(cell int) int { return part.cell(g.row(cell)-top, g.column(cell)-first) }
	part.blank, part.blankHome = inPart(g.blank), inPart(g.blankHome)
	for row := top; row <= bottom; row++ {
		for cell := g.cell(row, first); cell <= g.cell(row, last); cell++ {
			if cell != g.blank {
				part.put(inPart(int(g.tileAt[cell])), inPart(cell))
			}
		}
	}
	return part
}
