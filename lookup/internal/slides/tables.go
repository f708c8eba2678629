package slides

import (
	"context"
	"fmt"

	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/store/blockfile"
)

// Tables are the one or two tables of a layout. They are safe for concurrent use.
type Tables struct {
	layout symmetry.Layout
	// The first table is for the solutions whose last slide is horizontal in the layout. The
	// last, which may be the same, is for the others.
	tables []*table
	file   *blockfile.File // that the entries are mapped from, or nil

	name string // in a message: their file, if they come from one
}

// shapesOf returns the shapes of a layout's tables.
func shapesOf(layout symmetry.Layout) []shape {
	rows, columns := layout.Size.Rows(), layout.Size.Columns()
	plain, transposed := shape{rows, columns, layout.Home / columns}, shape{columns, rows, layout.Home % columns}
	if plain == transposed {
		return []shape{plain}
	}
	return []shape{plain, transposed}
}

// newTables returns tables that lack only their entries.
func newTables(layout symmetry.Layout, colourings []string) (*Tables, error) {
	t, shapes := &Tables{layout: layout, name: "the " + layout.Size.String() + " multi-tile tables"}, shapesOf(layout)
	if len(colourings) != len(shapes) {
		return nil, fmt.Errorf("it has %d colourings, and %v needs %d", len(colourings), layout, len(shapes))
	}
	for i, colouring := range colourings {
		table, err := newTable(colouring)
		if err != nil {
			return nil, err
		}
		if table.shape != shapes[i] {
			return nil, fmt.Errorf("the colouring %s is not for %v", colouring, layout)
		}
		t.tables = append(t.tables, table)
	}
	return t, nil
}

// build makes the tables of a layout, one after the other. Progress, if not nil, is told
// of the entries reached.
func build(ctx context.Context, layout symmetry.Layout, colourings []string, progress func(done, total uint64)) (*Tables, error) {
	t, err := newTables(layout, colourings)
	if err != nil {
		return nil, err
	}
	found := t.counter(progress)
	for _, table := range t.tables {
		if err := table.build(ctx, found); err != nil {
			return nil, err
		}
	}
	return t, nil
}

// counter returns a function that adds up entries, and tells progress of them unless it is nil.
func (t *Tables) counter(progress func(done, total uint64)) func(entries uint64) {
	var done uint64
	return func(entries uint64) {
		done += entries
		if progress != nil {
			progress(done, t.count())
		}
	}
}

// count returns the number of entries in all the tables.
func (t *Tables) count() (entries uint64) {
	for _, table := range t.tables {
		entries += table.count()
	}
	return entries
}

// guard lets read touch the entries, which may be mapped from a file.
func (t *Tables) guard(read func() error) error {
	if t.file == nil {
		return read()
	}
	return t.file.Guard(read)
}

func (t *Tables) megabytes() (megabytes int) {
	for _, table := range t.tables {
		megabytes += int(table.bytes()/1e6) + 1
	}
	return megabytes
}

// wrong returns the error for entries that break the rules.
func (t *Tables) wrong(format string, args ...any) error {
	return fmt.Errorf("%s: %w: %s", t.name, blockfile.ErrCorrupt, fmt.Sprintf(format, args...))
}

// Close releases the file, if there is one.
func (t *Tables) Close() error {
	if t.file == nil {
		return nil
	}
	return t.file.Close()
}
