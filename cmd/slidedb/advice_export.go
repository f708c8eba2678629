package main

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup/export"
	"github.com/slidedb/slidedb/perm/board"
)

// goalNotice returns a function that is told the goals of an export's rows, and says once
// if whatever reads them back would take them for another.
func (a *app) goalNotice(o export.Options) func(board.Board) {
	quiet := hasColumn(o, "goal") || o.Format == export.Bytes || len(o.Columns) > 0 && !hasColumn(o, "board") && !hasColumn(o, "cells")
	var first, unusual board.Board
	return func(goal board.Board) {
		if first = cmp.Or(first, goal); goal != goal.Size().Standard() {
			unusual = goal
		}
		if inMetadata := o.Format == export.Parquet && goal == first; !quiet && !inMetadata && !unusual.IsZero() {
			quiet = true
			a.screen.Warn("These rows do not say that their goal is %s. To keep it, add goal to --columns.", report.GoalName(unusual))
		}
	}
}

// boundsNotice returns a function that is told the sizes of an export's rows, and says once
// if some may be left with nothing on their distance.
func (a *app) boundsNotice(f exportFlags) func(board.Size) {
	quiet := f.table.optimal || f.Distance != nil || hasColumn(f.Options, "length") || len(f.Columns) > 0 && !hasColumn(f.Options, "distance")
	return func(size board.Size) {
		if !quiet && size.Cells() > tables.ExactCells {
			quiet = true
			a.screen.Warn("Past %d cells a distance is left out unless it is proved. For what is known, add length,lower_bound to --columns.", tables.ExactCells)
		}
	}
}

// metricNotice says so if whatever reads an export back would take it for single-tile moves.
func (a *app) metricNotice(o export.Options, metric board.Metric) {
	if metric != board.SingleTile && o.Format != export.Parquet && o.Format != export.Bytes && !hasColumn(o, "metric") {
		a.screen.Warn("These rows do not say that they count %v moves. To keep that, add metric to --columns.", metric)
	}
}

func hasColumn(o export.Options, name string) bool {
	return slices.ContainsFunc(o.Columns, func(column string) bool { return strings.EqualFold(strings.TrimSpace(column), name) })
}
