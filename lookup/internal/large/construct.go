package large

import (
	"context"
	"slices"
)

// A builder solves a board as a person does, a tile at a time, and never
// touches a tile again once it is placed. That always ends, after about 8/3 n³
// moves on a random n×n board (Parberry, 2015).
type builder struct {
	*grid
	tasks  []task
	done   int    // the number of tasks whose tiles are placed and locked
	locked []bool // the cells that the blank must keep out of
	path   []move
	router router
}

// newBuilder returns a builder that works on g itself.
func newBuilder(g *grid) *builder {
	b := &builder{grid: g, tasks: g.tasks(), locked: make([]bool, len(g.tileAt)), router: newRouter(g)}
	for cell, tile := range g.tileAt {
		b.locked[cell] = tile == 0 && cell != g.blank
	}
	return b
}

// construct returns a solution that takes no search, and too little time to be worth stopping.
func construct(g *grid) []move {
	b := newBuilder(g.clone())
	b.run(context.Background(), len(b.tasks))
	return g.tidy(b.path)
}

// run does at least so many tasks.
func (b *builder) run(ctx context.Context, tasks int) {
	for b.done < tasks && ctx.Err() == nil {
		b.placeNext()
	}
}

func (b *builder) solved() bool { return b.done == len(b.tasks) }

func (b *builder) play(m move) {
	b.slide(m)
	b.path = append(b.path, m)
}

// placeNext does the next task, with those that cannot be done apart from it.
func (b *builder) placeNext() {
	switch t := b.tasks[b.done]; {
	case t.line == nil:
		b.turnLastSquare()
		b.lock(3)
	case t.rest == 1:
		b.endLine(*t.line)
		b.lock(2)
	default:
		for !b.isHome(t.tile) {
			b.nudge(t.tile, t.tile)
		}
		b.lock(1)
	}
}

// lockPlaced counts the next tasks as done, as far as their tiles are at home.
func (b *builder) lockPlaced() {
	for i := b.done; i < len(b.tasks) && b.isHome(b.tasks[i].tile); i++ {
		if t := b.tasks[i]; t.line != nil && t.rest != 1 || i == len(b.tasks)-1 {
			b.lock(i + 1 - b.done)
		}
	}
}

// lock counts so many more tasks as done.
func (b *builder) lock(count int) {
	for range count {
		b.locked[b.tasks[b.done].tile] = true
		b.done++
	}
}

// nudge brings a tile one cell nearer to a target. Of two ways it takes the one
// nearer to the blank, which makes a staircase: 3 moves a cell, and not 5.
func (b *builder) nudge(tile, target int) {
	from := int(b.cellOf[tile])
	best, bestCost := noMove, 0
	for m := range noMove {
		to := from + b.step[m]
		if b.locked[to] || b.apart(to, target) > b.apart(from, target) {
			continue
		}
		remaining := abs(b.column(from) - b.column(target))
		if m.vertical() {
			remaining = abs(b.row(from) - b.row(target))
		}
		if cost := b.apart(b.blank, to)*(b.rows+b.columns) - remaining; best == noMove || cost < bestCost {
			best, bestCost = m, cost
		}
	}
	b.walkAround(from, from+b.step[best])
	b.play(best.opposite())
}

// walkAround takes the blank to a cell without moving the tile in another.
func (b *builder) walkAround(obstacle, target int) {
	b.locked[obstacle] = true
	for _, m := range b.router.route(b.locked, target) {
		b.play(m)
	}
	b.locked[obstacle] = false
}

// endLine places the last two tiles of a line. It gathers them and the blank in
// the 3x2 cells at that corner, where every arrangement of two tiles can be had.
func (b *builder) endLine(l line) {
	first, last := l.cell(l.length-2), l.cell(l.length-1)
	corner := []int{first, last, first + l.inward, last + l.inward, first + 2*l.inward, last + 2*l.inward}
	inCorner := func(tile int) bool { return slices.Contains(corner, int(b.cellOf[tile])) }
	if b.isHome(first) && b.isHome(last) {
		return
	}
	if !inCorner(first) || !inCorner(last) || !slices.Contains(corner, b.blank) {
		for int(b.cellOf[first]) != last {
			b.nudge(first, last)
		}
		b.locked[last] = true
		for !inCorner(last) {
			b.nudge(last, last+l.inward)
		}
		if !slices.Contains(corner, b.blank) {
			b.walkAround(int(b.cellOf[last]), b.entrance(corner[2:], last))
		}
		b.locked[last] = false
	}
	for _, m := range b.arrange(corner, first, last) {
		b.play(m)
	}
}

// entrance returns the one of these cells that is nearest to the blank and does
// not hold this tile.
func (b *builder) entrance(cells []int, tile int) int {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return int(b.tileAt[cell]) == tile })
	return slices.MinFunc(cells, func(x, y int) int { return b.apart(b.blank, x) - b.apart(b.blank, y) })
}

// arrange returns the shortest path that takes two tiles home and stays in the
// given cells, by breadth-first search.
func (b *builder) arrange(cells []int, first, last int) []move {
	type places struct{ blank, first, last int }
	start := places{b.blank, int(b.cellOf[first]), int(b.cellOf[last])}
	paths := map[places][]move{start: nil}
	for queue := []places{start}; ; queue = queue[1:] {
		at := queue[0]
		if at.first == first && at.last == last {
			return paths[at]
		}
		for m := range noMove {
			next := places{at.blank + b.step[m], at.first, at.last}
			switch next.blank {
			case at.first:
				next.first = at.blank
			case at.last:
				next.last = at.blank
			}
			if _, seen := paths[next]; !seen && slices.Contains(cells, next.blank) {
				paths[next], queue = append(slices.Clip(paths[at]), m), append(queue, next)
			}
		}
	}
}

// turnLastSquare solves the last 2x2 cells, whose 12 positions form a ring, by
// going round it the shorter way.
func (b *builder) turnLastSquare() {
	const ring = 12
	start, tasks := len(b.path), b.tasks[b.done:]
	misplaced := func(t task) bool { return !b.isHome(t.tile) }
	turn := func(vertical bool) {
		for ; len(b.path) < start+ring && slices.ContainsFunc(tasks, misplaced); vertical = !vertical {
			for m := range noMove {
				if m.vertical() == vertical && !b.locked[b.blank+b.step[m]] {
					b.play(m)
					break
				}
			}
		}
	}
	turn(true)
	if len(b.path) > start+ring/2 {
		b.rewind(start)
		turn(false)
	}
}

// rewind takes back all but so many moves.
func (b *builder) rewind(length int) {
	for _, m := range slices.Backward(b.path[length:]) {
		b.slide(m.opposite())
	}
	b.path = b.path[:length]
}
