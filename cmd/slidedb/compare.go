package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/compare"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
)

type compareFlags struct {
	compare.Options
	table                  tableFlags
	out                    outputFlags
	algorithms, heuristics []string
	plot                   string
}

func (a *app) compareCommand() *cobra.Command {
	var f compareFlags
	cmd := &cobra.Command{
		Use:   "compare",
		Short: "Tabulate the cost of the textbook searches by distance",
		Long: `Run several searches on the same random boards at each distance, and print the
mean number of nodes generated and the effective branching factor.`,
		Example: `  slidedb compare --plot cost.svg
  slidedb compare --distance 20 --algorithms greedy,astar --format csv
  slidedb compare --size 4x4 --distance 10..30 --algorithms idastar --count 20`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error { return a.compare(cmd.Context(), f) },
	}
	f.table.add(cmd)
	f.out.add(cmd, output.JSON, output.JSONL, output.CSV)
	distanceFlag(cmd, &f.Distance, "the distances to try (default 2..24; 2..12 past 12 cells, or in multi-tile moves)")
	maxNodesFlag(cmd, &f.MaxNodes)
	numberFlag(cmd, &f.Count, "count", 100, "try `N` boards at each distance, or all if there are fewer")
	numberFlag(cmd, &f.Seed, "seed", 1, "draw the boards of this `SEED`")
	cmd.Flags().StringSliceVar(&f.algorithms, "algorithms", []string{"bfs", "ids", "astar", "idastar"},
		"a `LIST` from "+strings.Join(words(search.Algorithms()), ", "))
	cmd.Flags().StringSliceVar(&f.heuristics, "heuristics", words(search.Heuristics()), "a `LIST` of heuristics")
	cmd.Flags().StringVar(&f.plot, "plot", "", "also draw the nodes generated into this SVG `FILE`")
	complete(cmd, "algorithms", words(search.Algorithms())...)
	complete(cmd, "heuristics", words(search.Heuristics())...)
	return cmd
}

func (a *app) compare(ctx context.Context, f compareFlags) error {
	algorithms, algorithmErr := chooseAll("algorithms", f.algorithms, search.Algorithms())
	heuristics, heuristicErr := chooseAll("heuristics", f.heuristics, search.Heuristics())
	if err := cmp.Or(algorithmErr, heuristicErr); err != nil {
		return err
	}
	if f.Methods = compare.Methods(algorithms, heuristics); f.Count < 1 {
		return errors.New("--count must be at least 1")
	}
	if f.plot != "" && !strings.HasSuffix(strings.ToLower(f.plot), ".svg") {
		return fmt.Errorf("the plot is SVG, so %s should end in .svg", f.plot)
	}
	to, err := a.target(f.out, f.table.db, f.plot)
	plot := output.Target{Path: f.plot, Format: output.Text, Screen: &a.screen}
	if err == nil && f.plot != "" {
		err = plot.Check(f.table.db)
	}
	if err != nil {
		return err
	}
	solver, err := a.solver(f.table)
	if err != nil {
		return err
	}
	costs, err := compare.Run(ctx, solver, f.Options, a.screen.Track("Searching"))
	if err == nil {
		err = compare.Print(to, solver, costs)
	}
	if err != nil || f.plot == "" {
		return err
	}
	return plot.Print(func() string { return report.Plot(solver.Goal(), solver.Metric(), costs) }, nil)
}
