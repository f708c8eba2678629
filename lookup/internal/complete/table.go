// Package complete answers from a table of every solvable board, which exists up to 12 cells.
package complete

import (
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
)

// A Table knows the distance to one goal from every board of its size. It is behind lookup.Table,
// whose methods of the same names say more.
type Table struct {
	frame *dense.Frame
	*source
}

// A source is what the Tables of all the goals of one layout can share.
type source struct {
	entries   *store.Table
	shortcuts shortcuts
	counted   blockHistograms
}

// NewTable returns the table of some entries.
func NewTable(entries *store.Table) *Table {
	return &Table{dense.NewFrame(entries.Goal()), &source{entries: entries}}
}

// Goal returns the table's goal.
func (t *Table) Goal() board.Board { return t.frame.Goal() }

// Name returns what to call the table in a message.
func (t *Table) Name() string { return t.entries.Name() }

// Metric returns how the table counts moves.
func (t *Table) Metric() board.Metric { return t.entries.Metric() }

// WithGoal returns a table for another goal that shares t's entries and file. It fails with
// ErrGoal unless renaming tiles, mirroring or transposing maps the goal onto t's.
func (t *Table) WithGoal(goal board.Board) (*Table, error) {
	if goal == t.Goal() {
		return t, nil
	}
	frame := dense.NewFrame(goal)
	if frame == nil || frame.Layout() != t.frame.Layout() {
		return nil, cache.ErrGoal
	}
	return &Table{frame, t.source}, nil
}

// Close releases the file of a large table, for t and for the tables that WithGoal made from it.
func (t *Table) Close() error { return t.entries.Close() }

// Preload makes a large table keep every block that it decodes, if there is the memory.
func (t *Table) Preload() { t.entries.KeepAll() }

// Distance returns the fewest moves that take b to the goal.
func (t *Table) Distance(b board.Board) (int, error) {
	_, distance, err := t.BestMove(b)
	return distance, err
}

// BestMove returns the first move of the table's solution, and b's distance.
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
		return 0, method.SizeError(b, t.Goal())
	}
	index, solvable := t.frame.Index(b)
	if !solvable {
		return 0, method.ErrUnsolvable
	}
	return index, nil
}

// wrong returns the error for an entry that breaks the rules.
func (t *Table) wrong(index uint64, format string, args ...any) error {
	return fmt.Errorf("%s: %w: the entry of %v %s", t.entries.Name(), store.ErrCorrupt, t.frame.Board(index), fmt.Sprintf(format, args...))
}
