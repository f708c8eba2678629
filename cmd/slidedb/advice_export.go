package main

import (
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/export"
	"github.com/slidedb/slidedb/perm/board"
)

// meaningNotice returns a function that is told how an export's rows are solved and spelled. It says,
// once for each, if the columns that the user chose would lose a goal, a metric or a notation.
func (a *app) meaningNotice(o export.Options) func(*lookup.Solver, board.Notation) {
	covered := record.MeaningAmong(o.Columns)
	if !hasColumn(o, "board", "cells") { // the default columns lose nothing, and these cannot be read back
		return func(*lookup.Solver, board.Notation) {}
	}
	covered.Notation = covered.Notation || !hasColumn(o, "move", "optimal_moves", "optimal-moves", "solution")

	var first *lookup.Solver
	var firstNotation board.Notation
	var needed record.Meaning
	return func(solver *lookup.Solver, notation board.Notation) {
		if first == nil {
			first, firstNotation = solver, notation
		}
		needed = needed.Or(record.MeaningOf(solver, notation))
		lost := needed.Without(covered)
		if o.Format == export.Parquet { // whose metadata has what all rows share
			lost = lost.Without(record.Meaning{
				Goal: solver.Goal() == first.Goal(), Metric: solver.Metric() == first.Metric(), Notation: notation == firstNotation,
			})
		}
		covered = covered.Or(lost)
		if names := lost.Columns(); names != nil {
			a.screen.Warn("These rows do not state their %s, and would be read back with the default. To prevent that, add %s to --columns.",
				strings.Join(names, " or "), strings.Join(names, ","))
		}
	}
}

// boundsNotice returns a function that is told the Solvers of an export's rows, and says once
// if some may be left with nothing on their distance.
func (a *app) boundsNotice(f exportFlags) func(*lookup.Solver) {
	hasDistance := len(f.Columns) == 0 || hasColumn(f.Options, "distance")
	provesAll := f.table.optimal && f.table.giveUp == 0
	quiet := provesAll || f.Distance != nil || hasColumn(f.Options, "length") || !hasDistance
	return func(solver *lookup.Solver) {
		if !quiet && !solver.Traits().Optimal {
			quiet = true
			a.screen.Warn("On %v a distance is left out unless it is proved. For what is known, add length,lower_bound to --columns.",
				solver.Goal().Size())
		}
	}
}

// hasColumn reports whether the user chose any of these columns.
func hasColumn(o export.Options, names ...string) bool {
	return slices.ContainsFunc(o.Columns, func(column string) bool { return slices.Contains(names, column) })
}
