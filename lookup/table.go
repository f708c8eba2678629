// Package lookup solves sliding puzzles of any size: optimally up to 16 cells, and past
// that with a short solution and a proved lower bound.
//
// [Solve] is all that a first program needs. A [Solver] adds other goals, multi-tile
// moves, samples and bounds, and picks its means by the size.
//
// Up to 12 cells its means is a [Table] of every board, which gives a distance or best
// move in O(1) and an optimal solution in O(distance). A Table can also be had by itself:
// from [New] for up to 10 cells, and for 12 from a [Cache], from [Open] or from [Build].
//
// Only a Cache, [Generate] and the Save methods leave a file on disk. In WebAssembly there
// are no files, and tables are generated in memory.
//
// Everything here is safe for concurrent use.
package lookup

import (
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
)

// Test for these errors with errors.Is.
var (
	// ErrUnsolvable says that a board cannot reach the goal.
	ErrUnsolvable = errors.New("the board cannot reach the goal")
	// ErrSize says that a board does not have the goal's size.
	ErrSize = errors.New("the sizes differ")
	// ErrGoal says that a table cannot serve a goal.
	ErrGoal = errors.New("no renaming of tiles, mirroring or transposing maps one goal onto the other")
	// ErrNoTable says that a table is too large for New to build unasked.
	ErrNoTable = errors.New("a table of 12 cells has to be generated first")
	// ErrCorrupt says that a table or its file is damaged or wrong.
	ErrCorrupt = store.ErrCorrupt
	// ErrNewer says that a file needs a later release.
	ErrNewer = store.ErrNewer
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
	frame *dense.Frame
	*source
}

// A source is what the Tables of all the goals of one layout can share.
type source struct {
	entries   *store.Table
	shortcuts shortcuts
	census    census
}

func newTable(entries *store.Table) *Table {
	return &Table{dense.NewFrame(entries.Goal()), &source{entries: entries}}
}

// Goal returns the table's goal.
func (t *Table) Goal() board.Board { return t.frame.Goal() }

// Metric returns how the table counts moves. A [board.Move] is one tile's in every
// metric, so a multi-tile solution has more of them than its distance.
func (t *Table) Metric() board.Metric { return t.entries.Metric() }

// WithGoal returns a table for another goal that shares t's entries and file. It
// is cheap. It fails with ErrGoal unless renaming tiles, mirroring or transposing
// maps the goal onto t's; past 12 cells the error wraps board.ErrTooLarge too.
func (t *Table) WithGoal(goal board.Board) (*Table, error) {
	if goal == t.Goal() {
		return t, nil
	}
	if err := dense.CheckSize(goal.Size()); err != nil {
		return nil, fmt.Errorf("%s is for %v: %w (%w)", t.entries.Name(), t.Goal().Size(), ErrGoal, err)
	}
	if frame := dense.NewFrame(goal); frame.Layout() == t.frame.Layout() {
		return &Table{frame, t.source}, nil
	}
	return nil, fmt.Errorf("%s is for the goal %v and cannot serve %v: %w", t.entries.Name(), t.Goal(), goal, ErrGoal)
}

// Close releases the file of a 12-cell table, for t and for the tables that
// WithGoal made from it. Other tables hold no file, and stay usable.
func (t *Table) Close() error { return t.entries.Close() }

// Preload makes a 12-cell table keep every block that it decodes, instead of the
// latest 20 MB. Memory then grows to 240 MB, and solving many boards becomes
// hundreds of times faster. A table does so by itself once lookups have decoded a
// thousand blocks twice; Preload spares it finding that out.
func (t *Table) Preload() { t.entries.KeepAll() }

// Distance returns the fewest moves that take b to the goal, in O(1).
func (t *Table) Distance(b board.Board) (int, error) {
	_, distance, err := t.BestMove(b)
	return distance, err
}

// BestMove returns the first move of the solution that Solve gives, and b's
// distance, in O(1). At the goal the move is the zero Move. In multi-tile moves it is
// the first tile of a slide, which goes on until the distance falls.
func (t *Table) BestMove(b board.Board) (best board.Move, distance int, err error) {
	index, err := t.index(b)
	if err != nil {
		return best, 0, err
	}
	distance, d, err := t.entries.At(index)
	if err != nil || distance == 0 {
		return best, 0, err
	}
	return t.frame.Move(d), distance, nil
}

func (t *Table) index(b board.Board) (uint64, error) {
	if b.Size() != t.Goal().Size() {
		return 0, sizeError(b, t.Goal())
	}
	index, solvable := t.frame.Index(b)
	if !solvable {
		return 0, ErrUnsolvable
	}
	return index, nil
}

func sizeError(b, goal board.Board) error {
	return fmt.Errorf("%w: the board is %v and the goal %v", ErrSize, b.Size(), goal.Size())
}

// wrong returns the error for an entry that breaks the rules.
func (t *Table) wrong(index uint64, format string, args ...any) error {
	return fmt.Errorf("%s: %w: the entry of %v %s", t.entries.Name(), ErrCorrupt, t.frame.Board(index), fmt.Sprintf(format, args...))
}
