package store

import (
	"context"
	"fmt"
	"strconv"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store/blockfile"
)

// Open checks the whole of a table file against its checksum, and opens it. A
// table of up to 10 cells is copied out at once; a larger one holds the file
// until Close. The error names the file. It wraps ErrCorrupt or ErrNewer, unless
// the file could not be read at all. A header that claims a table of more than 12
// cells gives both ErrCorrupt and board.ErrTooLarge.
func Open(path string) (*Table, error) {
	f, err := blockfile.Open(path)
	if err != nil {
		return nil, err
	}
	return FromFile(f)
}

// Load is Open for the content of a table file, which it calls name in errors. bbolt
// reads only files, so it needs a writable temporary directory.
func Load(name string, content []byte) (*Table, error) {
	f, err := blockfile.Load(name, content)
	if err != nil {
		return nil, err
	}
	return FromFile(f)
}

// FromFile is Open for a file that is open already. It takes the file over, and
// closes it if it fails.
func FromFile(f *blockfile.File) (*Table, error) {
	goal, metric, err := readHeader(f)
	if err != nil {
		f.Close()
		return nil, fmt.Errorf("%s: %w", f.Name(), err)
	}
	t := newTable(goal, metric)
	t.file = f
	if t.Blocks() <= cachedBlocks {
		if err := f.Detach(); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// Save writes the table to a file that appears whole or not at all. The header
// names goal, which must have the table's layout. The same table and goal give
// the same bytes. Progress, if not nil, is told of the blocks written.
func (t *Table) Save(ctx context.Context, path string, goal board.Board, progress func(done, total uint64)) error {
	if err := dense.CheckSize(goal.Size()); err != nil {
		return err
	}
	if dense.NewFrame(goal).Layout() != t.layout {
		return fmt.Errorf("%s is not a table for the goal %v", t.Name(), goal)
	}
	entries := func(n int) ([]byte, error) {
		block, err := t.Block(n)
		if err != nil {
			return nil, err
		}
		return block.entries, nil
	}
	return blockfile.Write(ctx, path, blockfile.Content{Header: header(goal, t.metric), Blocks: t.Blocks(), Block: entries}, progress)
}

func header(goal board.Board, metric board.Metric) map[string]string {
	return map[string]string{
		"metric":     metric.String(),
		"encoding":   encodings[metric].name,
		"goal":       goal.String(),
		"size":       goal.Size().String(),
		"block-size": strconv.Itoa(BlockLen(dense.NewFrame(goal).Layout())),
	}
}

// readHeader returns the goal and metric, if the header is what this release would write.
func readHeader(f *blockfile.File) (goal board.Board, metric board.Metric, err error) {
	m, e := f.Header("metric"), f.Header("encoding")
	if m != "" && e != "" && (metric.UnmarshalText([]byte(m)) != nil || e != encodings[metric].name) {
		return goal, metric, fmt.Errorf("%w (metric %.40q, encoding %.40q): upgrade to read it", ErrNewer, m, e)
	}
	if goal, err = board.Parse(f.Header("goal")); err != nil {
		return goal, metric, fmt.Errorf("%w: its header has no goal", ErrCorrupt)
	}
	if err := dense.CheckSize(goal.Size()); err != nil {
		return goal, metric, fmt.Errorf("%w: %w", ErrCorrupt, err)
	}
	for key, value := range header(goal, metric) {
		if f.Header(key) != value {
			return goal, metric, fmt.Errorf("%w: its header has the wrong %s", ErrCorrupt, key)
		}
	}
	return goal, metric, nil
}
