package large

import "math/bits"

// An axis is the board seen as rows, which vertical moves take tiles between,
// or as columns. No move counts for both, so their bounds add up.
type axis struct {
	*grid
	lines, length int
	along, across int     // the steps within a line, and to the next
	line, place   []uint8 // for each cell its line, and its place in that
}

// offBoard is the line of what is no tile.
const offBoard = 255

// axes returns the rows and the columns.
func (g *grid) axes() [2]axis {
	rows, columns := make([]uint8, len(g.tileAt)), make([]uint8, len(g.tileAt))
	for cell := range rows {
		rows[cell], columns[cell] = uint8(g.row(cell)), uint8(g.column(cell))
	}
	rows[0], columns[0] = offBoard, offBoard
	return [2]axis{
		{g, g.rows, g.columns, g.step[right], g.step[down], rows, columns},
		{g, g.columns, g.rows, g.step[down], g.step[right], columns, rows},
	}
}

func (a *axis) first(line int) int { return a.step[down] + line*a.across }

// lowerBound returns a length that no solution is shorter than.
func (g *grid) lowerBound() int {
	if g.multiTile() {
		return g.multiTileBound()
	}
	return g.singleTileBound()
}

// singleTileBound has the parity of every solution.
func (g *grid) singleTileBound() int {
	total := 0
	for _, a := range g.axes() {
		bound := max(a.estimate(), a.inversionBound())
		total += bound + (bound+int(a.line[g.blank])+int(a.line[g.blankHome]))%2
	}
	return max(total, g.errandBound())
}

// estimate returns this axis's share of the Manhattan distance and the linear
// conflicts: tiles that are in their home line cannot pass each other there, so
// all but those that are in order must step out and back.
func (a *axis) estimate() int {
	moves := 0
	for tile, cell := range a.cellOf {
		if lines := abs(int(a.line[tile]) - int(a.line[cell])); cell != 0 && lines == 0 {
			moves += 2
		} else if cell != 0 {
			moves += lines
		}
	}
	for line := range a.lines {
		moves -= 2 * a.inOrder(line)
	}
	return moves
}

// inOrder returns the most tiles of a line that belong in it and are in the
// right order. It is patience sorting, with the tops of the piles as a set of
// 128 bits: subtracting a bit borrows from the next higher one, which it replaces.
func (a *axis) inOrder(line int) int {
	var low, high uint64
	cell := a.first(line)
	for range a.length {
		if tile := a.tileAt[cell]; int(a.line[tile]) == line {
			lowBit, highBit := uint64(1)<<a.place[tile], uint64(1)<<(a.place[tile]-64)
			lowRest, borrow := bits.Sub64(low, lowBit, 0)
			low, high = low&lowRest|lowBit, high&(high-highBit-borrow)|highBit
		}
		cell += a.along
	}
	return bits.OnesCount64(low) + bits.OnesCount64(high)
}

// inversionBound reads the tiles line by line. A move to another line takes one
// tile past length-1 others, and so mends at most that many inversions. On
// narrow boards this is far above the Manhattan distance.
func (a *axis) inversionBound() int {
	inversions, count := 0, 0
	seen := make([]int, a.lines*a.length+1) // a Fenwick tree
	for line := range a.lines {
		for place := range a.length {
			tile := a.tileAt[a.first(line)+place*a.along]
			if tile == 0 {
				continue
			}
			rank := int(a.line[tile])*a.length + int(a.place[tile]) + 1
			inversions += count
			for i := rank; i > 0; i &= i - 1 {
				inversions -= seen[i]
			}
			for i := rank; i < len(seen); i += i & -i {
				seen[i]++
			}
			count++
		}
	}
	return (inversions + a.length - 2) / (a.length - 1)
}

// errandBound is for boards that are nearly solved. On its way to the farthest
// misplaced tile the blank enters each ring of cells around its start. Where all
// of a ring's tiles are at home it pushes one away, which has to come back.
func (g *grid) errandBound() int {
	bound, farthest := g.manhattan(), 0
	unsettled := make([]bool, g.rows+g.columns)
	for tile, cell := range g.cellOf {
		if cell != 0 && int(cell) != tile {
			ring := g.apart(g.blank, int(cell))
			farthest, unsettled[ring] = max(farthest, ring), true
		}
	}
	for ring := 1; ring < farthest; ring++ {
		if !unsettled[ring] {
			bound += 2
		}
	}
	return bound
}
