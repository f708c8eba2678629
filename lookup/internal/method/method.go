// Package method is the seam between lookup.Solver and the ways of solving. Each of those is
// a package that implements Method, or the smaller Searcher.
package method

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
)

// Package lookup exports these errors, and says what they mean.
var (
	ErrUnsolvable = errors.New("the board cannot reach the goal")
	ErrSize       = errors.New("the sizes differ")
	ErrUnproved   = errors.New("the optimum is not proved")
)

// A Method answers for one goal in one metric. It is safe for concurrent use.
type Method interface {
	Traits() Traits
	Tables

	// Solve fills in an answer, whose memory it may reuse. If the context ends first it fails,
	// and leaves in the answer the bound that it has proved and any solution that it has found.
	Solve(ctx context.Context, answer *Answer, b board.Board) error
	// SolveAll is Solve for each board, with the answer and the error of the same number.
	SolveAll(ctx context.Context, answers []Answer, errs []error, boards []board.Board)
	// Distance returns the LowerBound and Length of Solve.
	Distance(ctx context.Context, b board.Board) (least, most int, err error)

	// These three list or count in the order U, D, L, R, and a shorter slide before a longer.
	OptimalMoves(ctx context.Context, b board.Board) ([]board.Moves, error)
	Solutions(ctx context.Context, b board.Board) ([]board.Moves, error)
	SolutionCount(ctx context.Context, b board.Board) (uint64, error)

	Sample(ctx context.Context, options sample.Options) ([]board.Board, error)
}

// Tables is what a method does with its large tables as a whole. Progress may be nil.
type Tables interface {
	// Save builds them afresh, and writes them to a file.
	Save(ctx context.Context, path string, progress func(done, total uint64)) error
	// Verify proves every entry right, and returns how many there are.
	Verify(ctx context.Context, progress func(done, total uint64)) (entries uint64, err error)
}

// Traits are those of lookup.Traits.
type Traits struct {
	Complete, Instant, Optimal bool
	EasyDistance, MaxDistance  int
}

// An Answer is a solution, and what is proved of it.
type Answer struct {
	Moves      board.Moves
	Length     int // what Moves count as in the solver's metric
	LowerBound int // no solution is shorter
}

// Optimal reports whether the solution is proved to be a shortest one.
func (a Answer) Optimal() bool { return a.Length == a.LowerBound }

// Proved returns the answer for a solution that is proved optimal.
func Proved(moves board.Moves, metric board.Metric) Answer {
	length := metric.Length(moves)
	return Answer{moves, length, length}
}

// Unproved returns the error for an answer that had to be optimal.
func Unproved(a Answer) error {
	return fmt.Errorf("%w: it is from %d to %d moves", ErrUnproved, a.LowerBound, a.Length)
}

// Check returns ErrSize or ErrUnsolvable for a board that cannot reach a puzzle's goal.
func Check(p *board.Puzzle, b board.Board) error {
	if b.Size() != p.Goal().Size() {
		return SizeError(b, p.Goal())
	}
	if !p.Solvable(b) {
		return ErrUnsolvable
	}
	return nil
}

// SizeError returns the error for a board that is not of its goal's size.
func SizeError(b, goal board.Board) error {
	return fmt.Errorf("%w: the board is %v and the goal %v", ErrSize, b.Size(), goal.Size())
}

// A Status is that of lookup.SearchStatus.
type Status struct {
	Board              board.Board
	Length, LowerBound int
	Remaining          time.Duration
}

// UDLR is the order of moves in which solutions are found and listed.
var UDLR = [4]board.Move{board.Up, board.Down, board.Left, board.Right}
