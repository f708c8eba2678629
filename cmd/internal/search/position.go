package search

import (
	"slices"
	"strings"

	"github.com/slidedb/slidedb/perm/board"
)

// A position is a board that changes in place, so that a move costs the same at any size.
type position struct {
	size  board.Size
	tiles []uint16 // by cell
	exits [][]exit // by cell, in the order of successors
	// homes has each tile's row in the goal, and then each tile's column.
	homes [2][]int16
}

// The axes, each named for what a move along it changes.
const rowAxis, columnAxis = 0, 1

// An exit is a move of the blank from one cell.
type exit struct {
	move, back board.Move
	to         int
	axis       int
	// The tile that slides comes nearer home just if its entry in homes is above line, the row
	// or column that it leaves. Both count in the direction that it slides, so both are
	// negated for a tile that goes up or left.
	line  int16
	homes []int16
	then  []*exit // the exits of the cell that it leads to, but for the way back
}

func newPosition(goal board.Board, order Order) position {
	size := goal.Size()
	p := position{size: size, tiles: make([]uint16, size.Cells()), exits: make([][]exit, size.Cells())}
	p.addExits(goal, rowAxis, board.Up, size.Columns(), size.Rows())
	p.addExits(goal, columnAxis, board.Left, 1, size.Columns())
	rank := func(e exit) int { return strings.Index(string(order), e.move.String()) }
	for _, exits := range p.exits {
		slices.SortFunc(exits, func(a, b exit) int { return rank(a) - rank(b) })
	}
	for cell, exits := range p.exits {
		for i := range exits {
			exits[i].then = p.exitsBut(exits[i].to, cell)
		}
	}
	return p
}

// addExits adds the two moves along an axis that has so many lines, stride cells apart.
// Backward is the one towards line 0.
func (p *position) addExits(goal board.Board, axis int, backward board.Move, stride, lines int) {
	homes, negated := make([]int16, len(p.tiles)), make([]int16, len(p.tiles))
	p.homes[axis] = homes
	forward := backward.Opposite()
	for cell := range p.exits {
		line := p.line(axis, cell)
		homes[goal.At(cell)], negated[goal.At(cell)] = line, -line
		if line > 0 {
			e := exit{move: backward, back: forward, to: cell - stride, axis: axis, line: line - 1, homes: homes}
			p.exits[cell] = append(p.exits[cell], e)
		}
		if int(line) < lines-1 {
			e := exit{move: forward, back: backward, to: cell + stride, axis: axis, line: -(line + 1), homes: negated}
			p.exits[cell] = append(p.exits[cell], e)
		}
	}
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

// line returns a cell's row or its column.
func (p *position) line(axis, cell int) int16 {
	if axis == rowAxis {
		return int16(cell / p.size.Columns())
	}
	return int16(cell % p.size.Columns())
}

// gain returns what the Manhattan distance gains as a tile slides: 1 or -1. It takes the
// sign of a difference, since a branch here would be mispredicted half the time.
func (e *exit) gain(tile uint16) int { return int((e.line-e.homes[tile])>>15 | 1) }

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
			next.blank = e.to
			next.tiles++
			if visit(next) {
				return true
			}
			if s.metric == board.SingleTile {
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
