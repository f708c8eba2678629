package large

// A model estimates the distance of a board as a sum of weights: one for each
// tile, each pair of tiles, and each tile near the blank. It is no bound, but it
// tells the better of two boards far more often than the Manhattan distance.
//
// Weights depend only on how cells and homes lie to each other, so one model
// serves every size and goal. The functions of this file say which weights apply,
// and Fit finds their values.
type model [terms]int16

// unit is the weight of one move.
const unit = 256

// The places of the weights in a model.
const (
	noTerm = iota // always 0

	stepTerm       // for each step of a tile from its home
	squareTerm     // for the squares of the rows and of the columns from there
	crossTerm      // for their product
	remoteStepTerm // for each step, times the distance of the two homes, its and the blank's
	remoteTerm     // for that distance, if the tile is misplaced

	fetchTerm // for each step from the blank to the first misplaced tile of the plan
	carryTerm // for each step from there to that tile's home
	taskTerm  // for each tile from that one on
	lineTerm  // for each line from that one on

	tileTerms
	blankTerms    = tileTerms + 4*4*4
	turnTerms     = blankTerms + span*span*5*5
	conflictTerms = turnTerms + span*span*span*span
	knotTerms     = conflictTerms + 3*3*5*span*(span+2)
	terms         = knotTerms + 3*3*5*5*5*5
)

const (
	// reach is how many rows and columns apart two cells may be to count as a
	// pair. Homes that are farther apart count as being that far.
	reach = 3
	span  = 2*reach + 1
	// lineReach is the same for cells of one row or column.
	lineReach = 6
)

// An offset leads from one cell to another.
type offset struct{ down, right int }

func (o offset) plus(p offset) offset  { return offset{o.down + p.down, o.right + p.right} }
func (o offset) minus(p offset) offset { return offset{o.down - p.down, o.right - p.right} }
func (o offset) transposed() offset    { return offset{o.right, o.down} }
func (o offset) steps() int            { return abs(o.down) + abs(o.right) }
func (o offset) within(limit int) bool { return max(abs(o.down), abs(o.right)) <= limit }

// class numbers the offsets within a limit. Others count as the nearest of those.
func (o offset) class(limit int) int { return clamp(o.down, limit)*(2*limit+1) + clamp(o.right, limit) }

// clamp numbers the integers from -limit to limit in the same way.
func clamp(x, limit int) int { return max(-limit, min(x, limit)) + limit }

// offsets returns the offsets within a limit, in the order of their classes.
func offsets(limit int) []offset {
	var all []offset
	for down := -limit; down <= limit; down++ {
		for right := -limit; right <= limit; right++ {
			all = append(all, offset{down, right})
		}
	}
	return all
}

func (m move) offset() offset { return [...]offset{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}[m] }

func (g *grid) offset(from, to int) offset {
	return offset{g.row(to) - g.row(from), g.column(to) - g.column(from)}
}

// edges returns 1 for a cell in the first or last row, plus 2 for one in such a column.
func (g *grid) edges(cell int) int {
	edges := 0
	if row := g.row(cell); row == 0 || row == g.rows-1 {
		edges++
	}
	if column := g.column(cell); column == 0 || column == g.columns-1 {
		edges += 2
	}
	return edges
}

// tileTerm is for a tile with this way to a home on these edges.
func tileTerm(way offset, edges int) int {
	return tileTerms + (edges*4+min(abs(way.down), 3))*4 + min(abs(way.right), 3)
}

// blankTerm is for a tile with this way home in a cell so far from the blank. A
// tile is easier to move when the blank is ahead of it.
func blankTerm(cell, way offset) int {
	if !cell.within(reach) {
		return noTerm
	}
	return blankTerms + cell.class(reach)*5*5 + way.class(2)
}

// pairTerms are for a tile with this way home, and another whose cell and home
// are so far from its own.
func pairTerms(way, cell, home offset) [4]int {
	found := [4]int{conflictTerm(way, cell, home), conflictTerm(way.transposed(), cell.transposed(), home.transposed())}
	if cell.within(reach) {
		// The two must turn about each other, from one offset to the other.
		found[2] = turnTerms + cell.class(reach)*span*span + home.class(reach)
	}
	if way.within(1) && way.plus(home).minus(cell).within(1) && cell.within(2) && home.within(2) {
		// Both are nearly home, which can hide a tight knot.
		found[3] = knotTerms + (way.class(1)*5*5+cell.class(2))*5*5 + home.class(2)
	}
	return found
}

// conflictTerm is for two tiles that are in or next to their home rows. A linear
// conflict is the plainest case.
func conflictTerm(way, cell, home offset) int {
	otherWay := way.down + home.down - cell.down
	if abs(way.down) > 1 || abs(otherWay) > 1 || abs(home.down) > 2 || !paired(cell) {
		return noTerm
	}
	rows := (clamp(way.down, 1)*3+clamp(otherWay, 1))*5 + clamp(home.down, 2)
	return conflictTerms + (rows*span+clamp(home.right, reach))*(span+2) + clamp(cell.right, reach+1)
}

// paired reports whether the tiles of two cells so far apart count as a pair.
func paired(cell offset) bool {
	return cell.within(reach) || cell.down*cell.right == 0 && cell.within(lineReach)
}
