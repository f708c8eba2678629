package audit

import (
	"cmp"
	"context"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/pipeline"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// The default counts of a sample, where a distance is looked up and where it takes a search.
const (
	tableCount  = 100_000
	searchCount = 1000
)

// Boards returns count boards to try a heuristic on. If that is 0 they are all the solvable
// ones up to 10 cells, and a sample past that. A sample has the goal, and beside each drawn
// board the next on its way, so that there are neighbours to test consistency on.
func Boards(ctx context.Context, solver *lookup.Solver, count int, seed uint64) ([]board.Board, error) {
	var drawn []board.Board
	var err error
	switch size := solver.Goal().Size(); {
	case size.Cells() <= grading.MostExhausted && (count == 0 || uint64(count) >= size.Count()/2):
		return allSolvable(ctx, solver)
	case size.Cells() <= tables.CompleteCells:
		count = cmp.Or(count, tableCount)
		drawn, err = solver.Sample(ctx, lookup.SampleOptions{Count: count, Seed: seed})
	default: // where a uniform draw would be far from the goal, slow to solve, and seldom overestimated
		count = cmp.Or(count, searchCount)
		drawn, err = solver.Spread(ctx, (count+1)/2, nil, seed)
	}
	if err != nil {
		return nil, err
	}
	return withNeighbours(ctx, solver, drawn, count)
}

func allSolvable(ctx context.Context, solver *lookup.Solver) (boards []board.Board, err error) {
	table, err := solver.Table(ctx)
	if err != nil {
		return nil, err
	}
	for entry, err := range table.Entries() {
		if boards = append(boards, entry.Board); err != nil {
			return nil, err
		}
	}
	return boards, nil
}

// withNeighbours returns the goal, and each drawn board with its next, up to count. Near the
// goal many of these are the same, so it goes on with the next of those.
func withNeighbours(ctx context.Context, solver *lookup.Solver, drawn []board.Board, count int) ([]board.Board, error) {
	boards, chosen := []board.Board{solver.Goal()}, map[board.Board]bool{solver.Goal(): true}
	for len(drawn) > 0 && len(boards) < count {
		var further []board.Board
		steps := pipeline.Each(ctx, pipeline.Cores(), func(ctx context.Context, pair *[2]board.Board) error {
			answer, err := solver.Solve(ctx, pair[0])
			first, _ := solver.Metric().Cut(answer.Moves)
			for _, b := range first.Steps(pair[0]) {
				pair[1] = b
			}
			return err
		}, func(pair *[2]board.Board) error {
			if !chosen[pair[1]] {
				further = append(further, pair[1])
			}
			for _, b := range pair {
				if !chosen[b] && len(boards) < count {
					chosen[b], boards = true, append(boards, b)
				}
			}
			return nil
		})
		for _, b := range drawn {
			if steps.Add([2]board.Board{b}, pipeline.Weight(b.Size())) != nil {
				break
			}
		}
		if err := steps.Wait(); err != nil {
			return nil, err
		}
		drawn = further
	}
	return boards, nil
}
