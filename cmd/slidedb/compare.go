package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/batch"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/compare"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/lookup"
)

type compareFlags struct {
	compare.Options
	table                  tableFlags
	in                     inputFlags
	out                    outputFlags
	distance               *lookup.Range
	count                  int
	seed                   uint64
	algorithms, heuristics []string
	plot                   string
}

func (a *app) compareCommand() *cobra.Command {
	var f compareFlags
	cmd := &cobra.Command{
		Use:   "compare",
		Short: "Tabulate the cost of the textbook searches by distance",
		Long: `Run several searches on the same boards, random ones at each distance or those of
a file, and print the mean number of nodes generated and the effective branching
factor.`,
		Example: `  slidedb compare --plot cost.svg
  slidedb compare --distance 20 --algorithms greedy,astar --format csv
  slidedb compare --size 4x4 --distance 10..30 --algorithms idastar --count 20
  slidedb compare -i homework.txt --algorithms ucs,astar --ties oldest`,
		Args: noArguments,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := a.checkCompare(cmd, &f); err != nil {
				return err
			}
			return a.compare(cmd.Context(), f)
		},
	}
	f.table.add(cmd)
	f.table.addEffort(cmd)
	f.in.add(cmd, "use the boards of this `FILE`, in place of random ones")
	f.out.add(cmd, output.JSON, output.JSONL, output.CSV)
	distanceFlag(cmd, &f.distance, "the distances to try (default 2..24; 2..12 past 12 cells, or in multi-tile moves; all with -i)")
	conventionFlags(cmd, &f.Conventions)
	limitFlags(cmd, &f.Limits)
	numberFlag(cmd, &f.count, "count", 100, "try `N` boards at each distance, or all if there are fewer")
	numberFlag(cmd, &f.seed, "seed", 1, "draw the boards of this `SEED`")
	cmd.Flags().StringSliceVar(&f.algorithms, "algorithms", []string{"bfs", "ids", "astar", "idastar"},
		"a `LIST` from "+strings.Join(words(search.Algorithms()), ", "))
	cmd.Flags().StringSliceVar(&f.heuristics, "heuristics", words(search.Heuristics()), "a `LIST` of heuristics")
	cmd.Flags().StringVar(&f.plot, "plot", "", "also draw the nodes generated into this SVG `FILE`")
	complete(cmd, "algorithms", words(search.Algorithms())...)
	complete(cmd, "heuristics", words(search.Heuristics())...)
	return cmd
}

// checkCompare reads the flags into the Options, and refuses flags that do not agree.
func (a *app) checkCompare(cmd *cobra.Command, f *compareFlags) error {
	var algorithmErr, heuristicErr error
	f.Algorithms, algorithmErr = chooseAll("algorithms", f.algorithms, search.Algorithms())
	f.Heuristics, heuristicErr = chooseAll("heuristics", f.heuristics, search.Heuristics())
	if err := cmp.Or(algorithmErr, heuristicErr); err != nil {
		return err
	}
	f.Limits.MaxTime = f.table.giveUp
	switch given := cmd.Flags().Changed; {
	case f.count < 1:
		return errors.New("--count must be at least 1")
	case given("input") && (given("count") || given("seed")):
		return errors.New("--count and --seed are for random boards, and -i uses all of a file's")
	case f.plot != "" && !strings.HasSuffix(strings.ToLower(f.plot), ".svg"):
		return fmt.Errorf("the plot is SVG, so %s should end in .svg", f.plot)
	}
	return a.checkConventions(f.Conventions, f.Algorithms...)
}

func (a *app) compare(ctx context.Context, f compareFlags) error {
	reads := append([]string{f.table.db}, f.in.files...)
	to, err := a.target(f.out, append(reads, f.plot)...)
	if err != nil {
		return err
	}
	plot := output.Target{Path: f.plot, Format: output.Text, Screen: &a.screen}
	if f.plot != "" {
		if err := plot.Check(reads...); err != nil {
			return err
		}
	}
	comparisons, bad, err := a.boardsToCompare(ctx, f)
	if err != nil {
		return err
	}
	if f.plot != "" && len(comparisons) > 1 {
		return fmt.Errorf("--plot draws one goal in one metric, but the boards have %d", len(comparisons))
	}
	if err := compare.Run(ctx, comparisons, f.Options, a.screen.Track("Searching")); err != nil {
		return err
	}
	err = compare.Print(to, comparisons, f.Conventions)
	if err == nil && f.plot != "" {
		err = plot.Print(comparisons[0].Plot, nil)
	}
	if err == nil && bad > 0 {
		return batch.ErrBadRecords
	}
	return err
}

// boardsToCompare reads the boards of -i, and counts its bad records, or else draws some.
func (a *app) boardsToCompare(ctx context.Context, f compareFlags) (_ []*compare.Comparison, bad int, err error) {
	if len(f.in.files) > 0 {
		in, err := a.source(f.in, f.table)
		if err != nil {
			return nil, 0, err
		}
		return compare.Read(ctx, in.Feed, f.distance)
	}
	solver, err := a.solver(f.table)
	if err != nil {
		return nil, 0, err
	}
	drawn, err := compare.Draw(ctx, solver, f.distance, f.count, f.seed)
	return []*compare.Comparison{drawn}, 0, err
}
