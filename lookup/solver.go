package lookup

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/complete"
	"github.com/slidedb/slidedb/lookup/internal/large"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
)

// A Solver solves boards for one goal of any size. It picks a method by the size: a complete
// table up to 12 cells, pattern tables and IDA* up to 16 or at the Optimal effort 25, and
// otherwise construction and bounded search. An answer depends only on the board, the goal,
// the metric and the effort, unless there is a time limit.
//
// It opens or builds a table when a call first needs one. The Solvers that its With
// methods return share its tables, so a program needs only one NewSolver.
//
// Its methods that take a board fail with ErrUnsolvable and ErrSize as a Table's do,
// with ErrCorrupt if a table proves to be wrong, and with the context's cause.
type Solver struct {
	request
	family *family
	method method.Method
	traits Traits
}

// A request is all that an answer depends on, but for the board.
type request struct {
	goal      board.Board
	metric    board.Metric
	effort    Effort
	timeLimit time.Duration // 0 for none
}

// A family is what the Solvers that come from one NewSolver or OpenSolver share.
type family struct {
	options SolverOptions
	cache   *cache.Cache
	file    *file // if not nil, it takes the place of the cache
}

// An Effort says how hard a Solver tries where its answers need not be optimal, from 0 to 9. At
// 0 it only constructs a solution. Each step costs about three times the one before, and never
// gives a longer one.
type Effort int

const (
	// DefaultEffort takes a fraction of a second on 5x5, and a second or two on any board.
	DefaultEffort Effort = 3
	// Optimal searches until it has a proof. A random 5x5 board takes from seconds to hours, and
	// a larger one for ever.
	Optimal Effort = large.Optimal
)

// SolverOptions says where a Solver's large tables come from, and who hears of them.
type SolverOptions struct {
	// Cache, if not nil, keeps large tables on disk from one run to the next. Without
	// one, or if it is unusable, they are built in memory when they would pay.
	Cache *Cache
	// Frugal forbids building any table of more than a few megabytes. Hard boards then
	// take longer, and may get another of their optimal solutions. Twelve cells are sampled, and
	// solved in multi-tile moves, as larger boards are, and their Table fails with ErrNoTable.
	Frugal bool
	// Preload keeps all of a 12-cell table in memory from the start, in 240 MB. Otherwise that
	// happens once lookups keep coming back to the same blocks.
	Preload bool
	// Notice, if not nil, is given a sentence before a large table is built, and when
	// the cache proves damaged or unusable, or memory short.
	Notice func(text string)
	// Searching, if not nil, is told now and then how a long search stands. Several
	// searches may call it at once.
	Searching func(SearchStatus)
}

// A SearchStatus says how a long search stands.
type SearchStatus struct {
	Board      board.Board
	Length     int           // of the best solution so far, or 0 if there is none
	LowerBound int           // no solution is shorter
	Remaining  time.Duration // about how long until the bound next rises, or 0 if that is unknown
}

func (o SolverOptions) searching() func(method.Status) {
	if o.Searching == nil {
		return nil
	}
	return func(status method.Status) { o.Searching(SearchStatus(status)) }
}

// NewSolver returns a Solver for a goal, which counts single-tile moves at DefaultEffort.
// It is cheap. The options may be nil.
func NewSolver(goal board.Board, options *SolverOptions) (*Solver, error) {
	return newFamily(options).solver(request{goal: goal, metric: board.SingleTile, effort: DefaultEffort})
}

// OpenSolver returns a Solver that answers from one file: a complete table, or pattern
// tables. The file's goal and metric become the Solver's. It fails as Open does.
func OpenSolver(path string, options *SolverOptions) (_ *Solver, err error) {
	f := newFamily(options)
	if f.file, err = openFile(path, f.options); err != nil {
		return nil, err
	}
	return f.solver(f.file.request())
}

func newFamily(options *SolverOptions) *family {
	f := new(family)
	if options != nil {
		f.options = *options
	}
	f.cache = cache.New(cache.Options{Disk: f.options.Cache.disk(), Frugal: f.options.Frugal, Notice: f.options.Notice})
	return f
}

func (f *family) solver(r request) (*Solver, error) {
	switch {
	case r.goal.IsZero():
		return nil, complete.ErrZeroGoal
	case r.metric > board.MultiTile:
		return nil, fmt.Errorf("there is no metric number %d", r.metric)
	case r.effort < 0 || r.effort > Optimal:
		return nil, fmt.Errorf("the effort is %d, but must be from 0 to %d", r.effort, Optimal-1)
	case r.timeLimit < 0:
		return nil, errors.New("the time limit is negative")
	}
	m, err := f.pick(r)
	if err != nil {
		return nil, err
	}
	s := &Solver{request: r, family: f, method: m, traits: Traits(m.Traits())}
	if r.timeLimit > 0 && !s.traits.Complete {
		s.traits.Optimal = false
	}
	return s, nil
}

// A Source is a Table or a Solver. Whatever grades or exports takes either.
type Source interface {
	Solver() *Solver
}

// Solver returns s, which makes it a Source.
func (s *Solver) Solver() *Solver { return s }

// Goal returns the solver's goal.
func (s *Solver) Goal() board.Board { return s.goal }

// Metric returns how the solver counts moves.
func (s *Solver) Metric() board.Metric { return s.metric }

// Traits say what a Solver can do, so that callers need not know which sizes allow what.
type Traits struct {
	// Complete says that the goal has a table of every board, which Table returns.
	Complete bool
	// Instant says that no answer needs a search or a large table, so none is worth waiting for.
	Instant bool
	// Optimal says that every solution is proved to be a shortest one, whatever the effort.
	Optimal bool
	// EasyDistance is as far from the goal as boards are quick to draw and to prove, and
	// MaxDistance as far as they can be drawn. Both are 0 where a table gives every distance.
	EasyDistance, MaxDistance int
}

// Traits returns what the solver can do.
func (s *Solver) Traits() Traits { return s.traits }

// WithGoal returns a Solver for another goal, of any size. It fails with ErrGoal if s
// answers from a file that cannot serve the goal.
func (s *Solver) WithGoal(goal board.Board) (*Solver, error) {
	r := s.request
	r.goal = goal
	return s.with(r)
}

// WithMetric returns a Solver that counts moves in another way. It fails if s answers
// from a file of another metric.
func (s *Solver) WithMetric(metric board.Metric) (*Solver, error) {
	r := s.request
	r.metric = metric
	return s.with(r)
}

// WithEffort returns a Solver that makes another effort: 0 to 9, or Optimal.
func (s *Solver) WithEffort(effort Effort) (*Solver, error) {
	r := s.request
	r.effort = effort
	return s.with(r)
}

// WithTimeLimit returns a Solver that gives up a board's search after so much time, with the best
// solution and bound so far. Building a table does not count, and a complete table ignores the
// limit. A limit of 0 is none.
func (s *Solver) WithTimeLimit(limit time.Duration) (*Solver, error) {
	r := s.request
	r.timeLimit = limit
	return s.with(r)
}

func (s *Solver) with(r request) (*Solver, error) {
	if r == s.request {
		return s, nil
	}
	return s.family.solver(r)
}

// Close releases the files of s and of every Solver that shares its tables. None may
// be in use, or be used again.
func (s *Solver) Close() error {
	if s.family.file != nil {
		return s.family.file.Close()
	}
	return s.family.cache.Close()
}

// Table returns the complete table of the goal. It fails with board.ErrTooLarge past 12
// cells, and for 12 with ErrNoTable if the solver is Frugal. The table is the solver's to close.
func (s *Solver) Table(ctx context.Context) (*Table, error) {
	if m, ok := s.method.(*complete.Method); ok {
		return asTable(m.Table(ctx))
	}
	if err := complete.CheckGoal(s.goal); err != nil {
		return nil, err
	}
	if s.family.file == nil {
		return nil, fmt.Errorf("no table for %v: %w", s.goal.Size(), ErrNoTable)
	}
	return nil, fmt.Errorf("%s holds pattern tables, and this needs a complete one", s.family.file.name)
}

// Save builds the solver's large table afresh, and writes it to a file for OpenSolver. It fails
// with board.ErrTooLarge if the size has no table. The file appears whole or not at all.
func (s *Solver) Save(ctx context.Context, path string, progress Progress) error {
	return s.method.Save(ctx, path, progress)
}

// Verify proves every entry of the solver's file right, or of its large table if it has no
// file, and returns how many there are. It fails with ErrCorrupt if one is wrong.
func (s *Solver) Verify(ctx context.Context, progress Progress) (entries uint64, err error) {
	return s.method.Verify(ctx, progress)
}
