package slides

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/perm/board"
)

// A finder solves the boards of one goal on one set of tables. It is safe for concurrent use.
type finder struct {
	tables *Tables
	goal   board.Board
	*slideSet
	viewsOf [2][2]*view // by the axis of the last slide
}

// newFinder returns the finder for a goal of the tables' layout.
func (t *Tables) newFinder(goal board.Board) *finder {
	slides := newSlideSet(goal.Size())
	return &finder{t, goal, slides, t.newViews(goal, slides)}
}

const (
	// longRound is the size of a round, in nodes, after which the search is worth more cores.
	longRound = 100_000
	// longSolution is the distance from which a list of all solutions is worth more cores.
	longSolution = 30
	// taskDepth is the number of slides that the paths of a task begin with. It makes some
	// hundreds of tasks.
	taskDepth = 5
)

// first returns the first of the optimal solutions.
func (f *finder) first(ctx context.Context, s *method.Deepening) (board.Moves, error) {
	if s.Board == f.goal {
		return board.Moves{}, nil
	}
	roots, err := f.roots(s.Board)
	if err != nil {
		return nil, err
	}
	s.LowerBound = max(s.LowerBound, 1)
	moves, err := s.First(1, maxDistance, func(lastNodes uint64) ([]board.Moves, uint64, error) {
		r := &round{finder: f, Deepening: s, ctx: ctx}
		solutions, err := r.run(roots, lastNodes > longRound)
		return solutions, r.generated.Load(), err
	})
	if errors.Is(err, method.ErrExhausted) {
		return nil, f.tables.wrong("it leads to no solution of %v", s.Board)
	}
	return moves, err
}

// all returns, in order, the optimal solutions of a board whose distance is the LowerBound.
func (f *finder) all(ctx context.Context, s *method.Deepening) ([]board.Moves, error) {
	if s.Board == f.goal {
		return []board.Moves{{}}, nil
	}
	roots, err := f.roots(s.Board)
	if err != nil {
		return nil, err
	}
	r := &round{finder: f, Deepening: s, ctx: ctx, every: true}
	return r.run(roots, r.LowerBound >= longSolution)
}

// A root is the line of a board's first slide, in the two views for the last.
type root struct {
	lists  [2]list
	values [2]int
}

// roots returns a board's root for each axis of the first slide, and then of the last.
func (f *finder) roots(b board.Board) (roots *[2][2]root, err error) {
	roots = new([2][2]root)
	return roots, f.tables.guard(func() error {
		for firstAxis := range roots {
			for lastAxis, views := range f.viewsOf {
				for side, v := range views {
					l, value, ok := v.start(b, firstAxis)
					if !ok {
						return f.tables.wrong("its entries for %v do not lead to the goal", b)
					}
					r := &roots[firstAxis][lastAxis]
					r.lists[side], r.values[side] = l, value
				}
			}
		}
		return nil
	})
}

// A round is one search of all the paths that the tables allow to be a solution as long as the LowerBound.
// There must be no shorter solution.
type round struct {
	*finder
	*method.Deepening
	ctx       context.Context
	every     bool // whether to go on after the first solution
	generated atomic.Uint64
}

// run returns the solutions, in order.
func (r *round) run(roots *[2][2]root, onAllCores bool) ([]board.Moves, error) {
	branches := r.branches(roots)
	if onAllCores && r.LowerBound > taskDepth {
		tasks, err := r.split(branches)
		if err != nil {
			return nil, err
		}
		return parallel.Round(len(tasks), r.every, func() func(parallel.Task) ([]board.Moves, error) {
			return func(task parallel.Task) ([]board.Moves, error) { return r.solve(tasks[task.Number], task.Check) }
		})
	}
	var solutions []board.Moves
	for _, b := range branches {
		found, err := r.solve(b, nil)
		if err != nil {
			return nil, err
		}
		solutions = append(solutions, found...)
		if len(solutions) > 0 && !r.every {
			break
		}
	}
	return solutions, nil
}

// branches returns a branch for each axis that the first slide can have. The axes alternate,
// so that and the length tell the axis of the last.
func (r *round) branches(roots *[2][2]root) (branches []branch) {
	allowed := r.LowerBound - 1
	for firstAxis := range roots {
		lastAxis := (firstAxis + allowed) % 2
		root := roots[firstAxis][lastAxis]
		if max(root.values[0], root.values[1]) > allowed {
			continue
		}
		b := branch{views: r.viewsOf[lastAxis], firsts: r.from[r.Board.Blank()][firstAxis]}
		for side, l := range root.lists {
			b.root.lists[side] = l | list(allowed-root.values[side])/2<<spareShift
		}
		branches = append(branches, b)
	}
	return branches
}

// split returns, in order, the branches below these at taskDepth.
func (r *round) split(branches []branch) (tasks []branch, err error) {
	for _, b := range branches {
		w := walker{round: r, branch: b, depth: taskDepth}
		w.visit = func(path []uint8) bool {
			b.prefix = slices.Clone(path)
			tasks = append(tasks, b)
			return true
		}
		if err := w.walk(); err != nil {
			return nil, err
		}
	}
	return tasks, nil
}

// solve returns the solutions of a branch. A path that reaches the goal's line in both views
// may yet have swapped tiles of one colour, so it is played on the board itself.
func (r *round) solve(b branch, check func() error) (solutions []board.Moves, err error) {
	w := walker{round: r, branch: b, depth: r.LowerBound - 1, check: check}
	w.visit = func(path []uint8) bool {
		moves := r.moves(path)
		before, _ := moves.Play(r.Board)
		end, last := before.Slide(r.goal.Blank())
		moves = append(moves, last...)
		if end == r.goal && board.MultiTile.Length(moves) == r.LowerBound {
			solutions = append(solutions, moves)
		}
		return r.every || len(solutions) == 0
	}
	err = w.walk()
	return solutions, err
}

// count adds some nodes, and returns any reason to stop. A search that has its answer is not
// charged for them, so that it need not begin again on other tables.
func (r *round) count(nodes uint64, answered bool) error {
	r.generated.Add(nodes)
	switch {
	case r.ctx.Err() != nil:
		return context.Cause(r.ctx)
	case r.Spend != nil && !answered:
		return r.Spend(nodes)
	}
	return nil
}
