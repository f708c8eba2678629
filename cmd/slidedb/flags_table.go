package main

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// tableFlags say which puzzle is meant, and how its answers are found.
type tableFlags struct {
	size    board.Size
	goal    string
	metric  *board.Metric // nil if not given
	db      string
	effort  int
	optimal bool
	giveUp  time.Duration
	preload bool

	hasEffort bool // whether the command offers --effort
}

// add adds --size, --goal, --metric and --db.
func (f *tableFlags) add(cmd *cobra.Command) {
	f.addGoal(cmd)
	f.addMetric(cmd)
	f.addDB(cmd)
}

// addGoal adds --size and --goal.
func (f *tableFlags) addGoal(cmd *cobra.Command) {
	parsedFlag(cmd, &f.size, "size", "RxC", "rows and columns (default: the board's, else 3x3)")
	cmd.Flags().StringVar(&f.goal, "goal", "", "the `GOAL`: standard (default), blank-first, spiral, or any board")
	complete(cmd, "size", "2x2", "2x3", "2x4", "2x5", "2x6", "3x2", "3x3", "3x4", "4x2", "4x3", "4x4", "5x2", "5x5", "6x2")
	complete(cmd, "goal", "standard", "blank-first", "spiral")
}

func (f *tableFlags) addMetric(cmd *cobra.Command) {
	optionalFlag(cmd, &f.metric, "metric", "NAME", "single-tile (default), or multi-tile: a row of tiles slides as one move")
	complete(cmd, "metric", "single-tile", "multi-tile")
}

func (f *tableFlags) addDB(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.db, "db", "", "use this table `FILE`; its goal, size and metric become the defaults")
}

// addEffort adds --effort, --optimal and --give-up.
func (f *tableFlags) addEffort(cmd *cobra.Command) {
	f.hasEffort = true
	numberFlag(cmd, &f.effort, "effort", int(lookup.DefaultEffort), "where a solution need not be optimal, how hard to look for a short one: `N` from 0 to 9")
	cmd.Flags().BoolVar(&f.optimal, "optimal", false, "search until the optimum is proved, however long that takes")
	cmd.Flags().DurationVar(&f.giveUp, "give-up", 0, "end a board's search after this `TIME`, such as 30s, with the best solution and bound so far")
}

func (f *tableFlags) addPreload(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.preload, "preload", false, "keep a 12-cell table in memory (240 MB) from the start")
}

// preloaded returns the flags as with --preload, for work that is all over the table.
func (f tableFlags) preloaded() tableFlags {
	f.preload = true
	return f
}

// solver returns the Solver for a command that has no board to look at.
func (a *app) solver(f tableFlags) (*lookup.Solver, error) {
	choice, err := a.choice(f)
	if err != nil {
		return nil, err
	}
	return choice.Default()
}

// choice returns what the flags say. Its Solvers use the cache, report to the screen, and
// are closed when the run ends.
func (a *app) choice(f tableFlags) (tables.Choice, error) {
	choice := tables.Choice{Size: f.size, Goal: f.goal, FromFile: f.db != ""}
	if f.effort >= int(lookup.Optimal) {
		return choice, fmt.Errorf("--effort goes from 0 to %d; --optimal has no limit", lookup.Optimal-1)
	}
	root, err := tables.OpenRoot(f.db, &lookup.SolverOptions{
		Cache:     &lookup.Cache{Progress: a.screen.Track("Generating")},
		Preload:   f.preload,
		Notice:    func(text string) { a.screen.Warn("%s", record.Printable(text)) },
		Searching: func(status lookup.SearchStatus) { a.screen.Status(report.Searching(status)) },
	})
	if errors.Is(err, fs.ErrNotExist) {
		return choice, fmt.Errorf("%w; make one with slidedb generate", err)
	} else if err != nil {
		return choice, err
	}
	a.opened = append(a.opened, root)
	choice.Root, err = f.adjust(root)
	return choice, err
}

// adjust returns a solver with the metric, the effort and the time limit of the flags.
func (f tableFlags) adjust(solver *lookup.Solver) (_ *lookup.Solver, err error) {
	if f.metric != nil {
		if solver, err = solver.WithMetric(*f.metric); err != nil {
			return nil, err
		}
	}
	if !f.hasEffort {
		return solver, nil
	}
	effort := lookup.Effort(f.effort)
	if f.optimal {
		effort = lookup.Optimal
	}
	if solver, err = solver.WithEffort(effort); err != nil {
		return nil, err
	}
	return solver.WithTimeLimit(f.giveUp)
}

func notationFlag(cmd *cobra.Command, notation *board.Notation) {
	parsedFlag(cmd, notation, "notation", "NAME", "moves name where the blank goes (default), where the tile goes, its number, or its cell")
	complete(cmd, "notation", "blank", "tile", "number", "cell")
}
