package lookup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"

	"github.com/slidedb/slidedb/generator"
	"github.com/slidedb/slidedb/lookup/internal/builtin"
	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
	"github.com/slidedb/slidedb/store/blockfile"
)

var smallTables sync.Map // smallKey to func() (*source, error)

type smallKey struct {
	layout *dense.Layout
	metric board.Metric
}

// New returns the single-tile table of a goal of up to 10 cells. The 3x3 tables are
// built in, and the others are generated in memory when first needed, in milliseconds.
// Both are kept for the life of the program and shared between goals, so New is cheap
// from then on. For 12 cells it fails with ErrNoTable, and past that with
// board.ErrTooLarge.
func New(goal board.Board) (*Table, error) { return newSmall(goal, board.SingleTile) }

func newSmall(goal board.Board, metric board.Metric) (*Table, error) {
	if err := checkTableGoal(goal); err != nil {
		return nil, err
	}
	if goal.Size().Cells() > limits.Small {
		return nil, fmt.Errorf("no table for %v: %w", goal.Size(), ErrNoTable)
	}
	frame := dense.NewFrame(goal)
	key := smallKey{frame.Layout(), metric}
	load, ok := smallTables.Load(key)
	if !ok {
		load, _ = smallTables.LoadOrStore(key, sync.OnceValues(func() (*source, error) {
			entries, err := loadSmall(frame, metric)
			return &source{entries: entries}, err
		}))
	}
	source, err := load.(func() (*source, error))()
	if err != nil {
		return nil, err
	}
	return &Table{frame, source}, nil
}

var errZeroGoal = fmt.Errorf("%w: the zero Board has no cells", ErrSize)

// checkTableGoal returns an error for a goal that can have no complete table.
func checkTableGoal(goal board.Board) error {
	if goal.IsZero() {
		return errZeroGoal
	}
	return dense.CheckSize(goal.Size())
}

func loadSmall(frame *dense.Frame, metric board.Metric) (*store.Table, error) {
	if entries := builtin.Entries(frame.Layout()); entries != nil && metric == board.SingleTile {
		return store.FromEntries(frame.Goal(), entries)
	}
	return generator.GenerateIn(context.Background(), frame.Goal(), metric, nil)
}

// Open opens a table file, whose goal and metric become the table's. The error names
// the file, and wraps ErrCorrupt or ErrNewer if the file could be read. Open checks
// every byte against the file's checksum; [Table.Verify] proves the entries right.
// A file of pattern tables is for [OpenSolver], and fails here with board.ErrTooLarge.
func Open(path string) (*Table, error) {
	f, err := openFile(path)
	if err != nil {
		return nil, err
	}
	return tableOf(f)
}

// openFile checks and opens a file of any kind.
func openFile(path string) (*blockfile.File, error) {
	f, err := blockfile.Open(path)
	if failed := (*fs.PathError)(nil); errors.As(err, &failed) {
		return nil, fmt.Errorf("%s: cannot read the table: %w", path, failed.Err)
	}
	return f, err
}

// tableOf takes over the file of a complete table, and closes it if it fails.
func tableOf(f *blockfile.File) (*Table, error) {
	if pattern.IsFile(f) {
		f.Close()
		return nil, fmt.Errorf("%s holds pattern tables: %.7s is %w for a complete table, which stops at 12 cells", f.Name(), f.Header("size"), board.ErrTooLarge)
	}
	entries, err := store.FromFile(f)
	if err != nil {
		return nil, err
	}
	return newTable(entries), nil
}

// Build generates the single-tile table of any goal in memory, on all cores. Twelve
// cells take a second or two and 300 MB; past that it fails with board.ErrTooLarge.
func Build(ctx context.Context, goal board.Board, progress Progress) (*Table, error) {
	return build(ctx, goal, board.SingleTile, progress)
}

func build(ctx context.Context, goal board.Board, metric board.Metric, progress Progress) (*Table, error) {
	if err := checkTableGoal(goal); err != nil {
		return nil, err
	}
	entries, err := generator.GenerateIn(ctx, goal, metric, progress)
	if err != nil {
		return nil, err
	}
	return newTable(entries), nil
}

// Save writes the table to a file for Open. The file appears whole or not at all,
// and the same goal always gives the same bytes.
func (t *Table) Save(ctx context.Context, path string, progress Progress) error {
	return t.entries.Save(ctx, path, t.Goal(), progress)
}

// Generate is Build and then Save, with one Progress for both.
func Generate(ctx context.Context, path string, goal board.Board, progress Progress) error {
	return generate(ctx, path, goal, board.SingleTile, progress)
}

func generate(ctx context.Context, path string, goal board.Board, metric board.Metric, progress Progress) error {
	building, saving := progress.split()
	t, err := build(ctx, goal, metric, building)
	if err != nil {
		return err
	}
	return t.Save(ctx, path, saving)
}
