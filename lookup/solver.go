package lookup

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/perm/board"
)

// ErrUnproved says that a question needs a board's optimum, and that the effort allowed
// did not prove one. It comes only past 16 cells.
var ErrUnproved = errors.New("the optimum is not proved")

// An Effort says how hard a Solver tries past 16 cells, from 0 to 9. At 0 it only
// constructs a solution. Each step costs about three times the one before, and never
// gives a longer one.
type Effort int

const (
	// DefaultEffort takes a fraction of a second on 5x5, and a second or two on any board.
	DefaultEffort Effort = 3
	// Optimal searches until it has a proof, which on a hard board is for ever.
	Optimal Effort = 10
)

// An Answer is a solution, and what is proved of it.
type Answer struct {
	Moves      board.Moves
	Length     int // what Moves count as in the solver's metric
	LowerBound int // no solution is shorter
}

// Optimal reports whether the solution is proved to be a shortest one. Up to 16 cells
// it always is.
func (a Answer) Optimal() bool { return a.Length == a.LowerBound }

func (a Answer) unproved() error {
	return fmt.Errorf("%w: it is from %d to %d moves", ErrUnproved, a.LowerBound, a.Length)
}

// A Solver solves boards for one goal of any size, and picks its means by the size: a
// complete table up to 12 cells, pattern tables and IDA* up to 16, and past that
// construction and bounded search. An answer depends only on the board, the goal, the
// metric and the effort.
//
// It opens or builds a table when a question first needs one. The Solvers that its With
// methods return share its tables, so a program needs only one NewSolver.
//
// Its methods that take a board fail with ErrUnsolvable and ErrSize as a Table's do,
// with ErrCorrupt if a table proves to be wrong, and with the context's cause.
type Solver struct {
	question
	puzzle board.Puzzle
	shelf  *shelf
	table  atomic.Pointer[Table] // once it is open
	search searcher              // nil if the table answers
}

// A searcher answers where there is no complete table. It is given only solvable boards.
type searcher interface {
	solve(ctx context.Context, b board.Board) (Answer, error)
	// solutions visits every optimal solution, in the order U, D, L, R.
	solutions(ctx context.Context, b board.Board, visit func(board.Moves)) error
}

// A question is all that an answer depends on, but for the board.
type question struct {
	goal   board.Board
	metric board.Metric
	effort Effort
}

// SolverOptions says where a Solver's large tables come from. None changes a solution.
type SolverOptions struct {
	// Cache, if not nil, keeps large tables on disk from one run to the next. Without
	// one, or if it is unusable, they are built in memory when they would pay.
	Cache *Cache
	// Frugal forbids building any table of more than a few megabytes. Hard boards then
	// take longer, and what needs a complete table of 12 cells fails with ErrNoTable, or
	// if it is a sample by distance, is drawn as on larger boards.
	Frugal bool
	// Preload is Table.Preload for every complete table.
	Preload bool
	// Notice, if not nil, is given a sentence before a large table is built, and when
	// the cache proves damaged or unusable.
	Notice func(text string)
	// Searching, if not nil, is told each lower bound that a long search proves. Several
	// searches may call it at once.
	Searching func(b board.Board, lowerBound int)
}

var standardTables sync.Map // board.Size to *Table, which takes longer to make than a solution

// Solve returns an optimal solution of a board to the standard goal, or ErrUnsolvable. It
// leaves nothing on disk, and builds no table of more than a few megabytes. Past 16 cells it
// fails with ErrUnproved unless the board is easy; a Solver gives a short solution there.
func Solve(b board.Board) (board.Moves, error) {
	if b.Size().Cells() <= limits.Small {
		t, ok := standardTables.Load(b.Size())
		if !ok {
			made, err := New(b.Size().Standard())
			if err != nil {
				return nil, err
			}
			t, _ = standardTables.LoadOrStore(b.Size(), made)
		}
		return t.(*Table).Solve(b)
	}
	s, _ := NewSolver(b.Size().Standard(), &SolverOptions{Frugal: true}) // any goal will do
	answer, err := s.Solve(context.Background(), b)
	if err == nil && !answer.Optimal() {
		return nil, answer.unproved()
	}
	return answer.Moves, err
}

// NewSolver returns a Solver for a goal, which counts single-tile moves at DefaultEffort.
// It is cheap. The options may be nil.
func NewSolver(goal board.Board, options *SolverOptions) (*Solver, error) {
	return newShelf(options).solver(question{goal, board.SingleTile, DefaultEffort})
}

// OpenSolver returns a Solver that answers from one file: a complete table, or pattern
// tables. The file's goal and metric become the Solver's. It fails as Open does.
func OpenSolver(path string, options *SolverOptions) (*Solver, error) {
	s := newShelf(options)
	if err := s.openOnly(path); err != nil {
		return nil, err
	}
	return s.solver(s.only.question)
}

// A Source is a Table or a Solver. Whatever grades or exports takes either.
type Source interface {
	Solver() *Solver
}

// Solver returns s, which makes it a Source.
func (s *Solver) Solver() *Solver { return s }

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
func (s *Solver) Traits() Traits {
	cells := s.goal.Size().Cells()
	t := Traits{Complete: cells <= limits.Table, Instant: cells <= limits.Small, Optimal: cells <= limits.Patterns}
	if !s.drawsFromTable() {
		reach := reachOf(s.goal.Size())
		t.EasyDistance, t.MaxDistance = reach.easy, reach.most
	}
	return t
}

// Solver returns a Solver that answers from this table alone.
func (t *Table) Solver() *Solver {
	only := onlyTable(t)
	s := &Solver{question: only.question, puzzle: board.NewPuzzle(t.Goal()), shelf: &shelf{only: only}}
	s.table.Store(t)
	return s
}

// Goal returns the solver's goal.
func (s *Solver) Goal() board.Board { return s.goal }

// Metric returns how the solver counts moves.
func (s *Solver) Metric() board.Metric { return s.metric }

// WithGoal returns a Solver for another goal, of any size. It fails with ErrGoal if s
// answers from a file that cannot serve the goal, and with board.ErrTooLarge for
// multi-tile moves past 12 cells.
func (s *Solver) WithGoal(goal board.Board) (*Solver, error) {
	return s.with(question{goal, s.metric, s.effort})
}

// WithMetric returns a Solver that counts moves in another way. It fails if s answers
// from a file of another metric, and with board.ErrTooLarge for multi-tile moves past 12 cells.
func (s *Solver) WithMetric(metric board.Metric) (*Solver, error) {
	return s.with(question{s.goal, metric, s.effort})
}

// WithEffort returns a Solver that makes another effort: 0 to 9, or Optimal.
func (s *Solver) WithEffort(effort Effort) (*Solver, error) {
	if effort < 0 || effort > Optimal {
		return nil, fmt.Errorf("the effort is %d, but must be from 0 to %d", effort, Optimal-1)
	}
	return s.with(question{s.goal, s.metric, effort})
}

func (s *Solver) with(q question) (*Solver, error) {
	if q == s.question {
		return s, nil
	}
	return s.shelf.solver(q)
}

// Close releases the files of s and of every Solver that shares its tables. None may
// be in use, or be used again.
func (s *Solver) Close() error { return s.shelf.close() }

// Table returns the complete table of the goal. It fails with board.ErrTooLarge past 12
// cells, and for 12 with ErrNoTable if the solver is Frugal. The table is the solver's to close.
func (s *Solver) Table(ctx context.Context) (*Table, error) {
	if t := s.table.Load(); t != nil {
		return t, nil
	}
	t, err := s.shelf.table(ctx, s.goal, s.metric)
	if err == nil {
		s.table.Store(t)
	}
	return t, err
}

// Save builds the solver's large table afresh, and writes it to a file for OpenSolver: a
// complete table up to 12 cells, and pattern tables up to 16. Past that it fails with
// board.ErrTooLarge. The file appears whole or not at all.
func (s *Solver) Save(ctx context.Context, path string, progress Progress) error {
	if s.goal.Size().Cells() <= limits.Table {
		return generate(ctx, path, s.goal, s.metric, progress)
	}
	if _, ok := s.search.(*patternSearcher); !ok {
		return s.hasNoTable()
	}
	building, saving := progress.split()
	t, err := pattern.Build(ctx, pattern.LayoutOf(s.goal), pattern.Large, building)
	if err != nil {
		return err
	}
	return t.Save(ctx, path, s.goal, saving)
}

// Verify proves every entry of the solver's file right, or of its large table if it has no
// file, and returns how many there are. It fails with ErrCorrupt if one is wrong.
func (s *Solver) Verify(ctx context.Context, progress Progress) (entries uint64, err error) {
	if search, ok := s.search.(*patternSearcher); ok && (s.shelf.only != nil || s.goal.Size().Cells() > limits.Table) {
		t, err := search.best(ctx)
		if err != nil {
			return 0, err
		}
		return t.Entries(), t.Verify(ctx, progress)
	} else if s.goal.Size().Cells() > limits.Table {
		return 0, s.hasNoTable()
	}
	t, err := s.Table(ctx)
	if err != nil {
		return 0, err
	}
	return s.goal.Size().Count() / 2, t.Verify(ctx, progress)
}

func (s *Solver) hasNoTable() error {
	return fmt.Errorf("%v is %w: tables stop at %d cells, and larger boards need none", s.goal.Size(), board.ErrTooLarge, limits.Patterns)
}
