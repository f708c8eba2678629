package pattern

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store/blockfile"
)

// A pattern file has a raw block for each pattern, as docs/file-format.md describes. A release
// that does not know the encoding refuses it. The first is for one split of up to three patterns
// on up to 16 cells, and the second for any splits on more.
const (
	encoding, compoundEncoding = "pattern-bits", "compound-pattern-bits"
	plainCells, plainPatterns  = 16, 3
)

func encodingOf(size board.Size) string {
	if size.Cells() <= plainCells {
		return encoding
	}
	return compoundEncoding
}

// IsFile reports whether a file's header says that it holds pattern tables.
func IsFile(f *blockfile.File) bool {
	return f.Header("encoding") == encoding || f.Header("encoding") == compoundEncoding
}

// Save writes the tables to a file whose header names a goal of their layout.
func (t *Tables) Save(ctx context.Context, path string, goal board.Board, progress func(done, total uint64)) error {
	return blockfile.Write(ctx, path, blockfile.Content{
		Header: map[string]string{
			"encoding": encodingOf(goal.Size()), "metric": board.SingleTile.String(),
			"size": goal.Size().String(), "goal": goal.String(), "patterns": t.splits,
		},
		Blocks: len(t.Patterns), Raw: true,
		Block: func(n int) ([]byte, error) { return t.Patterns[n].Entries, nil },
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
	size := goal.Size()
	switch metric := f.Header("metric"); {
	case !IsFile(f):
		return nil, goal, corrupt("it holds no pattern tables")
	case metric != board.SingleTile.String():
		return nil, goal, fmt.Errorf("%s: %w (pattern tables for the metric %.40q): upgrade to read it", f.Name(), blockfile.ErrNewer, metric)
	case err != nil || size.String() != f.Header("size"):
		return nil, goal, corrupt("its header has no goal of its size")
	case size.Cells() > MaxCells || f.Header("encoding") != encodingOf(size):
		return nil, goal, corrupt("its encoding is not for its size")
	}
	t, err := newTables(symmetry.LayoutOf(goal), f.Header("patterns"))
	if err != nil {
		return nil, goal, corrupt(err.Error())
	}
	if encodingOf(size) == encoding && (len(t.Splits) > 1 || len(t.Patterns) > plainPatterns) {
		return nil, goal, corrupt("it has too many patterns")
	}
	t.file = f
	for n, p := range t.Patterns {
		if p.Entries, err = f.Raw(n); err != nil {
			return nil, goal, err
		}
		if len(p.Entries) != p.Bytes() {
			return nil, goal, corrupt(fmt.Sprintf("block %d has the wrong length", n))
		}
	}
	return t, goal, nil
}

// Name returns what to call the tables in a message: their file, if they have one.
func (t *Tables) Name() string {
	if t.file == nil {
		return "the " + t.Layout.Size.String() + " pattern tables"
	}
	return t.file.Name()
}

// Guard lets read touch the entries, which may be mapped from a file. Each goroutine needs its own.
func (t *Tables) Guard(read func() error) error {
	if t.file == nil {
		return read()
	}
	return t.file.Guard(read)
}

// Wrong returns the error for entries that break the rules.
func (t *Tables) Wrong(format string, args ...any) error {
	return fmt.Errorf("%s: %w: %s", t.Name(), blockfile.ErrCorrupt, fmt.Sprintf(format, args...))
}

// Close releases the file, if there is one.
func (t *Tables) Close() error {
	if t.file == nil {
		return nil
	}
	return t.file.Close()
}
