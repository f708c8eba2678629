package slides

import (
	"context"
	"fmt"
	"strings"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store/blockfile"
)

// A file has a raw block for each table, as docs/file-format.md describes. A release that does
// not know the encoding refuses it.
const encoding = "line-bits"

// IsFile reports whether a file's header says that it holds these tables.
func IsFile(f *blockfile.File) bool { return f.Header("encoding") == encoding }

// save writes the tables to a file whose header names a goal of their layout.
func (t *Tables) save(ctx context.Context, path string, goal board.Board, progress func(done, total uint64)) error {
	var colourings []string
	for _, table := range t.tables {
		colourings = append(colourings, table.colouring)
	}
	return blockfile.Write(ctx, path, blockfile.Content{
		Header: map[string]string{
			"encoding":   encoding,
			"metric":     board.MultiTile.String(),
			"size":       goal.Size().String(),
			"goal":       goal.String(),
			"colourings": strings.Join(colourings, " "),
		},
		Blocks: len(t.tables),
		Raw:    true,
		Block:  func(n int) ([]byte, error) { return t.tables[n].entries, nil },
	}, progress)
}

// FromFile takes over a file, and closes it if it fails. The tables map it until Close.
func FromFile(f *blockfile.File) (*Tables, board.Board, error) {
	t, goal, err := read(f)
	if err != nil {
		f.Close()
	}
	return t, goal, err
}

func read(f *blockfile.File) (*Tables, board.Board, error) {
	corrupt := func(cause string) error { return fmt.Errorf("%s: %w: %s", f.Name(), blockfile.ErrCorrupt, cause) }
	goal, err := board.Parse(f.Header("goal"))
	switch {
	case !IsFile(f) || f.Header("metric") != board.MultiTile.String():
		return nil, goal, corrupt("it holds no multi-tile tables")
	case err != nil || goal.Size().String() != f.Header("size"):
		return nil, goal, corrupt("its header has no goal of its size")
	case !Fits(goal.Size()):
		return nil, goal, fmt.Errorf("%s: %w (multi-tile tables for %v): upgrade to read it", f.Name(), blockfile.ErrNewer, goal.Size())
	}
	t, err := newTables(symmetry.LayoutOf(goal), strings.Fields(f.Header("colourings")))
	if err != nil {
		return nil, goal, corrupt(err.Error())
	}
	t.file, t.name = f, f.Name()
	for n, table := range t.tables {
		table.entries, err = f.Raw(n)
		if err != nil {
			return nil, goal, err
		}
		if uint64(len(table.entries)) != table.bytes() {
			return nil, goal, corrupt(fmt.Sprintf("block %d has the wrong length", n))
		}
	}
	return t, goal, nil
}
