package slides

// A crossing is the step from a line to another that shares a board with it. The lists
// of the two differ by a vertical slide, between that board's blank and the middle row.
// Each tile that slides passes a row's other tiles, which all shift the other way by one.
type crossing struct {
	keep, forward, backward     list // masks
	forwardShift, backwardShift uint8
	line                        int // that it leads to
}

// apply returns the list of the new line. It keeps the bits above the list.
func (c *crossing) apply(l list) list {
	return l&c.keep | (l&c.forward)<<(c.forwardShift&63) | (l&c.backward)>>(c.backwardShift&63)
}

// crossing returns the step at the board whose blank is in a cell: from its row line to
// its column line, or back.
func (s shape) crossing(row, column int, toColumn bool) crossing {
	if toColumn {
		return s.verticalSlide(column, row, s.middleRow(), s.columnLine(column))
	}
	return s.verticalSlide(column, s.middleRow(), row, row)
}

// verticalSlide returns the crossing in which the blank goes from one row to another.
func (s shape) verticalSlide(column, fromRow, toRow, line int) crossing {
	passed := s.columns - 1
	var moved, shifted list
	for row := min(fromRow, toRow); row < max(fromRow, toRow); row++ {
		first := row*s.columns + column
		for place := first; place <= first+passed; place++ {
			shifted |= listWith(colourMask, place)
		}
		if toRow > fromRow {
			moved |= listWith(colourMask, first+passed)
		} else {
			moved |= listWith(colourMask, first)
		}
	}
	far := uint8(passed * colourBits)
	if toRow > fromRow {
		return crossing{^shifted, shifted &^ moved, moved, colourBits, far, line}
	}
	return crossing{^shifted, moved, shifted &^ moved, far, colourBits, line}
}

// crossings returns all the steps from each line.
func (s shape) crossings() [][]crossing {
	from := make([][]crossing, s.lines())
	for row := range s.rows {
		for column := range s.columns {
			from[row] = append(from[row], s.crossing(row, column, true))
			from[s.columnLine(column)] = append(from[s.columnLine(column)], s.crossing(row, column, false))
		}
	}
	return from
}

// linesOfValue returns the range of the lines that can have a value: rows if it is even.
func (s shape) linesOfValue(value int) (first, end int) {
	if value%2 == 0 {
		return 0, s.rows
	}
	return s.rows, s.lines()
}
