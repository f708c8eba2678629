package large

// A slideProver tries every path of slides that the crossings and the cover allow
// to be a solution of a given length. The slides of a shortest solution are
// vertical and horizontal in turn, so it is known how many of each are left.
type slideProver struct {
	*grid
	budget
	axes      [2]axis
	crossings crossings
	cover     cover
	path      []move
	unvisited int // the number of slides that are left when visit is called
	visit     func(path []move) bool
}

func newSlideProver(g *grid, b budget) *slideProver {
	p := &slideProver{grid: g.clone(), budget: b, cover: newCover(g)}
	p.axes = p.grid.axes()
	p.crossings = newCrossings(&p.axes)
	return p
}

func (p *slideProver) follow(path []move) {
	for _, m := range path {
		p.push(m)
	}
	p.path = append(p.path, path...)
}

func (p *slideProver) round(total, depth int, visit func([]move) bool) bool {
	p.unvisited, p.visit = total-depth, visit
	remaining := total - length(p.path, p.metric)
	for axis := range p.axes {
		if len(p.path) > 0 && p.path[len(p.path)-1].axis() == axis || !p.allows(remaining, axis) {
			continue
		}
		if remaining == p.unvisited {
			return visit(p.path)
		}
		if !p.descend(remaining, axis) {
			return false
		}
	}
	return true
}

// descend tries each slide of an axis as the first of so many.
func (p *slideProver) descend(slides, axis int) bool {
	if slides == p.unvisited {
		return p.visit(p.path)
	}
	start := len(p.path)
	for _, m := range [...]move{move(2 * axis), move(2*axis + 1)} {
		more := true
		for more && p.tileAt[p.blank+p.step[m]] != 0 {
			p.push(m)
			p.path = append(p.path, m)
			more = p.spend()
			if more && p.allows(slides-1, 1-axis) {
				more = p.descend(slides-1, 1-axis)
			}
		}
		for range len(p.path) - start {
			p.push(m.opposite())
		}
		p.path = p.path[:start]
		if !more {
			return false
		}
	}
	return true
}

// push makes a move, and keeps the crossings and the cover up to date.
func (p *slideProver) push(m move) {
	to, from := p.blank, p.blank+p.step[m]
	tile, line := int(p.tileAt[from]), p.axes[m.axis()].line
	p.slide(m)

	border := min(line[from], line[to])
	if (line[tile] > border) == (line[to] > border) {
		p.crossings[m][border]--
	} else {
		p.crossings[m.opposite()][border]++
	}
	p.cover.misplaced[p.row(from)].remove(p.column(from))
	if tile != to {
		p.cover.misplaced[p.row(to)].add(p.column(to))
	}
}

// allows reports whether so many slides, the first of them on this axis, may
// solve the board. Only the goal is allowed 0.
func (p *slideProver) allows(slides, axis int) bool {
	if p.crossings.slides(1-axis) > slides/2 || p.crossings.slides(axis) > (slides+1)/2 {
		return false
	}
	// The lines of the first and the last slide are known.
	between := max(slides-2, 0)
	if slides == 0 || between >= min(p.rows, p.columns) {
		return true
	}
	rows, columns := [2]int{-1, -1}, columnSet{}
	lastAxis := (axis + slides - 1) % 2
	for i, end := range [...]struct{ cell, axis int }{{p.blank, axis}, {p.blankHome, lastAxis}} {
		if end.axis == up.axis() {
			columns.add(p.column(end.cell))
		} else {
			rows[i] = p.row(end.cell)
		}
	}
	return !p.cover.exceeds(between, rows, columns)
}
