package search

import "github.com/slidedb/slidedb/perm/board"

// A position is a board that changes in place, so that a move costs the same at any size.
type position struct {
	size  board.Size
	tiles []uint16 // by cell
	exits [][]exit // by cell, in the order U, D, L, R
	// homes has each tile's row in the goal, and then each tile's column.
	homes [2][]int16
}

// An exit is a move of the blank from one cell.
type exit struct {
	move, back board.Move
	to         int
	axis       int // what the move changes: 0 for the row, 1 for the column
	// The tile that slides comes nearer home just if its entry in ahead is above line.
	// Both count along the way that it slides.
	line  int16
	ahead []int16
	then  []*exit // the exits of the cell that it leads to, but for the way back
}

func newPosition(goal board.Board) position {
	size := goal.Size()
	p := position{size: size, tiles: make([]uint16, size.Cells()), exits: make([][]exit, size.Cells())}
	var mirrored [2][]int16
	for axis := range 2 {
		p.homes[axis], mirrored[axis] = make([]int16, size.Cells()), make([]int16, size.Cells())
		for cell := range size.Cells() {
			home := p.line(axis, cell)
			p.homes[axis][goal.At(cell)], mirrored[axis][goal.At(cell)] = home, -home
		}
	}
	for cell := range p.exits {
		for axis, moves := range [2][2]board.Move{{board.Up, board.Down}, {board.Left, board.Right}} {
			line, stride, lines := p.line(axis, cell), [2]int{size.Columns(), 1}[axis], [2]int{size.Rows(), size.Columns()}[axis]
			if line > 0 {
				p.exits[cell] = append(p.exits[cell], exit{moves[0], moves[1], cell - stride, axis, line - 1, p.homes[axis], nil})
			}
			if int(line) < lines-1 {
				p.exits[cell] = append(p.exits[cell], exit{moves[1], moves[0], cell + stride, axis, -line - 1, mirrored[axis], nil})
			}
		}
	}
	for cell, exits := range p.exits {
		for i := range exits {
			exits[i].then = p.exitsBut(exits[i].to, cell)
		}
	}
	return p
}

// exitsBut returns a cell's exits, less any that leads to another.
func (p *position) exitsBut(cell, other int) []*exit {
	exits := make([]*exit, 0, len(p.exits[cell]))
	for i := range p.exits[cell] {
		if e := &p.exits[cell][i]; e.to != other {
			exits = append(exits, e)
		}
	}
	return exits
}

// line returns a cell's row, on axis 0, or its column.
func (p *position) line(axis, cell int) int16 {
	if axis == 0 {
		return int16(cell / p.size.Columns())
	}
	return int16(cell % p.size.Columns())
}

// gain returns what the Manhattan distance gains as a tile slides: 1 or -1.
func (e *exit) gain(tile uint16) int { return int((e.line-e.ahead[tile])>>15 | 1) }

// onward returns the exit that carries a slide one tile further, or nil at the edge.
func (p *position) onward(e *exit) *exit {
	for i := range p.exits[e.to] {
		if next := &p.exits[e.to][i]; next.move == e.move {
			return next
		}
	}
	return nil
}

func (p *position) swap(i, j int) { p.tiles[i], p.tiles[j] = p.tiles[j], p.tiles[i] }

func (p *position) set(b board.Board) {
	for cell := range p.tiles {
		p.tiles[cell] = uint16(b.At(cell))
	}
}

func (p *position) board() board.Board {
	tiles := make([]int, len(p.tiles))
	for cell, tile := range p.tiles {
		tiles[cell] = int(tile)
	}
	b, _ := board.New(p.size, tiles...) // moves keep it a board
	return b
}

// A successor is the board that a move leads to.
type successor struct {
	move  board.Move
	tiles int // how many slide
	blank int
	value int // of the heuristic
}

// successors makes the position each board that one move leads to, and visits it. It leaves
// out what would undo the move before or, in multi-tile moves, could have been part of it.
// It reports whether a visit has ended the search, and otherwise puts the position back.
func (s *Searcher) successors(from successor, visit func(successor) (over bool)) bool {
	for i := range s.exits[from.blank] {
		e := &s.exits[from.blank][i]
		if e.back == from.move || s.metric == board.MultiTile && e.move == from.move {
			continue
		}
		next := successor{move: e.move, blank: from.blank, value: from.value}
		stride := e.to - from.blank
		for e != nil {
			next.value = s.valueAfter(next.value, next.blank, e)
			s.swap(next.blank, e.to)
			if next.blank, next.tiles = e.to, next.tiles+1; visit(next) {
				return true
			} else if s.metric == board.SingleTile {
				break
			}
			e = s.onward(e)
		}
		for ; next.blank != from.blank; next.blank -= stride {
			s.swap(next.blank, next.blank-stride)
		}
	}
	return false
}
