package lookup

import (
	"context"
	"errors"
	"iter"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/complete"
	"github.com/slidedb/slidedb/perm/board"
)

// Progress is told, now and then and by one goroutine at a time, how much of a
// long job is done. The units differ from job to job. It may be nil.
type Progress func(done, total uint64)

// A Table knows the distance to one goal from every board of its size.
//
// Its methods that take a board fail with ErrUnsolvable for a board that cannot
// reach the goal, which they tell by parity alone; with ErrSize for a board of
// another size; and with ErrCorrupt if the table proves to be wrong.
type Table struct {
	table  *complete.Table
	solver func() *Solver
}

// asTable passes on an error, or else returns the table's public face.
func asTable(t *complete.Table, err error) (*Table, error) {
	if err != nil {
		return nil, err
	}
	return &Table{t, sync.OnceValue(func() *Solver {
		file := tableFile(t, false)
		s, _ := (&family{file: file}).solver(file.request()) // the table serves its own goal
		return s
	})}, nil
}

// Goal returns the table's goal.
func (t *Table) Goal() board.Board { return t.table.Goal() }

// Metric returns how the table counts moves. A [board.Move] is one tile's in every
// metric, so a multi-tile solution has more of them than its distance.
func (t *Table) Metric() board.Metric { return t.table.Metric() }

// Solver returns a Solver that answers from this table alone.
func (t *Table) Solver() *Solver { return t.solver() }

// Distance returns the fewest moves that take b to the goal, in O(1).
func (t *Table) Distance(b board.Board) (int, error) { return t.table.Distance(b) }

// BestMove returns the first move of the solution that Solve gives, and b's
// distance, in O(1). At the goal the move is the zero Move. In multi-tile moves it is
// the first tile of a slide, which goes on until the distance falls.
func (t *Table) BestMove(b board.Board) (best board.Move, distance int, err error) {
	return t.table.BestMove(b)
}

// Solve returns an optimal solution, in O(distance). It is empty at the goal.
func (t *Table) Solve(b board.Board) (board.Moves, error) {
	return t.table.AppendSolution(board.Moves{}, b)
}

// AppendSolution is like Solve but appends to dst, and so allocates nothing if dst
// has room. On an error it returns dst as it was.
func (t *Table) AppendSolution(dst board.Moves, b board.Board) (board.Moves, error) {
	return t.table.AppendSolution(dst, b)
}

// An Entry is what a table says of one solvable board.
type Entry struct {
	Board    board.Board
	Distance int
	Move     board.Move // as BestMove gives it: the zero Move at the goal
}

// Entries yields the entry of every solvable board in order of rank, which is the
// boards' lexicographic order. An error is the last thing yielded.
func (t *Table) Entries() iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for _, b := range t.Goal().Size().Boards(0) {
			move, distance, err := t.BestMove(b)
			if errors.Is(err, ErrUnsolvable) {
				continue
			}
			if !yield(Entry{b, distance, move}, err) || err != nil {
				return
			}
		}
	}
}

// Save writes the table to a file for Open. The file appears whole or not at all,
// and the same goal always gives the same bytes.
func (t *Table) Save(ctx context.Context, path string, progress Progress) error {
	return t.table.Save(ctx, path, progress)
}

// Close releases the file of a 12-cell table. Other tables hold no file, and stay usable.
func (t *Table) Close() error { return t.table.Close() }
