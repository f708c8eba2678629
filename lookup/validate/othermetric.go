package validate

import (
	"context"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/lookup/validate/internal/claim"
	"github.com/slidedb/slidedb/perm/board"
)

// otherMetric is the theory that a solver is optimal, but counts moves in the other way.
func (d *diagnosis) otherMetric() *theory {
	var fits bool
	return &theory{
		ofLength: true,
		// It takes another table, which a run that passes is spared.
		bears: func(r *Result) (known bool) {
			if !d.failed || r.Goal.Size().Cells() > limits.Table {
				return false
			}
			if fits = false; r.Length > longAnswer || r.Verdict == Timeout || r.Verdict == Crash {
				return true
			}
			q := r.question()
			q.Metric = board.MultiTile - q.Metric
			a := claim.Read(r.said, &q)
			switch known = true; {
			case a.Form == claim.Unsolvable:
				fits = r.Passed
			case a.Form == claim.Count || d.solves(&a, r.Board, r.Goal, q.Metric):
				fits, known = d.referee.isDistance(a.Count, r.Board, r.Goal, q.Metric)
			}
			return known
		},
		fits: func(*Result) bool { return fits },
		hint: func(r *Result) Hint {
			if r.Metric == board.MultiTile {
				return Hint{"other-metric", "The answers are optimal if each tile that slides counts as a move: try --metric single-tile."}
			}
			return Hint{"other-metric", "The answers are optimal if a slide of several tiles in a line counts as one move: try --metric multi-tile."}
		},
	}
}

// A referee checks a distance for a hint, up to 12 cells. No hint is worth a large table, so
// at 12 cells it searches, for a short while.
type referee struct {
	nodes int // that its searches have taken
}

// The most nodes for one board, and for a whole run.
const refereeNodes, refereeRunNodes = 500_000, 10_000_000

// isDistance reports whether n is a board's distance, and whether that is known.
func (ref *referee) isDistance(n int, b, goal board.Board, metric board.Metric) (is, known bool) {
	if b.Parity() != goal.Parity() || n < 0 {
		return false, true
	}
	if goal.Size().Cells() <= limits.Small {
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
	return ref.search(n, b, goal, metric)
}

func (ref *referee) search(n int, b, goal board.Board, metric board.Metric) (is, known bool) {
	s := deepening{metric: metric, columns: goal.Size().Columns(), rows: goal.Size().Rows(), nodes: min(refereeNodes, refereeRunNodes-ref.nodes)}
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
	homes         [limits.Table]int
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
	if s.nodes--; least == 0 || least > depth || s.nodes < 0 {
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
