package large

// A style is how a beam searches during one stage.
//
// A loose style trusts the model, and works on all tiles at once. On a large
// board a narrow beam would get stuck that way, with the work near the blank done
// and the rest out of sight. There a strict style fetches one tile after another,
// and chooses the blank's route for the good that it does to the other tiles.
//
// The numbers in this file were found by trial on random boards.
type style struct {
	width     int
	weights   [blankTerms]int32 // those of a model for single tiles and for tasks
	tables    *tables           // nil to leave out pairs and the tiles near the blank
	stint     int               // the number of moves between calls of cancelDrift; 0 for no calls
	lastTiles int               // the stage ends when no more than these are left
}

const (
	// narrowSide is the most lines that a board for the narrow model has.
	narrowSide = 3
	// The sides up to which the models are used as they were fitted.
	squareFit = 8
	narrowFit = 16
	// driftSide is the side from which the drift is cancelled.
	driftSide = 17
	// wideSide is the side past which a loose style needs twice the width.
	wideSide = 32
	// slidesSidePerWidth is the longest side, for each position of a beam, on which
	// slidesStyle seldom gets stuck.
	slidesSidePerWidth = 3
)

// styleFor returns the style for what is left of a board that had this
// expectedDepth.
func styleFor(g *grid, depth, effort int) style {
	// A last stage that is a small part of the whole can afford a wider beam.
	width := widthFor(min(depth, 16*g.expectedDepth()), effort)
	side := min(g.rows, g.columns)
	if g.multiTile() && side > narrowSide && max(g.rows, g.columns) <= slidesSidePerWidth*width {
		return slidesStyle(g, width)
	}
	if side > 2*width || side > wideSide && side > width {
		return strictStyle(g, widthFor(depth, effort))
	}
	return looseStyle(g, width)
}

// modelStyle returns the style that takes a model as it is.
func modelStyle(t *tables, width int) style {
	st := style{width: width, tables: t}
	for term := range st.weights {
		st.weights[term] = int32(t.model[term])
	}
	return st
}

func looseStyle(g *grid, width int) style {
	short, long := min(g.rows, g.columns), max(g.rows, g.columns)
	stored, fit, side := &squareModel, int32(squareFit), int32(short+long)/2
	if short <= narrowSide {
		stored, fit, side = &narrowModel, narrowFit, int32(long)
	}
	st := modelStyle(stored.tables(), width)
	if w := &st.weights; side > fit {
		// Scaled like this, a step of a typical tile keeps its weight.
		w[squareTerm], w[crossTerm] = w[squareTerm]*fit/side, w[crossTerm]*fit/side
		st.stretch(fit, side)
	}
	if long >= driftSide {
		st.stint, st.lastTiles = 4*short*long, min(short*long*2/3, 12*12)
		if g.manhattan() < short*long*(short+long)/10 {
			// Where most tiles are home, one that is left behind costs a long trip.
			st.weights[fetchTerm] += unit / 2
		}
	}
	return st
}

// stretch adapts the weights of the plan to a longer side than they were fitted for.
func (st *style) stretch(fit, side int32) {
	st.weights[remoteStepTerm] = st.weights[remoteStepTerm] * (fit + side) / (2 * side)
	st.weights[taskTerm] += (side - fit) * unit / 9
}

// slidesStyle is the loose style of multi-tile moves. One slide takes the blank across
// the board, so there is no drift to cancel, and far tiles keep their full weight.
func slidesStyle(g *grid, width int) style {
	st := modelStyle(squareSlidesModel.tables(), width)
	if side := int32(g.rows+g.columns) / 2; side > squareFit {
		st.stretch(squareFit, side)
	}
	return st
}

func strictStyle(g *grid, width int) style {
	st := style{width: width, lastTiles: g.rows * g.columns * 2 / 3}
	w, side := &st.weights, int32(max(g.rows, g.columns))
	w[stepTerm], w[squareTerm], w[crossTerm], w[remoteStepTerm] = unit/4, unit*6/10/side, -unit/2/side, unit/5/side
	w[fetchTerm], w[carryTerm] = unit*16/10, unit*22/10
	// Placing a tile must be worth more than the next one can cost.
	w[taskTerm] = 4 * side * (w[fetchTerm] + w[carryTerm])
	for edges := range 4 {
		// A tile that is home too early is only in the way.
		w[tileTerm(offset{}, edges)] = unit / 3
	}
	return st
}
