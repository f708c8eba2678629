package large

// cancelDrift sets the weight that each cell has as the blank's.
//
// On a large board most tiles are bound inward, so most moves outward look good,
// and the blank would run into a corner and stay there. These weights take away
// what a move between two lines gains on average, which leaves the blank free to
// go wherever the tiles lie best for it.
func (s *scorer) cancelDrift() {
	axes := s.axes()
	rows, columns := s.heightsAcross(&axes[0], down.offset()), s.heightsAcross(&axes[1], right.offset())
	for row := range rows {
		for column := range columns {
			s.heights[s.cell(row, column)] = rows[row] + columns[column]
		}
	}
}

// heightsAcross returns the weights for the lines of one axis.
func (s *scorer) heightsAcross(a *axis, next offset) []int64 {
	// gains[line] is twice what the tiles of the lines before would gain by a step
	// to the next.
	gains := make([]int64, a.lines+1)
	for line := range a.lines {
		gains[line+1] = gains[line]
		for place := range a.length {
			cell := a.first(line) + place*a.along
			if tile := int(s.tiles[cell]); tile != 0 {
				way, remote := s.offset(cell, tile), s.weights[remoteStepTerm]*int32(s.homes[tile].remote)
				before, after := way.plus(next), way.minus(next)
				gains[line+1] += int64(s.wayWeight(before) - s.wayWeight(after) + remote*int32(before.steps()-after.steps()))
			}
		}
	}
	heights := make([]int64, a.lines)
	for line := 1; line < a.lines; line++ {
		around := min(max(a.lines/8, 2), line, a.lines-line)
		heights[line] = heights[line-1] - (gains[line+around]-gains[line-around])/int64(4*around*a.length)
	}
	return heights
}
