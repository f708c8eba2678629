package validate

import (
	"slices"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// A suspect is a well-known faulty heuristic. It is named only if the audited one has
// its value on every board.
type suspect struct {
	value func(board.Board) int
	hints []Hint
}

// fewestForHint is how many values it takes for such a match to be more than chance.
const fewestForHint = 10

// suspectHints returns the hints of the first suspect that has every valid value, or nil.
func suspectHints(solver *lookup.Solver, estimates []Estimate) []Hint {
	for _, s := range suspects(solver.Goal(), solver.Metric()) {
		differs := func(e Estimate) bool { return e.valid() && float64(s.value(e.Board)) != e.Value }
		if !slices.ContainsFunc(estimates, differs) {
			return s.hints
		}
	}
	return nil
}

// suspects lists the faulty heuristics, those with the fewest faults first.
func suspects(goal board.Board, metric board.Metric) []suspect {
	var wrongMetric []Hint
	if metric == board.MultiTile {
		wrongMetric = []Hint{{"other-metric", "The values count each tile's move, but one multi-tile move shifts a whole line of them. " +
			"Divide the steps across by columns-1 and those down by rows-1, or try --metric single-tile."}}
	}
	all := suspectsFor(goal, wrongMetric)
	for _, other := range goal.Size().NamedGoals() {
		if other != goal {
			all = append(all, suspectsFor(other, []Hint{goalHint("The values fit", other)})...)
		}
	}
	transposed := Hint{"column-major", "The values fit a goal that is filled column by column: check where row and column are mixed up."}
	all = append(all, suspectsFor(byColumns(goal), []Hint{transposed})...)
	slices.SortStableFunc(all, func(a, b suspect) int { return len(a.hints) - len(b.hints) })
	return all
}

// suspectsFor lists the heuristics that aim at a goal, which has these hints if it is
// the wrong one.
func suspectsFor(goal board.Board, wrongGoal []Hint) []suspect {
	p, columns := board.NewPuzzle(goal), goal.Size().Columns()
	homes := make([]int, goal.Size().Cells())
	for cell := range homes {
		homes[goal.At(cell)] = cell
	}
	blankAway := func(b board.Board) int {
		down, across := b.Blank()/columns-goal.Blank()/columns, b.Blank()%columns-goal.Blank()%columns
		return max(down, -down) + max(across, -across)
	}
	blankMisplaced := func(b board.Board) int { return min(blankAway(b), 1) }
	byPairs := func(inColumns bool) func(board.Board) int {
		return func(b board.Board) int { return p.Manhattan(b) + 2*conflictingPairs(b, homes, inColumns) }
	}
	pairwise := []Hint{{"pairwise-conflicts", "The values are Manhattan distance plus 2 for every conflicting pair. " +
		"One tile that leaves its line can settle two conflicts: add 2 for each tile that has to leave."}}
	countsBlank := Hint{"counts-blank", "The values count the blank as a tile. Each move then counts twice: skip the blank."}

	var all []suspect
	for _, base := range []struct {
		tiles, blank func(board.Board) int
		hints        []Hint
	}{
		{p.Misplaced, blankMisplaced, nil}, {p.Manhattan, blankAway, nil}, {p.LinearConflict, blankAway, nil},
		{byPairs(true), blankAway, pairwise}, {byPairs(false), blankAway, pairwise},
	} {
		hints := slices.Concat(wrongGoal, base.hints)
		if len(hints) > 0 {
			all = append(all, suspect{base.tiles, hints})
		}
		withBlank := func(b board.Board) int { return base.tiles(b) + base.blank(b) }
		all = append(all, suspect{withBlank, slices.Concat(hints, []Hint{countsBlank})})
	}
	return all
}

// conflictingPairs counts the pairs of tiles that are in their goal row, or if asked in
// their goal column, and in the wrong order. Homes has each tile's cell in the goal.
func conflictingPairs(b board.Board, homes []int, inColumns bool) (pairs int) {
	cells, columns := b.Size().Cells(), b.Size().Columns()
	for cell := range cells {
		if b.At(cell) == 0 {
			continue
		}
		// Only a tile that belongs earlier in the same line can be in its way.
		home, row := homes[b.At(cell)], cell-cell%columns
		for other := cell + 1; home >= row && home < row+columns && other < row+columns; other++ {
			if to := homes[b.At(other)]; b.At(other) != 0 && row <= to && to < home {
				pairs++
			}
		}
		for other := cell + columns; inColumns && home%columns == cell%columns && other < cells; other += columns {
			if to := homes[b.At(other)]; b.At(other) != 0 && to%columns == cell%columns && to < home {
				pairs++
			}
		}
	}
	return pairs
}
