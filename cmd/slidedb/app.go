package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/tables"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An app holds the flags that several commands share, and what a run has opened.
type app struct {
	size     board.Size
	goal     string
	db       string
	notation board.Notation
	format   format
	inputs   []string
	output   string
	preload  bool

	large        []*lookup.Table // the tables that hold a file
	bar          progressBar
	catchSignals func()
}

func (a *app) close() {
	a.bar.clear()
	for _, table := range a.large {
		table.Close()
	}
}

// warn writes a line to stderr.
func (a *app) warn(format string, args ...any) {
	a.bar.clear()
	fmt.Fprintf(os.Stderr, format+"\n", args...)
}

// choice returns what the flags say about tables, and the size for boards that show none.
func (a *app) choice(ctx context.Context) (tables.Choice, board.Size, error) {
	var opening sync.Mutex
	choice := tables.Choice{Size: a.size, Goal: a.goal, Open: func(goal board.Board) (*lookup.Table, error) {
		opening.Lock()
		defer opening.Unlock()
		return a.open(ctx, goal)
	}}
	if a.db != "" {
		db, err := lookup.Open(a.db)
		if errors.Is(err, fs.ErrNotExist) {
			err = fmt.Errorf("%w; make one with slidedb generate", err)
		}
		if err != nil {
			return choice, board.Size{}, err
		}
		choice.DB = a.hold(db)
	}
	hint, err := choice.Hint()
	return choice, hint, err
}

// table returns the table for a command that has no board to look at.
func (a *app) table(ctx context.Context) (*lookup.Table, error) {
	choice, _, err := a.choice(ctx)
	if err != nil {
		return nil, err
	}
	return choice.Default()
}

// open returns a goal's table, going to the cache at most once for each file.
func (a *app) open(ctx context.Context, goal board.Board) (*lookup.Table, error) {
	if table, err := lookup.New(goal); !errors.Is(err, lookup.ErrNoTable) {
		return table, err
	}
	for _, held := range a.large {
		if table, err := held.WithGoal(goal); err == nil {
			return table, nil
		}
	}
	a.catchSignals()
	defer a.bar.clear()
	table, err := lookup.Cache{
		Progress: a.bar.track("Generating"),
		Generating: func(path string, damage error) {
			if damage != nil {
				a.warn("The cached table is damaged: %s", record.Printable(damage.Error()))
			}
			a.warn("Generating the %v table, once, into %s (about 133 MB)", goal.Size(), record.Printable(path))
		},
	}.Open(ctx, goal)
	if err != nil {
		return nil, err
	}
	return a.hold(table), nil
}

func (a *app) hold(table *lookup.Table) *lookup.Table {
	if a.large = append(a.large, table); a.preload {
		table.Preload()
	}
	return table
}
