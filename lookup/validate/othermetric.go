package validate

import (
	"context"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate/internal/statement"
	"github.com/slidedb/slidedb/perm/board"
)

// isOptimalInOtherMetric tests the theory that a solver is optimal, but counts moves in the other way.
func (d *diagnosis) isOptimalInOtherMetric(r *Result) (fits, known bool) {
	if !d.failed || r.solver == nil || !r.solver.Traits().Complete { // it takes another table, which a run that passes is spared
		return false, false
	}
	if r.Length > longAnswer || r.Verdict == Unreadable || r.Verdict == Timeout || r.Verdict == Crash {
		return false, true
	}
	rules := r.rules
	rules.Metric = board.MultiTile - rules.Metric
	switch a := reread(r, &rules); {
	case a.Form == statement.Unsolvable:
		return r.Passed, true
	case a.Form == statement.Count, a.Form == statement.Moves && a.Path.Arrives(&rules):
		return d.referee.isDistance(a.Length, &rules, r.solver.Traits())
	}
	return false, true
}

// A referee checks a distance for a hint. No hint is worth a large table, so where one would
// be needed it searches, for a short while.
type referee struct {
	nodes int // that its searches have taken
}

// The most nodes for one board, and for a whole run.
const refereeNodes, refereeRunNodes = 500_000, 10_000_000

// isDistance reports whether n is a board's distance, and whether that is known.
func (ref *referee) isDistance(n int, rules *statement.Rules, traits lookup.Traits) (is, known bool) {
	b, goal, metric := rules.Start, rules.Goal, rules.Metric
	if b.Parity() != goal.Parity() || n < 0 {
		return false, true
	}
	if traits.Instant {
		solver, err := lookup.NewSolver(goal, nil) // its small tables are the whole program's
		if err == nil {
			solver, err = solver.WithMetric(metric)
		}
		if err != nil {
			return false, false
		}
		distance, err := solver.Distance(context.Background(), b)
		return distance.Min == n, err == nil
	}
	if !traits.Complete {
		return false, false
	}
	return ref.search(n, b, goal, metric)
}

func (ref *referee) search(n int, b, goal board.Board, metric board.Metric) (is, known bool) {
	s := deepening{
		metric: metric, columns: goal.Size().Columns(), rows: goal.Size().Rows(),
		homes: make([]int, goal.Size().Cells()), nodes: min(refereeNodes, refereeRunNodes-ref.nodes),
	}
	for cell := range goal.Size().Cells() {
		s.homes[goal.At(cell)] = cell
	}
	ref.nodes += s.nodes
	defer func() { ref.nodes -= max(s.nodes, 0) }()
	for depth := 0; depth <= n && s.nodes > 0; depth++ {
		if s.reaches(b, board.Move{}, depth) {
			return depth == n, true
		}
	}
	return false, s.nodes > 0
}

// A deepening is a search by iterative deepening, in either metric.
type deepening struct {
	metric        board.Metric
	rows, columns int
	homes         []int
	nodes         int // that it may still take
}

// reaches reports whether so many moves after the last one lead from b to the goal.
func (s *deepening) reaches(b board.Board, last board.Move, depth int) bool {
	down, across := 0, 0
	for cell := range s.rows * s.columns {
		if home := s.homes[b.At(cell)]; cell != b.Blank() {
			down += max(cell/s.columns-home/s.columns, home/s.columns-cell/s.columns)
			across += max(cell%s.columns-home%s.columns, home%s.columns-cell%s.columns)
		}
	}
	least, isMulti := down+across, s.metric == board.MultiTile
	if isMulti { // a slide moves at most a line of tiles, and slides down and across take turns
		down, across = (down+s.rows-2)/(s.rows-1), (across+s.columns-2)/(s.columns-1)
		least = max(down+across, 2*max(down, across)-1)
	}
	s.nodes--
	if least == 0 || least > depth || s.nodes < 0 {
		return least == 0
	}
	for m, next := range b.Neighbours() {
		if m == last.Opposite() || m == last && isMulti {
			continue
		}
		for ok := true; ok; next, ok = next.Move(m) {
			if s.reaches(next, m, depth-1) {
				return true
			}
			if !isMulti {
				break
			}
		}
	}
	return false
}
