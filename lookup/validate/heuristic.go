package validate

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// tolerance forgives the rounding of a heuristic that is computed in floating point.
const tolerance = 1e-9

// An Estimate is a heuristic's value for a board, beside the true distance.
type Estimate struct {
	Board    board.Board
	Value    float64
	Distance int
	// Unproved says that Distance is only the length of the best solution known.
	Unproved bool
}

// Valid reports whether the value is finite and not negative.
func (e Estimate) Valid() bool { return e.Value >= 0 && !math.IsInf(e.Value, 0) }

// An Audit is what is known of a heuristic from its values on solvable boards.
type Audit struct {
	Boards     int
	Exhaustive bool // whether those are all the solvable boards

	Admissible    bool // every value is valid, and is proved not to exceed the distance
	Overestimates int  // values that are proved to exceed it
	Unproved      int  // values between the two bounds of a distance that is not proved
	Invalid       int  // values that are NaN, infinite or negative
	// SmallestFailure is the overestimate or invalid value nearest the goal, or nil.
	SmallestFailure *Estimate

	Consistent bool // every value is valid, and no move changes it by more than 1
	Pairs      int  // how many pairs of neighbours that was checked on
	// Inconsistency is the pair nearest the goal in which one move lowers the value
	// by more than 1, the higher first, or nil.
	Inconsistency *[2]Estimate

	AtGoal *Estimate // nil if the goal was not among the boards

	// The means over the boards with valid values.
	Mean, MeanMisplaced, MeanManhattan, MeanDistance float64
	// Bounded counts those of them whose distance is not proved. For these MeanDistance
	// takes the lower bound.
	Bounded int

	Hints []Hint
}

// String is a short report, fit for a test's failure message.
func (a Audit) String() string {
	var report strings.Builder
	fmt.Fprintf(&report, "admissible %t, consistent %t, mean %.2f on %d boards", a.Admissible, a.Consistent, a.Mean, a.Boards)
	if e := a.SmallestFailure; e != nil {
		fmt.Fprintf(&report, "\nwrong on %d, such as %s: value %v, distance ", a.Overestimates+a.Invalid, brief(e.Board), e.Value)
		if e.Unproved {
			report.WriteString("at most ")
		}
		fmt.Fprint(&report, e.Distance)
	}
	if a.Unproved > 0 {
		fmt.Fprintf(&report, "\nnot proved either way on %d", a.Unproved)
	}
	for _, hint := range a.Hints {
		report.WriteString("\nhint: " + hint.Text)
	}
	return report.String()
}

// An Auditor collects a heuristic's values. It keeps each one, to compare it with its
// neighbours', and so takes at most lookup.MaxSample boards. It is for one goroutine
// at a time.
type Auditor struct {
	solver   *lookup.Solver
	puzzle   board.Puzzle
	values   map[board.Board]kept
	audit    Audit // with sums in place of the means
	suspects []suspect
}

// kept is an Estimate without its board.
type kept struct {
	value    float64
	distance int32
	unproved bool
}

// NewAuditor returns an Auditor with no values.
func NewAuditor(truth lookup.Source) *Auditor {
	solver := truth.Solver()
	return &Auditor{
		solver: solver, puzzle: board.NewPuzzle(solver.Goal()), values: map[board.Board]kept{}, suspects: suspects(solver.Goal(), solver.Metric()),
	}
}

// Add records the heuristic's value for a board; pass NaN if it gave none. An
// unsolvable board is ignored, since no value can overestimate it. A second, different
// value for a board is an error.
func (a *Auditor) Add(b board.Board, value float64) error {
	least, most, err := bounds(context.Background(), a.solver, b)
	if err != nil {
		return err
	}
	return a.AddKnown(b, value, lookup.Range{Min: least, Max: most})
}

// AddKnown is Add for a solvable board whose bounds the Solver's Distance has given. Past 12
// cells those take a search, which the caller can then cancel, or spread over all cores.
func (a *Auditor) AddKnown(b board.Board, value float64, bounds lookup.Range) error {
	if size := a.solver.Goal().Size(); b.Size() != size {
		return fmt.Errorf("%s is %v, but the audit is of %v", brief(b), b.Size(), size)
	}
	distance := bounds.Max
	switch old, seen := a.values[b]; {
	case distance < 0 || seen && cmp.Compare(old.value, value) == 0:
		return nil
	case seen:
		return fmt.Errorf("%s has two values, %v and %v", brief(b), old.value, value)
	case len(a.values) == lookup.MaxSample:
		return fmt.Errorf("an audit is limited to %d boards", lookup.MaxSample)
	}
	a.values[b] = kept{value, int32(distance), bounds.Min < distance}

	audit, e := &a.audit, Estimate{b, value, distance, bounds.Min < distance}
	if distance == 0 {
		audit.AtGoal = new(e)
	}
	over := e.Valid() && value > float64(distance)+tolerance
	if (over || !e.Valid()) && (audit.SmallestFailure == nil || distance < audit.SmallestFailure.Distance) {
		audit.SmallestFailure = new(e)
	}
	if !e.Valid() {
		audit.Invalid++
		return nil
	}
	if over {
		audit.Overestimates++
	} else if value > float64(bounds.Min)+tolerance {
		audit.Unproved++
	}
	if e.Unproved {
		audit.Bounded++
	}
	audit.Mean += value
	audit.MeanMisplaced += float64(a.puzzle.Misplaced(b))
	audit.MeanManhattan += float64(a.puzzle.Manhattan(b))
	audit.MeanDistance += float64(bounds.Min)
	a.suspects = stillSuspected(a.suspects, b, value)
	for m, next := range b.Neighbours() {
		a.compare(e, next)
		for ok := a.solver.Metric() == board.MultiTile; ok; { // a whole slide is one move too
			if next, ok = next.Move(m); ok {
				a.compare(e, next)
			}
		}
	}
	return nil
}

// compare holds a value against that of a board one move away, if it has one.
func (a *Auditor) compare(e Estimate, next board.Board) {
	k, seen := a.values[next]
	other := Estimate{next, k.value, int(k.distance), k.unproved}
	if !seen || !other.Valid() {
		return
	}
	if a.audit.Pairs++; math.Abs(other.Value-e.Value) <= 1+tolerance {
		return
	}
	pair := [2]Estimate{e, other}
	if other.Value > e.Value {
		pair = [2]Estimate{other, e}
	}
	if old := a.audit.Inconsistency; old == nil || pair[0].Distance < old[0].Distance {
		a.audit.Inconsistency = new(pair)
	}
}

// Audit returns the findings so far. With no boards, nothing is admissible.
func (a *Auditor) Audit() Audit {
	audit := a.audit
	audit.Boards = len(a.values)
	audit.Exhaustive = uint64(audit.Boards) == a.solver.Goal().Size().Count()/2
	sound := audit.Boards > 0 && audit.Invalid == 0
	audit.Admissible, audit.Consistent = sound && audit.Overestimates+audit.Unproved == 0, sound && audit.Inconsistency == nil
	for _, sum := range []*float64{&audit.Mean, &audit.MeanMisplaced, &audit.MeanManhattan, &audit.MeanDistance} {
		*sum /= float64(max(audit.Boards-audit.Invalid, 1))
	}
	if audit.Hints = []Hint{}; audit.Overestimates+audit.Unproved > 0 && len(a.suspects) > 0 && audit.Boards-audit.Invalid >= fewestForHint {
		audit.Hints = a.suspects[0].hints
	}
	return audit
}

// Heuristic audits a Go function on every solvable board of a table of up to 10 cells.
// For 12 cells, give a sample to an Auditor.
func Heuristic(ctx context.Context, table *lookup.Table, estimate func(board.Board) float64) (Audit, error) {
	if size := table.Goal().Size(); size.Count()/2 > lookup.MaxSample {
		return Audit{}, fmt.Errorf("an exhaustive audit stops at 10 cells, and %v has %d", size, size.Cells())
	}
	auditor := NewAuditor(table)
	for entry, err := range table.Entries() {
		if err = cmp.Or(err, context.Cause(ctx)); err == nil {
			err = auditor.Add(entry.Board, estimate(entry.Board))
		}
		if err != nil {
			return Audit{}, err
		}
	}
	return auditor.Audit(), nil
}
