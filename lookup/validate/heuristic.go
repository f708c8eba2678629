package validate

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// Heuristic audits a Go function, at any size, on the boards of the zero [AuditSample]. It calls
// the function from one goroutine.
func Heuristic(ctx context.Context, truth lookup.Source, estimate func(board.Board) float64) (Audit, error) {
	auditor := NewAuditor(truth)
	boards, err := auditor.Draw(ctx, AuditSample{Seed: 1})
	if err != nil {
		return Audit{}, err
	}
	values := make([]float64, len(boards))
	for i, b := range boards {
		if ctx.Err() != nil {
			return Audit{}, context.Cause(ctx)
		}
		values[i] = estimate(b)
	}
	if err := auditor.AddAll(ctx, boards, values); err != nil {
		return Audit{}, err
	}
	return auditor.Audit(), nil
}

// An Auditor collects a heuristic's values. It keeps each one, to compare it with its
// neighbours', and so takes at most lookup.MaxSample boards. Any number of goroutines may call
// Measure, also while one calls Add; otherwise it is for one at a time.
type Auditor struct {
	solver    *lookup.Solver
	estimates []Estimate
	index     map[board.Board]int32 // into estimates

	// What Draw found out:
	bounds map[board.Board]lookup.Range
	random int
}

// NewAuditor returns an Auditor with no values.
func NewAuditor(truth lookup.Source) *Auditor {
	return &Auditor{solver: truth.Solver(), index: map[board.Board]int32{}, bounds: map[board.Board]lookup.Range{}}
}

// Measure sets a value beside its board's distance, which may take a search. Pass NaN if the
// heuristic gave no value. It fails as Solver.Distance does.
//
// A board that Draw chose is searched only if the bounds that it already has leave it open
// whether the value is too high.
func (a *Auditor) Measure(ctx context.Context, b board.Board, value float64) (Estimate, error) {
	known, drawn := a.bounds[b]
	e := Estimate{Board: b, Value: value, Distance: known.Max, LowerBound: known.Min}
	if drawn && !e.undecided() {
		return e, nil
	}
	found, err := a.solver.Distance(ctx, b)
	if drawn {
		found = lookup.Range{Min: max(found.Min, known.Min), Max: min(found.Max, known.Max)}
	}
	e.Distance, e.LowerBound = found.Max, found.Min
	return e, err
}

// Add records what Measure returned. A second, different value for a board is an error.
func (a *Auditor) Add(e Estimate) error {
	if size := a.solver.Goal().Size(); e.Board.Size() != size {
		return fmt.Errorf("%s is %v, but the audit is of %v", brief(e.Board), e.Board.Size(), size)
	}
	if i, seen := a.index[e.Board]; seen {
		if old := a.estimates[i].Value; cmp.Compare(old, e.Value) != 0 { // which takes two NaNs for equal
			return fmt.Errorf("%s has two values, %v and %v", brief(e.Board), old, e.Value)
		}
		return nil
	}
	if len(a.estimates) == lookup.MaxSample {
		return errTooManyBoards
	}
	a.index[e.Board] = int32(len(a.estimates))
	a.estimates = append(a.estimates, e)
	return nil
}

var errTooManyBoards = fmt.Errorf("an audit is limited to %d boards", lookup.MaxSample)

// AddAll measures and records the values of some solvable boards, searching on all cores.
func (a *Auditor) AddAll(ctx context.Context, boards []board.Board, values []float64) error {
	if len(values) != len(boards) {
		return fmt.Errorf("there are %d values for %d boards", len(values), len(boards))
	}
	estimates := make([]Estimate, len(boards))
	err := onAllCores(ctx, len(boards), func(ctx context.Context, i int) (err error) {
		estimates[i], err = a.Measure(ctx, boards[i], values[i])
		return err
	})
	if err != nil {
		return err
	}
	for _, e := range estimates {
		if err := a.Add(e); err != nil {
			return err
		}
	}
	return nil
}

// Estimates yields what has been recorded, in order.
func (a *Auditor) Estimates() iter.Seq[Estimate] { return slices.Values(a.estimates) }

// earlierNeighbours yields the estimates before the i-th whose boards are one move from its board.
func (a *Auditor) earlierNeighbours(i int) iter.Seq[Estimate] {
	slidesLines := a.solver.Metric() == board.MultiTile
	return func(yield func(Estimate) bool) {
		for direction, next := range a.estimates[i].Board.Neighbours() {
			for legal := true; legal; next, legal = next.Move(direction) {
				if j, seen := a.index[next]; seen && int(j) < i && !yield(a.estimates[j]) {
					return
				}
				if !slidesLines {
					break
				}
			}
		}
	}
}

// onAllCores calls work for each number below count, until one call fails.
func onAllCores(ctx context.Context, count int, work func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			for ctx.Err() == nil {
				i := int(taken.Add(1)) - 1
				if i >= count {
					return nil
				}
				if err := work(ctx, i); err != nil {
					return err
				}
			}
			return context.Cause(ctx)
		})
	}
	return group.Wait()
}
