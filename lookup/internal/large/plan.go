package large

// A line is an outer row or column of the part of the board that is not yet
// solved.
type line struct {
	first, length int
	along, inward int // the steps to its next cell, and to the next line
}

func (l line) cell(i int) int { return l.first + i*l.along }

// plan returns the lines in the order in which they are solved: always the one
// farthest from the blank's home, until 2x2 cells around that are left. Each
// starts as near as it can to the end of the one before.
func (g *grid) plan() []line {
	var lines []line
	edge := [4]int{up: 0, down: g.rows - 1, left: 0, right: g.columns - 1}
	for end := g.cell(0, 0); ; {
		var best line
		bestSide, bestGap := noMove, 0
		for side := range noMove {
			ways, depth, gap := g.outerLine(edge, side)
			for _, l := range ways {
				nearer := gap == bestGap && g.apart(end, l.first) < g.apart(end, best.first)
				if depth > 2 && gap > 0 && (gap > bestGap || nearer) {
					best, bestSide, bestGap = l, side, gap
				}
			}
		}
		if bestSide == noMove {
			return lines
		}
		lines, end = append(lines, best), best.cell(best.length-1)
		edge[bestSide] += 1 - 2*int(bestSide&1)
	}
}

// outerLine returns one side of the rectangle with these edges, from either
// end; the number of lines from there to the far side; and its distance from
// the blank's home.
func (g *grid) outerLine(edge [4]int, side move) (ways [2]line, depth, gap int) {
	height, width := edge[down]-edge[up]+1, edge[right]-edge[left]+1
	l := line{g.cell(edge[up], edge[side]), height, g.step[down], -g.step[side]}
	depth, gap = width, abs(edge[side]-g.column(g.blankHome))
	if side.vertical() {
		l = line{g.cell(edge[side], edge[left]), width, g.step[right], -g.step[side]}
		depth, gap = height, abs(edge[side]-g.row(g.blankHome))
	}
	return [2]line{l, {l.cell(l.length - 1), l.length, -l.along, l.inward}}, depth, gap
}

// A task is the placing of one tile. The last two tiles of a line can only be
// placed together.
type task struct {
	tile int
	line *line // nil for the last three tiles of the board
	rest int   // the number of tiles that follow in the line
}

func (t task) endsLine() bool { return t.line != nil && t.rest == 0 }

// tasks returns a task for each tile, in the order of the plan.
func (g *grid) tasks() []task {
	tasks := make([]task, 0, g.rows*g.columns-1)
	planned := make([]bool, len(g.cellOf))
	for _, l := range g.plan() {
		for i := range l.length {
			tasks, planned[l.cell(i)] = append(tasks, task{l.cell(i), &l, l.length - 1 - i}), true
		}
	}
	for tile, cell := range g.cellOf {
		if cell != 0 && !planned[tile] {
			tasks = append(tasks, task{tile: tile})
		}
	}
	return tasks
}
