package large

import (
	"context"
	"slices"
)

// A directSearch looks for a solution in which every move takes a tile nearer to
// its home, which needs no other proof. IDA* would find it too, but on a long one
// it learns only at the far end that it has left a tile behind. Here a tile that
// is home never moves again, so a path is given up as soon as such tiles wall in
// a misplaced one, or two tiles are in a linear conflict.
type directSearch struct {
	*grid
	ctx       context.Context
	axes      [2]axis
	work      int64 // what is left of the budget, in cells looked at
	misplaced int
	path      []move
	failed    map[uint64]bool // by hash
	reached   []bool
	queue     []int
}

const (
	// maxFailed bounds the memory of a directSearch.
	maxFailed = 1 << 20
	// nodeWork is what a node costs by itself: a look at each of its neighbours.
	nodeWork = 4
)

// findDirect returns such a solution, or nil if it finds none with so much work.
// One end is often far easier to start from than the other.
func findDirect(ctx context.Context, g *grid, work int64) []move {
	if path := findDirectFrom(ctx, g, work/2); path != nil {
		return path
	}
	path := findDirectFrom(ctx, g.backward(), work/2)
	reverse(path)
	return path
}

func findDirectFrom(ctx context.Context, g *grid, work int64) []move {
	s := directSearch{grid: g.clone(), ctx: ctx, work: work, failed: map[uint64]bool{}, reached: make([]bool, len(g.tileAt))}
	s.axes = s.grid.axes()
	for cell := range g.tileAt {
		if s.open(cell) {
			s.misplaced++
		}
	}
	if !s.descend(0) {
		return nil
	}
	return s.path
}

// open reports whether a cell holds a misplaced tile.
func (s *directSearch) open(cell int) bool { return s.tileAt[cell] != 0 && int(s.tileAt[cell]) != cell }

func (s *directSearch) descend(hash uint64) bool {
	if s.misplaced == 0 {
		return true
	}
	s.work -= nodeWork
	if s.work < 0 || s.failed[hash] || len(s.failed) >= maxFailed || s.ctx.Err() != nil {
		return false
	}
	to, misplaced := s.blank, s.misplaced
	moves := make([]move, 0, noMove)
	tileFor := func(m move) int { return int(s.tileAt[to+s.step[m]]) }
	for m := range noMove {
		if tile := tileFor(m); tile != 0 && s.apart(to, tile) < s.apart(to+s.step[m], tile) {
			moves = append(moves, m)
		}
	}
	// A tile with far to go needs the blank again, so it is the less safe to pass by.
	slices.SortStableFunc(moves, func(a, b move) int { return s.apart(to, tileFor(b)) - s.apart(to, tileFor(a)) })
	for _, m := range moves {
		from, tile := to+s.step[m], tileFor(m)
		s.slide(m)
		s.path = append(s.path, m)
		if tile == to {
			s.misplaced--
		}
		hopeless := s.conflicts(tile, m) || tile == to && s.wallsIn(to)
		change := scramble(uint16(tile), uint16(from)) ^ scramble(uint16(tile), uint16(to))
		if !hopeless && s.descend(hash^change) {
			return true
		}
		s.slide(m.opposite())
		s.path, s.misplaced = s.path[:len(s.path)-1], misplaced
	}
	s.failed[hash] = true
	return false
}

// conflicts reports whether a move has brought a tile into its home line on the
// wrong side of another that belongs there.
func (s *directSearch) conflicts(tile int, m move) bool {
	a, cell := &s.axes[m.axis()], int(s.cellOf[tile])
	if line := a.line[tile]; line == a.line[cell] {
		s.work -= int64(a.length / 4)
		for place := range a.length {
			at := a.first(int(line)) + place*a.along
			if other := int(s.tileAt[at]); a.line[other] == line && (other < tile) != (at < cell) {
				return true
			}
		}
	}
	return false
}

// wallsIn reports whether the tile that has just come home to this cell cuts the
// blank off from a misplaced one.
func (s *directSearch) wallsIn(home int) bool {
	if !slices.ContainsFunc(s.step[:], func(step int) bool { return s.open(home + step) }) {
		return false
	}
	s.queue = append(s.queue[:0], s.blank)
	for i := 0; i < len(s.queue); i++ {
		for _, step := range &s.step {
			if next := s.queue[i] + step; s.open(next) && !s.reached[next] {
				s.reached[next], s.queue = true, append(s.queue, next)
			}
		}
	}
	for _, cell := range s.queue {
		s.reached[cell] = false
	}
	s.work -= int64(len(s.queue))
	return len(s.queue)-1 < s.misplaced
}
