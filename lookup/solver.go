package lookup

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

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
}

// A question is all that an answer depends on, but for the board.
type question struct {
	goal   board.Board
	metric board.Metric
	effort Effort
}

// SolverOptions says where a Solver's large tables come from. None changes an answer.
type SolverOptions struct {
	// Cache, if not nil, keeps large tables on disk from one run to the next. Without
	// one, or if it is unusable, they are built in memory when they would pay.
	Cache *Cache
	// Frugal forbids building any table of more than a few megabytes. Hard boards then
	// take longer, and what needs a complete table of 12 cells fails with ErrNoTable.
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

// NewSolver returns a Solver for a goal, which counts single-tile moves at DefaultEffort.
// It is cheap. The options may be nil.
func NewSolver(goal board.Board, options *SolverOptions) (*Solver, error) {
	return newShelf(options).solver(question{goal, board.SingleTile, DefaultEffort})
}

// OpenSolver returns a Solver that answers from one file: a complete table, or pattern
// tables. The file's goal and metric become the Solver's. It fails as Open does.
func OpenSolver(path string, options *SolverOptions) (*Solver, error) {
	t, err := Open(path)
	if err != nil {
		return nil, err
	}
	if options != nil && options.Preload {
		t.Preload()
	}
	return t.Solver(), nil
}

// Solver returns a Solver that answers from this table alone.
func (t *Table) Solver() *Solver {
	s := &Solver{question: question{t.Goal(), board.SingleTile, DefaultEffort}, puzzle: board.NewPuzzle(t.Goal()), shelf: &shelf{only: t}}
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

// Solve returns a solution, which is optimal up to 16 cells.
func (s *Solver) Solve(ctx context.Context, b board.Board) (Answer, error) {
	answer := Answer{Moves: board.Moves{}}
	err := s.SolveInto(ctx, &answer, b)
	return answer, err
}

// SolveInto is like Solve but reuses the memory of an answer. From a complete table it
// allocates nothing.
func (s *Solver) SolveInto(ctx context.Context, answer *Answer, b board.Board) error {
	t, err := s.Table(ctx)
	if err == nil {
		answer.Moves, err = t.AppendSolution(answer.Moves[:0], b)
		answer.Length = s.metric.Length(answer.Moves)
		answer.LowerBound = answer.Length
	}
	return err
}

// Distance returns the range in which a board's distance is proved to lie: the LowerBound
// and Length of Solve. Up to 16 cells they are equal, and from a complete table it takes O(1).
func (s *Solver) Distance(ctx context.Context, b board.Board) (Range, error) {
	t, err := s.Table(ctx)
	if err != nil {
		return Range{}, err
	}
	distance, err := t.Distance(b)
	return Range{distance, distance}, err
}

// OptimalMoves returns every move that begins an optimal solution, in the order U, D, L, R.
// Each is one Move, or under the multi-tile metric a run of them. It may fail with ErrUnproved.
func (s *Solver) OptimalMoves(ctx context.Context, b board.Board) (optimal []board.Moves, err error) {
	t, err := s.Table(ctx)
	if err != nil {
		return nil, err
	}
	moves, err := t.OptimalMoves(b)
	for i := range moves {
		optimal = append(optimal, moves[i:i+1])
	}
	return optimal, err
}

// Solutions returns every optimal solution, ordered by their moves as U, D, L, R. It may
// fail with ErrUnproved.
func (s *Solver) Solutions(ctx context.Context, b board.Board) ([]board.Moves, error) {
	t, err := s.Table(ctx)
	if err != nil {
		return nil, err
	}
	return t.Solutions(b)
}

// SolutionCount returns the number of optimal solutions. It may fail with ErrUnproved.
func (s *Solver) SolutionCount(ctx context.Context, b board.Board) (uint64, error) {
	t, err := s.Table(ctx)
	if err != nil {
		return 0, err
	}
	return t.SolutionCount(b)
}

// Sample draws distinct boards, as Table.Sample does, at any size. With no Distance the
// draw is uniform. With one, past 12 cells, each board is proved to be at such a distance
// but some are likelier than others; a distance out of reach is an error that says which
// can be had.
func (s *Solver) Sample(ctx context.Context, options SampleOptions) ([]board.Board, error) {
	t, err := s.Table(ctx)
	if err != nil {
		return nil, err
	}
	return t.Sample(ctx, options)
}

// Spread draws distinct solvable boards to test a solver on, nearest first: as evenly as
// their numbers allow over the distances in a range, or if that is nil over those from the
// goal to the hardest. Past 12 cells that is as far as is quick to prove, about 55 moves on
// 4x4. If there are fewer than count boards it returns them all.
func (s *Solver) Spread(ctx context.Context, count int, distance *Range, seed uint64) ([]board.Board, error) {
	return s.Sample(ctx, SampleOptions{Count: count, Distance: distance, Seed: seed})
}

// Save builds the solver's large table afresh, and writes it to a file for OpenSolver: a
// complete table up to 12 cells, and pattern tables up to 16. Past that it fails with
// board.ErrTooLarge. The file appears whole or not at all.
func (s *Solver) Save(ctx context.Context, path string, progress Progress) error {
	return Generate(ctx, path, s.goal, progress)
}

// Verify proves every entry of that table right, and returns how many there are. It fails
// with ErrCorrupt if one is wrong.
func (s *Solver) Verify(ctx context.Context, progress Progress) (entries uint64, err error) {
	t, err := s.Table(ctx)
	if err != nil {
		return 0, err
	}
	return s.goal.Size().Count() / 2, t.Verify(ctx, progress)
}
