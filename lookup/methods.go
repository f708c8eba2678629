package lookup

import (
	"errors"
	"fmt"
	"io"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/complete"
	"github.com/slidedb/slidedb/lookup/internal/fifteen"
	"github.com/slidedb/slidedb/lookup/internal/large"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/slides"
	"github.com/slidedb/slidedb/lookup/internal/twentyfour"
	"github.com/slidedb/slidedb/perm/board"
)

// This is the one file that knows which methods there are. A new one is a case in pick and,
// if it has a file, one in openFile.

// pick returns the method for a request.
func (f *family) pick(r request) (method.Method, error) {
	size := r.goal.Size()
	switch {
	case f.file != nil:
		return f.file.method(r)
	case complete.IsSmall(size):
		return complete.New(r.goal, r.metric, complete.Options{}), nil
	case complete.Exists(size) && r.metric == board.SingleTile:
		standIn := fifteen.New(r.goal, f.cache, nil)
		return complete.New(r.goal, r.metric, complete.Options{Cache: f.cache, Preload: f.options.Preload, StandIn: standIn}), nil
	case complete.Exists(size) && !f.options.Frugal:
		return complete.New(r.goal, r.metric, complete.Options{Cache: f.cache, Preload: f.options.Preload}), nil
	case r.metric == board.SingleTile && fifteen.Fits(size):
		return fifteen.New(r.goal, f.cache, f.options.searching()), nil
	case r.metric == board.SingleTile && twentyfour.Fits(size):
		return twentyfour.New(r.goal, f.cache, proofOptions(r, f.options)), nil
	case r.metric == board.MultiTile && slides.Fits(size):
		return slides.New(r.goal, f.cache, f.options.searching()), nil
	}
	return method.OfSearcher(r.goal, r.metric, anySize(r, f.options)), nil
}

// anySize returns the search that needs no table.
func anySize(r request, options SolverOptions) large.Searcher {
	return large.Searcher{Goal: r.goal, Metric: r.metric, Effort: int(r.effort), Searching: options.searching()}
}

// proofOptions returns those of the method that proves optima only at the Optimal effort.
func proofOptions(r request, options SolverOptions) twentyfour.Options {
	optimal := r.effort == Optimal
	if optimal {
		r.effort = DefaultEffort
	}
	return twentyfour.Options{Bounded: anySize(r, options), Optimal: optimal, Searching: options.searching()}
}

// A file is the one set of tables that a family of Solvers may use.
type file struct {
	io.Closer
	name   string
	goal   board.Board
	metric board.Metric
	table  *complete.Table // nil unless it holds a complete table
	// serve returns the method for a request in the file's metric, or ErrGoal.
	serve func(request) (method.Method, error)
}

func openFile(path string, options SolverOptions) (*file, error) {
	blocks, err := cache.OpenFile(path)
	if err != nil {
		return nil, err
	}
	if pattern.IsFile(blocks) {
		t, goal, err := pattern.FromFile(blocks)
		serve := func(r request) (method.Method, error) {
			if fifteen.Fits(goal.Size()) {
				return fifteen.OfTables(r.goal, t, options.searching())
			}
			return twentyfour.OfTables(r.goal, t, proofOptions(r, options))
		}
		return &file{Closer: t, name: path, goal: goal, metric: board.SingleTile, serve: serve}, err
	}
	if slides.IsFile(blocks) {
		t, goal, err := slides.FromFile(blocks)
		serve := func(r request) (method.Method, error) { return slides.OfTables(r.goal, t, options.searching()) }
		return &file{Closer: t, name: path, goal: goal, metric: board.MultiTile, serve: serve}, err
	}
	t, err := complete.FromFile(blocks)
	if err != nil {
		return nil, err
	}
	return tableFile(t, options.Preload), nil
}

func tableFile(t *complete.Table, preload bool) *file {
	if preload {
		t.Preload()
	}
	serve := func(r request) (method.Method, error) {
		turned, err := t.WithGoal(r.goal)
		if err != nil {
			return nil, err
		}
		return complete.OfTable(turned), nil
	}
	return &file{Closer: t, name: t.Name(), goal: t.Goal(), metric: t.Metric(), table: t, serve: serve}
}

// request returns the one that the file was made for.
func (f *file) request() request {
	return request{goal: f.goal, metric: f.metric, effort: DefaultEffort}
}

func (f *file) method(r request) (method.Method, error) {
	if r.metric != f.metric {
		return nil, fmt.Errorf("%s counts %v moves, not %v ones", f.name, f.metric, r.metric)
	}
	m, err := f.serve(r)
	if errors.Is(err, ErrGoal) {
		return nil, fmt.Errorf("%s is for the goal %v and cannot serve %.80v: %w", f.name, f.goal, r.goal, err)
	}
	return m, err
}
