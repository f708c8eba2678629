package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/search"
	"github.com/slidedb/slidedb/lookup"
)

type comparison struct {
	methods        []search.Method
	distance       lookup.Range
	count          int
	seed, maxNodes uint64
}

func (a *app) compareCommand() *cobra.Command {
	var c comparison
	var algorithms, heuristics []string
	var plot string
	var table tableFlags
	var out outputFlags
	var distance *lookup.Range
	cmd := &cobra.Command{
		Use:   "compare",
		Short: "Tabulate the cost of the textbook searches by distance",
		Long: `Run several searches on the same random boards at each distance, and print the
mean number of nodes generated and the effective branching factor.`,
		Example: `  slidedb compare --plot cost.svg
  slidedb compare --distance 20 --algorithms greedy,astar --format csv`,
		Args: noArguments,
	}
	table.add(cmd)
	out.add(cmd, output.JSON, output.JSONL, output.CSV)
	distanceFlag(cmd, &distance, "the distances to try (default 2..24)")
	maxNodesFlag(cmd, &c.maxNodes)
	numberFlag(cmd, &c.count, "count", 100, "try `N` boards at each distance, or all if there are fewer")
	numberFlag(cmd, &c.seed, "seed", 1, "draw the boards of this `SEED`")
	cmd.Flags().StringSliceVar(&algorithms, "algorithms", []string{"bfs", "ids", "astar", "idastar"},
		"a `LIST` from "+strings.Join(words(search.Algorithms()), ", "))
	cmd.Flags().StringSliceVar(&heuristics, "heuristics", words(search.Heuristics()), "a `LIST` of heuristics")
	cmd.Flags().StringVar(&plot, "plot", "", "also draw the nodes generated into this SVG `FILE`")
	complete(cmd, "algorithms", words(search.Algorithms())...)
	complete(cmd, "heuristics", words(search.Heuristics())...)

	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		c.distance = *cmp.Or(distance, &lookup.Range{Min: 2, Max: 24})
		if c.methods, err = methodsOf(algorithms, heuristics); err != nil {
			return err
		}
		if c.count < 1 {
			return errors.New("--count must be at least 1")
		}
		if plot != "" && !strings.HasSuffix(strings.ToLower(plot), ".svg") {
			return fmt.Errorf("the plot is SVG, so %s should end in .svg", plot)
		}
		to, err := a.target(out, table.db)
		if err != nil {
			return err
		}
		solver, err := a.solver(table)
		if err != nil {
			return err
		}
		table, err := solver.Table(cmd.Context())
		if err != nil {
			return err
		}
		costs, err := c.run(cmd.Context(), table, a.screen.Track("Searching"))
		if err == nil {
			err = printCosts(to, table, costs)
		}
		if err != nil || plot == "" {
			return err
		}
		return output.Target{Path: plot, Screen: &a.screen}.Write(func(w io.Writer) error {
			_, err := io.WriteString(w, report.Plot(table.Goal(), costs))
			return err
		})
	}
	return cmd
}

func methodsOf(algorithmNames, heuristicNames []string) (methods []search.Method, err error) {
	algorithms, algorithmErr := chooseAll("algorithms", algorithmNames, search.Algorithms())
	heuristics, heuristicErr := chooseAll("heuristics", heuristicNames, search.Heuristics())
	for _, algorithm := range algorithms {
		for _, heuristic := range heuristics {
			methods = append(methods, search.NewMethod(algorithm, heuristic))
		}
	}
	return slices.Compact(methods), cmp.Or(algorithmErr, heuristicErr)
}

// run returns the costs by distance, and within that by method.
func (c comparison) run(ctx context.Context, table *lookup.Table, progress lookup.Progress) (costs []search.Cost, err error) {
	stats, err := table.Stats(ctx, nil)
	if err != nil {
		return nil, err
	}
	last := min(c.distance.Max, stats.Diameter)
	if c.distance.Min > last {
		return nil, fmt.Errorf("no board is at distance %v: the greatest is %d", c.distance, stats.Diameter)
	}
	for distance := c.distance.Min; distance <= last; distance++ {
		boards, err := table.Sample(ctx, lookup.SampleOptions{
			Count: min(c.count, int(stats.Histogram[distance])), Distance: &lookup.Range{Min: distance, Max: distance}, Seed: c.seed,
		})
		if err != nil {
			return nil, err
		}
		for _, method := range c.methods {
			cost, err := search.Measure(ctx, table.Goal(), method, c.maxNodes, boards, distance)
			if err != nil {
				return nil, fmt.Errorf("at distance %d: %w", distance, err)
			}
			costs = append(costs, cost)
			progress(uint64(len(costs)), uint64((last-c.distance.Min+1)*len(c.methods)))
		}
	}
	return costs, nil
}

func printCosts(to output.Target, table *lookup.Table, costs []search.Cost) error {
	records := make([]record.Cost, len(costs))
	for i, cost := range costs {
		records[i] = record.NewCost(cost)
	}
	if to.Format == output.Text || to.Format == output.JSON {
		return to.Print(func() string { return report.Costs(table.Goal(), costs) }, records)
	}
	return to.Write(func(w io.Writer) (err error) {
		var lines []byte
		if to.Format == output.CSV {
			lines = []byte(record.CostHeader + "\n")
		}
		for _, cost := range records {
			if to.Format == output.CSV {
				lines = record.AppendCSV(lines, cost.Fields()...)
			} else if lines, err = record.AppendJSON(lines, cost); err != nil {
				return err
			}
			lines = append(lines, '\n')
		}
		_, err = w.Write(lines)
		return err
	})
}
