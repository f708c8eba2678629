package validate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate/internal/fairness"
	"github.com/slidedb/slidedb/perm/board"
)

// A ShuffleAudit is what the boards that a shuffle gave say about it.
type ShuffleAudit struct {
	Boards, Unsolvable int
	// Fair says that no board is unsolvable and no test failed. Fewer than one in 1,000 fair
	// shuffles are called unfair, whatever the number and size of the boards.
	Fair bool
	// Enough is about how many solvable boards it takes to see a faint bias. With fewer,
	// Fair says little.
	Enough int
	// Tests are made on the solvable boards. If the blank is always on one cell, they are
	// made given that.
	Tests []ShuffleTest
	// Hints name the likely causes: no-parity-check, wrong-parity-check, few-moves,
	// even-moves, odd-moves, biased-swap, mended-parity, blank-bias or repeats. The hint
	// fixed-blank is no fault.
	Hints []Hint

	// Where a table exists, Distances counts the boards at each distance, and Expected is
	// how many a fair shuffle puts there on average. For a fixed blank on 12 cells that is
	// estimated from a sample.
	Distances []int
	Expected  []float64
}

// A ShuffleTest is one way in which boards can differ from fair ones.
type ShuffleTest struct {
	Name   string  `json:"name"`
	PValue float64 `json:"p_value"` // at most the chance that fair boards differ as much
	Failed bool    `json:"failed"`
}

// String is a short report, fit for a test's failure message.
func (a ShuffleAudit) String() string {
	var report strings.Builder
	fmt.Fprintf(&report, "fair %t, with %d of %d boards unsolvable", a.Fair, a.Unsolvable, a.Boards)
	if a.Fair && a.Boards < a.Enough {
		fmt.Fprintf(&report, "; a faint bias takes about %d to see", a.Enough)
	}
	for _, t := range a.Tests {
		if t.Failed {
			fmt.Fprintf(&report, "\n%s fails, with p = %.2g", t.Name, t.PValue)
		}
	}
	for _, hint := range a.Hints {
		report.WriteString("\nhint: " + hint.Text)
	}
	return report.String()
}

// Shuffle audits boards that should each have been drawn afresh, and uniformly from those
// that can reach the solver's goal. It makes no search, and takes O(cells) a board at any
// size. It fails with lookup.ErrSize for a board of another size than the goal.
func Shuffle(ctx context.Context, solver *lookup.Solver, boards []board.Board) (ShuffleAudit, error) {
	goal := solver.Goal()
	if len(boards) == 0 {
		return ShuffleAudit{}, errors.New("there are no boards to audit")
	}
	solvable, parity := make([]board.Board, 0, len(boards)), goal.Parity()
	for i, b := range boards {
		if b.Size() != goal.Size() {
			return ShuffleAudit{}, fmt.Errorf("%w: board %d is %v, and the goal %v", lookup.ErrSize, i+1, b.Size(), goal.Size())
		} else if b.Parity() == parity {
			solvable = append(solvable, b)
		}
	}
	findings := fairness.Examine(goal, solvable)
	audit := ShuffleAudit{
		Boards: len(boards), Unsolvable: len(boards) - len(solvable), Fair: len(solvable) == len(boards),
		Enough: fairness.Enough(goal.Size()), Tests: []ShuffleTest{}, Hints: shuffleHints(boards, len(solvable), findings),
	}
	for _, t := range findings.Tests {
		audit.Tests, audit.Fair = append(audit.Tests, ShuffleTest{t.Name, t.P, t.Failed}), audit.Fair && !t.Failed
	}
	if !solver.Traits().Complete || len(solvable) == 0 {
		return audit, context.Cause(ctx)
	}
	table, err := solver.Table(ctx)
	if errors.Is(err, lookup.ErrNoTable) {
		return audit, nil
	} else if err != nil {
		return audit, err
	}
	err = audit.addDistances(ctx, table, solvable, findings.FixedBlank)
	return audit, err
}

// addDistances fills in Distances and Expected. Blank is the blank's fixed cell, or -1.
func (a *ShuffleAudit) addDistances(ctx context.Context, table *lookup.Table, boards []board.Board, blank int) error {
	stats, err := table.Stats(ctx, nil)
	if err != nil {
		return err
	}
	histogram := stats.Histogram
	if blank >= 0 {
		histogram = make([]uint64, len(histogram))
		if err := addBlankOn(histogram, table, blank); err != nil {
			return err
		}
	}
	a.Distances, a.Expected = make([]int, len(histogram)), make([]float64, len(histogram))
	total := uint64(0)
	for _, count := range histogram {
		total += count
	}
	for distance, count := range histogram {
		a.Expected[distance] = float64(len(boards)) * float64(count) / float64(total)
	}
	for _, b := range boards {
		distance, err := table.Distance(b)
		if err != nil {
			return err
		}
		a.Distances[distance]++
	}
	return context.Cause(ctx)
}

// addBlankOn adds the boards with the blank on a cell to a histogram: all of them, or for 12
// cells a sample, since there are twenty million.
func addBlankOn(histogram []uint64, table *lookup.Table, cell int) error {
	if table.Solver().Traits().Instant {
		for entry, err := range table.Entries() {
			if err != nil {
				return err
			} else if entry.Board.Blank() == cell {
				histogram[entry.Distance]++
			}
		}
		return nil
	}
	puzzle, random := board.NewPuzzle(table.Goal()), rand.New(rand.NewPCG(1, 1))
	for left := 20_000; left > 0; {
		if b := puzzle.Shuffle(random); b.Blank() == cell {
			distance, err := table.Distance(b)
			if err != nil {
				return err
			}
			histogram[distance]++
			left--
		}
	}
	return nil
}
