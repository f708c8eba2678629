package lookup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/perm/board"
)

// A shelf holds the large tables that a family of Solvers shares, and decides which means
// each of them answers by.
type shelf struct {
	SolverOptions
	only     *onlyFile // if not nil, nothing else is used
	patterns sync.Map  // pattern.Layout to *patternSet

	busy   *semaphore.Weighted // while a table is opened or built; it guards the rest
	tables []*Table
	held   []io.Closer
}

// An onlyFile is the one table, or set of pattern tables, that a shelf may use.
type onlyFile struct {
	question // that it was made for
	name     string
	table    *Table
	patterns *pattern.Tables
}

func onlyTable(t *Table) *onlyFile {
	return &onlyFile{question: question{t.Goal(), t.Metric(), DefaultEffort}, name: t.entries.Name(), table: t}
}

func newShelf(options *SolverOptions) *shelf {
	s := &shelf{busy: semaphore.NewWeighted(1)}
	if options != nil {
		s.SolverOptions = *options
	}
	return s
}

func (s *shelf) openOnly(path string) error {
	f, err := openFile(path)
	if err != nil {
		return err
	}
	if pattern.IsFile(f) {
		t, goal, err := pattern.FromFile(f)
		s.only, s.held = &onlyFile{question: question{goal, board.SingleTile, DefaultEffort}, name: path, patterns: t}, []io.Closer{t}
		return err
	}
	t, err := tableOf(f)
	if err != nil {
		return err
	}
	if s.only, s.held = onlyTable(t), []io.Closer{t}; s.Preload {
		t.Preload()
	}
	return nil
}

// solver returns the Solver for a question, or why there can be none.
func (s *shelf) solver(q question) (*Solver, error) {
	cells, solver := q.goal.Size().Cells(), &Solver{question: q, puzzle: board.NewPuzzle(q.goal), shelf: s}
	switch {
	case q.goal.IsZero():
		return nil, errZeroGoal
	case q.metric > board.MultiTile:
		return nil, fmt.Errorf("there is no metric number %d", q.metric)
	case s.only != nil:
		if err := s.only.serve(solver); err != nil {
			return nil, err
		}
	case q.metric == board.MultiTile && cells > limits.Table:
		return nil, fmt.Errorf("%v is %w: multi-tile moves need a complete table, which stops at %d cells", q.goal.Size(), board.ErrTooLarge, limits.Table)
	case cells > limits.Patterns:
		solver.search = largeSearcher{q, &s.SolverOptions}
	case cells > limits.Table || cells > limits.Small && q.metric == board.SingleTile && (s.Frugal || s.Cache == nil):
		solver.search = &patternSearcher{q.goal, s.patternSet(q.goal)}
	}
	return solver, nil
}

// serve makes a solver answer from the file, if it can.
func (f *onlyFile) serve(s *Solver) error {
	if s.metric != f.metric {
		return fmt.Errorf("%s counts %v moves, not %v ones", f.name, f.metric, s.metric)
	}
	if f.table != nil {
		t, err := f.table.WithGoal(s.goal)
		s.table.Store(t)
		return err
	}
	if s.goal.Size().Cells() > limits.Patterns || pattern.LayoutOf(s.goal) != f.patterns.Layout() {
		return fmt.Errorf("%s is for the goal %v and cannot serve %.80v: %w", f.name, f.goal, s.goal, ErrGoal)
	}
	set := &patternSet{shelf: s.shelf, layout: f.patterns.Layout()}
	set.large.Store(f.patterns)
	s.search = &patternSearcher{s.goal, set}
	return nil
}

func (s *shelf) patternSet(goal board.Board) *patternSet {
	set := &patternSet{shelf: s, layout: pattern.LayoutOf(goal)}
	if set.due.Store(openingNodes); goal.Size().Cells() <= limits.Table {
		set.due.Store(math.MaxUint64) // the small tables are as large as any
	}
	shared, _ := s.patterns.LoadOrStore(set.layout, set)
	return shared.(*patternSet)
}

// table returns a complete table, going to the cache at most once for each file.
func (s *shelf) table(ctx context.Context, goal board.Board, metric board.Metric) (t *Table, err error) {
	switch cells := goal.Size().Cells(); {
	case s.only != nil && cells <= limits.Table:
		return nil, fmt.Errorf("%s holds pattern tables, and this needs a complete one", s.only.name)
	case cells <= limits.Small || cells > limits.Table || s.Frugal:
		return newSmall(goal, metric)
	}
	err = s.exclusively(ctx, func() error {
		for _, held := range s.tables {
			if t, err = held.WithGoal(goal); err == nil && t.Metric() == metric {
				return nil
			}
		}
		if t, err = obtain(ctx, s, sourceOfTable(goal, metric)); err != nil {
			return err
		}
		if s.tables = append(s.tables, t); s.Preload {
			t.Preload()
		}
		return nil
	})
	return t, err
}

// obtain returns a large table from the cache, or failing that in memory. The shelf must be busy.
func obtain[T io.Closer](ctx context.Context, s *shelf, source tableSource[T]) (t T, err error) {
	built := false
	if s.Cache != nil {
		t, built, err = fromCache(ctx, *s.Cache, source, func(path string, damage error) {
			if damage != nil {
				s.notify("The cached table is damaged: %v", damage)
			}
			s.notify("Generating %s, once, into %s (about %d MB)", source.title, path, source.megabytes)
		})
		if err == nil {
			s.held = append(s.held, t)
		}
		if !errors.Is(err, ErrCache) {
			return t, err
		}
		s.notify("Building %s in memory, for this run only: %v", source.title, err)
		if built {
			return t, nil
		}
		return source.build(ctx, s.Cache.Progress)
	}
	s.notify("Building %s in memory", source.title)
	return source.build(ctx, nil)
}

func (s *shelf) notify(format string, args ...any) {
	if s.Notice != nil {
		s.Notice(fmt.Sprintf(format, args...))
	}
}

// exclusively runs one job at a time. Unlike a mutex, it stops waiting when ctx ends.
func (s *shelf) exclusively(ctx context.Context, job func() error) error {
	if s.busy.Acquire(ctx, 1) != nil {
		return context.Cause(ctx)
	}
	defer s.busy.Release(1)
	return job()
}

func (s *shelf) close() (err error) {
	for _, t := range s.held {
		err = errors.Join(err, t.Close())
	}
	return err
}
