// Package compare runs several textbook searches on the same boards, at each of some distances.
package compare

import (
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/output"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/report"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// Options say what to compare, and on which boards.
type Options struct {
	Methods        []search.Method
	Distance       *lookup.Range // nil for as far as the blind searches go quickly
	Count          int           // boards at each distance, or all if there are fewer
	Seed, MaxNodes uint64
}

// Methods returns every algorithm with every heuristic that it has a use for.
func Methods(algorithms []search.Algorithm, heuristics []search.Heuristic) (methods []search.Method) {
	for _, algorithm := range algorithms {
		for _, heuristic := range heuristics {
			methods = append(methods, search.NewMethod(algorithm, heuristic))
		}
	}
	return slices.Compact(methods)
}

// Run returns the costs by distance, and within that by method.
func Run(ctx context.Context, solver *lookup.Solver, o Options, progress lookup.Progress) (costs []search.Cost, err error) {
	distances, histogram, err := o.distances(ctx, solver)
	if err != nil {
		return nil, err
	}
	for distance := distances.Min; distance <= distances.Max; distance++ {
		var boards []board.Board
		if at := (&lookup.Range{Min: distance, Max: distance}); histogram != nil {
			boards, err = solver.Sample(ctx, lookup.SampleOptions{Count: min(o.Count, int(histogram[distance])), Distance: at, Seed: o.Seed})
		} else if boards, err = solver.Spread(ctx, o.Count, at, o.Seed); err == nil && len(boards) == 0 {
			err = fmt.Errorf("found no board at distance %d", distance)
		}
		if err != nil {
			return nil, err
		}
		for _, method := range o.Methods {
			cost, err := search.Measure(ctx, solver.Goal(), solver.Metric(), method, o.MaxNodes, boards, distance)
			if err != nil {
				return nil, fmt.Errorf("at distance %d: %w", distance, err)
			}
			costs = append(costs, cost)
			progress(uint64(len(costs)), uint64(distances.Max-distances.Min+1)*uint64(len(o.Methods)))
		}
	}
	return costs, nil
}

// distances returns those to try, and how many boards there are at each if a complete table says so.
func (o Options) distances(ctx context.Context, solver *lookup.Solver) (distances lookup.Range, histogram []uint64, err error) {
	isLarge := solver.Goal().Size().Cells() > tables.CompleteCells
	switch {
	case o.Distance != nil:
		distances = *o.Distance
	case isLarge || solver.Metric() == board.MultiTile: // where a board has more successors
		distances = lookup.Range{Min: 2, Max: 12}
	default:
		distances = lookup.Range{Min: 2, Max: 24}
	}
	if isLarge && distances.Contains(math.MaxInt32) {
		return distances, nil, fmt.Errorf("the distances %v need an upper end past %d cells", distances, tables.CompleteCells)
	} else if isLarge { // an end that is out of reach is refused before any search
		_, err = solver.Sample(ctx, lookup.SampleOptions{Count: 1, Distance: &lookup.Range{Min: distances.Max, Max: distances.Max}, Seed: o.Seed})
		return distances, nil, err
	}
	stats, err := record.NewStats(ctx, solver, nil)
	if err == nil && distances.Min > stats.Diameter {
		err = fmt.Errorf("no board is at distance %v: the greatest is %d", distances, stats.Diameter)
	}
	distances.Max = min(distances.Max, stats.Diameter)
	return distances, stats.Histogram, err
}

// Print writes the costs as a table for people, or as records.
func Print(to output.Target, solver *lookup.Solver, costs []search.Cost) error {
	records := make([]record.Cost, len(costs))
	for i, cost := range costs {
		records[i] = record.NewCost(cost, solver.Metric())
	}
	if to.Format == output.Text || to.Format == output.JSON {
		return to.Print(func() string { return report.Costs(solver.Goal(), solver.Metric(), costs) }, records)
	}
	return to.Write(func(w io.Writer) (err error) {
		var lines []byte
		if to.Format == output.CSV {
			lines = []byte(record.CostHeader(solver.Metric()) + "\n")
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
