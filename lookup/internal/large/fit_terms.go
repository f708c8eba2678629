package large

// eachTerm calls add with the terms of g's board, and how often each counts.
// It is the plain twin of the scorer.
func eachTerm(g *grid, tasks []task, add func(term, times int)) {
	pending := false
	for i, t := range tasks {
		tile, cell := t.tile, int(g.cellOf[t.tile])
		way, remote := g.offset(cell, tile), g.apart(tile, g.blankHome)
		add(stepTerm, way.steps())
		add(squareTerm, way.down*way.down+way.right*way.right)
		add(crossTerm, abs(way.down*way.right))
		add(remoteStepTerm, remote*way.steps())
		add(remoteTerm, remote*min(way.steps(), 1))
		add(tileTerm(way, g.edges(tile)), 1)
		add(blankTerm(g.offset(g.blank, cell), way), 1)
		for _, other := range tasks[:i] {
			if apart := g.offset(cell, int(g.cellOf[other.tile])); paired(apart) {
				for _, term := range pairTerms(way, apart, g.offset(tile, other.tile)) {
					add(term, 1)
				}
			}
		}
		if !pending && cell != tile {
			pending = true
			add(fetchTerm, g.apart(g.blank, cell))
			add(carryTerm, way.steps())
			if t.endsLine() {
				add(taskTerm, 1)
			}
		}
		if pending {
			add(taskTerm, 1)
			if t.endsLine() {
				add(lineTerm, 1)
			}
		}
	}
}

// twins returns for each term the first one that must have the same weight, since
// it is the same but for a reflection, or seen from the other tile of the pair.
func twins() []int {
	twin := make([]int, terms)
	for term := range twin {
		twin[term] = term
	}
	first := func(term int) int {
		for twin[term] != term {
			term = twin[term]
		}
		return term
	}
	tie := func(a, b int) {
		a, b = first(a), first(b)
		twin[max(a, b)] = min(a, b)
	}
	flipped := func(o offset) offset { return offset{-o.down, o.right} }
	for _, way := range offsets(reach) {
		for edges := range 4 {
			tie(tileTerm(way, edges), tileTerm(way.transposed(), edges>>1|edges&1<<1))
		}
		for _, cell := range offsets(reach + 1) {
			tie(blankTerm(cell, way), blankTerm(flipped(cell), flipped(way)))
			tie(blankTerm(cell, way), blankTerm(cell.transposed(), way.transposed()))
			for _, home := range offsets(reach) {
				transposed := pairTerms(way.transposed(), cell.transposed(), home.transposed())
				transposed[0], transposed[1] = transposed[1], transposed[0]
				mirrored := pairTerms(flipped(way), flipped(cell), flipped(home))
				exchanged := pairTerms(way.plus(home).minus(cell), offset{}.minus(cell), offset{}.minus(home))
				for i, term := range pairTerms(way, cell, home) {
					tie(term, transposed[i])
					tie(term, mirrored[i])
					tie(term, exchanged[i])
				}
			}
		}
	}
	for term := range twin {
		twin[term] = first(term)
	}
	return twin
}
