package pattern

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store/blockfile"
)

// A pattern file has a raw block for each pattern, as docs/file-format.md describes. A release
// that does not know the encoding refuses it.
const encoding = "pattern-bits"

// IsFile reports whether a file's header says that it holds pattern tables.
func IsFile(f *blockfile.File) bool { return f.Header("encoding") == encoding }

// Save writes the tables to a file whose header names a goal of their layout.
func (t *Tables) Save(ctx context.Context, path string, goal board.Board, progress func(done, total uint64)) error {
	return blockfile.Write(ctx, path, blockfile.Content{
		Header: map[string]string{
			"encoding": encoding, "metric": board.SingleTile.String(), "size": goal.Size().String(), "goal": goal.String(), "patterns": t.split,
		},
		Blocks: len(t.patterns), Raw: true,
		Block: func(n int) ([]byte, error) { return t.patterns[n].entries, nil },
	}, progress)
}

// FromFile takes over a pattern file, and closes it if it fails. The tables map it until Close.
func FromFile(f *blockfile.File) (t *Tables, goal board.Board, err error) {
	if t, goal, err = read(f); err != nil {
		f.Close()
	}
	return t, goal, err
}

func read(f *blockfile.File) (*Tables, board.Board, error) {
	corrupt := func(cause string) error { return fmt.Errorf("%s: %w: %s", f.Name(), blockfile.ErrCorrupt, cause) }
	goal, err := board.Parse(f.Header("goal"))
	switch metric := f.Header("metric"); {
	case !IsFile(f):
		return nil, goal, corrupt("it holds no pattern tables")
	case metric != board.SingleTile.String():
		return nil, goal, fmt.Errorf("%s: %w (pattern tables for the metric %.40q): upgrade to read it", f.Name(), blockfile.ErrNewer, metric)
	case err != nil || goal.Size().Cells() > maxCells || goal.Size().String() != f.Header("size"):
		return nil, goal, corrupt("its header has no goal of its size")
	}
	t, err := newTables(symmetry.LayoutOf(goal), f.Header("patterns"))
	if err != nil {
		return nil, goal, corrupt(err.Error())
	}
	t.file = f
	for n := range t.patterns {
		p := &t.patterns[n]
		if p.entries, err = f.Raw(n); err != nil {
			return nil, goal, err
		} else if len(p.entries) != len(p.rows)*p.rowBytes {
			return nil, goal, corrupt(fmt.Sprintf("block %d has the wrong length", n))
		}
	}
	return t, goal, nil
}

// Name returns what to call the tables in a message: their file, if they have one.
func (t *Tables) Name() string {
	if t.file == nil {
		return "the " + t.layout.Size.String() + " pattern tables"
	}
	return t.file.Name()
}

// Close releases the file, if there is one.
func (t *Tables) Close() error {
	if t.file == nil {
		return nil
	}
	return t.file.Close()
}
