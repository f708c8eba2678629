package large

// A style is how a beam searches during one stage.
//
// A loose style trusts the model, and works on all tiles at once. On a large
// board a narrow beam would get stuck that way, with the work near the blank done
// and the rest out of sight. There a strict style fetches one tile after another,
// and chooses the blank's route for the good that it does to the other tiles.
type style struct {
	width     int
	weights   [blankTerms]int32 // those of a model for single tiles and for tasks
	tables    *tables           // nil to leave out pairs and the tiles near the blank
	lastTiles int               // the stage ends when no more than these are left
}

const (
	// fittedSide is the side of the largest square that the models were fitted on.
	fittedSide = 8
	// narrowSide is the most lines that a board for the narrow model has.
	narrowSide = 3
)

// styleFor returns the style for what is left of a board whose whole solution is
// expected to be so long.
func styleFor(g *grid, depth, effort int) style {
	// A last stage that is a small part of the whole can afford a wider beam.
	width := widthFor(min(depth, 8*g.expectedDepth()), effort)
	short, long := min(g.rows, g.columns), max(g.rows, g.columns)
	if short > narrowSide && (short+long)/2 > looseSide(width) {
		return strictStyle(width, long, g.rows*g.columns)
	}
	st := style{width: width, tables: squareModel.tables()}
	if short <= narrowSide {
		st.tables = narrowModel.tables()
	}
	for term := range st.weights {
		st.weights[term] = int32(st.tables.model[term])
	}
	if side := int32(short+long) / 2; short > narrowSide && side > fittedSide {
		// The longer the tiles' ways, the less a square says, and the more it
		// matters to finish the outer lines.
		st.weights[squareTerm] = st.weights[squareTerm] * fittedSide / side
		for _, term := range []int{fetchTerm, taskTerm} {
			st.weights[term] = st.weights[term] * side * side / (fittedSide * fittedSide)
		}
		if side > 12 {
			st.lastTiles = fittedSide * fittedSide
		}
	}
	return st
}

// looseSide returns the side of the largest square on which a beam of this width
// does better in the loose style.
func looseSide(width int) int {
	side := 12
	for ; width >= 8; width /= 2 {
		side += 2
	}
	return side
}

// strictStyle has weights that were found by trial on random boards.
func strictStyle(width, side, cells int) style {
	st := style{width: width * strictDiscount, lastTiles: cells * 2 / 3}
	w, n := &st.weights, int32(side)
	w[stepTerm], w[squareTerm], w[crossTerm], w[remoteStepTerm] = unit/4, unit*6/10/n, -unit/2/n, unit/5/n
	w[fetchTerm], w[carryTerm] = unit*16/10, unit*22/10
	// Placing a tile must be worth more than the next one can cost.
	w[taskTerm] = 4 * n * (w[fetchTerm] + w[carryTerm])
	for edges := range 4 {
		w[tileTerm(offset{}, edges)] = unit * 36 / 100
		for steps := 1; steps <= 3; steps++ {
			w[tileTerm(offset{steps, 0}, edges)], w[tileTerm(offset{0, steps}, edges)] = unit/10, unit/10
		}
	}
	return st
}
