package complete

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/slidedb/slidedb/generator"
	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
	"github.com/slidedb/slidedb/store/blockfile"
)

// smallCells is the size up to which a table is made in milliseconds, whenever it is needed.
const smallCells = 10

// Exists reports whether boards of a size have a complete table.
func Exists(size board.Size) bool { return dense.Fits(size) }

// IsSmall reports whether that table is a small one, which needs no cache.
func IsSmall(size board.Size) bool { return size.Cells() <= smallCells }

// ErrZeroGoal is the error for a goal that was never set.
var ErrZeroGoal = fmt.Errorf("%w: the zero Board has no cells", method.ErrSize)

// CheckGoal returns an error for a goal that can have no complete table.
func CheckGoal(goal board.Board) error {
	if goal.IsZero() {
		return ErrZeroGoal
	}
	return dense.CheckSize(goal.Size())
}

var smallTables sync.Map // smallKey to func() (*source, error)

type smallKey struct {
	layout *dense.Layout
	metric board.Metric
}

// Small returns a small table. It is kept for the life of the program, and shared between goals.
func Small(goal board.Board, metric board.Metric) (*Table, error) {
	if err := CheckGoal(goal); err != nil {
		return nil, err
	}
	if !IsSmall(goal.Size()) {
		return nil, fmt.Errorf("no table for %v: %w", goal.Size(), cache.ErrNoTable)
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

// loadSmall reads a built-in file if there is one, and otherwise generates the table. So it does
// too where there is no writable temporary directory, which bbolt needs to read a built-in file.
func loadSmall(frame *dense.Frame, metric board.Metric) (*store.Table, error) {
	if name, content := builtIn(frame.Layout()); content != nil && metric == board.SingleTile {
		entries, err := store.Load(name, content)
		if err == nil || errors.Is(err, store.ErrCorrupt) {
			return entries, err
		}
	}
	return generator.Generate(context.Background(), frame.Goal(), metric, nil)
}

// FromFile takes over the file of a complete table, and closes it if it fails.
func FromFile(f *blockfile.File) (*Table, error) {
	entries, err := store.FromFile(f)
	if err != nil {
		return nil, err
	}
	if !IsSmall(entries.Goal().Size()) && memory.Check("keeping the table", decodedMegabytes) != nil {
		entries.KeepFew()
	}
	return NewTable(entries), nil
}

// The memory that a large table takes: with every block decoded, and while it is built and saved.
const decodedMegabytes, buildMegabytes = 320, 520

// Recipe says how to come by the table of a goal that CheckGoal allows.
func Recipe(goal board.Board, metric board.Metric) cache.Recipe[*Table] {
	r := cache.Recipe[*Table]{
		Title: fmt.Sprintf("the %v table", goal.Size()), Name: dense.NewFrame(goal).Layout().String(), FileMegabytes: 133,
		Build: func(ctx context.Context, progress cache.Progress) (*Table, error) {
			entries, err := generator.Generate(ctx, goal, metric, progress)
			if err != nil {
				return nil, err
			}
			return NewTable(entries), nil
		},
		Save: func(ctx context.Context, t *Table, path string, progress cache.Progress) error {
			return t.Save(ctx, path, progress)
		},
		Read: func(f *blockfile.File) (*Table, error) { return readFor(f, goal, metric) },
	}
	if metric != board.SingleTile {
		r.Title, r.Name, r.FileMegabytes = fmt.Sprintf("the %v %v table", goal.Size(), metric), r.Name+"."+metric.String(), 139
	}
	if !IsSmall(goal.Size()) {
		r.BuildMegabytes = buildMegabytes
	}
	return r
}

func readFor(f *blockfile.File, goal board.Board, metric board.Metric) (*Table, error) {
	stored, err := FromFile(f)
	if err != nil {
		return nil, err
	}
	t, err := stored.WithGoal(goal)
	if err == nil && t.Metric() != metric {
		err = fmt.Errorf("%s: %w: it counts %v moves", f.Name(), store.ErrCorrupt, t.Metric())
	}
	if err != nil {
		stored.Close()
		return nil, err
	}
	return t, nil
}

// Save writes the table to a file, which appears whole or not at all.
func (t *Table) Save(ctx context.Context, path string, progress cache.Progress) error {
	return t.entries.Save(ctx, path, t.Goal(), progress)
}
