package validate

import (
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
	Board board.Board
	Value float64
	// Distance is the length of the best solution known, and no solution is shorter than LowerBound.
	Distance, LowerBound int
}

// Proved reports whether Distance is proved to be the board's distance.
func (e Estimate) Proved() bool { return e.LowerBound == e.Distance }

func (e Estimate) valid() bool { return e.Value >= 0 && !math.IsInf(e.Value, 0) }

func (e Estimate) overestimates() bool { return e.valid() && e.Value > float64(e.Distance)+tolerance }

// undecided reports whether the value lies between the bounds, and so may or may not be too high.
func (e Estimate) undecided() bool {
	return e.valid() && e.Value > float64(e.LowerBound)+tolerance && !e.overestimates()
}

// An Audit is what is known of a heuristic from its values on solvable boards. A value is valid
// if it is finite and not negative. Every mean is over the valid values.
type Audit struct {
	Boards     int
	Exhaustive bool         // whether those are all the solvable boards
	Random     int          // how many of them were drawn uniformly at random
	Covered    lookup.Range // from the least to the greatest of their lower bounds
	Bounded    int          // how many have a distance that is not proved

	Admissible    bool // every value is valid, and is proved not to exceed the distance
	Overestimates int  // values that are proved to exceed it
	Unproved      int  // values between the two bounds of a distance that is not proved
	Invalid       int
	// SmallestFailure is the overestimate or invalid value nearest the goal, or nil.
	SmallestFailure *Estimate

	Consistent bool // every value is valid, and no move changes it by more than 1
	Pairs      int  // how many pairs of neighbours that was checked on
	// Inconsistency is the pair nearest the goal in which one move lowers the value
	// by more than 1, the higher first, or nil.
	Inconsistency *[2]Estimate

	AtGoal *Estimate // nil if the goal was not among the boards

	// MeanDistance takes the lower bound of a distance that is not proved.
	Mean, MeanMisplaced, MeanManhattan, MeanDistance float64

	// These two are over the boards with a valid value and a proved distance. If there are none,
	// ByDistance is empty and the error means nothing.
	MeanAbsoluteError float64
	ByDistance        []AtDistance // nearest first

	Hints []Hint
}

// An AtDistance sums up a heuristic's values on the boards at one distance.
type AtDistance struct {
	Distance          int     `json:"distance"`
	Boards            int     `json:"boards"`
	MeanValue         float64 `json:"mean_value"`
	Overestimates     int     `json:"overestimates"`
	MinValue          float64 `json:"min_value"`
	MaxValue          float64 `json:"max_value"`
	MeanAbsoluteError float64 `json:"mean_absolute_error"`
}

// String is a short report, fit for a test's failure message.
func (a Audit) String() string {
	var report strings.Builder
	fmt.Fprintf(&report, "admissible %t, consistent %t, mean %.2f on %d boards", a.Admissible, a.Consistent, a.Mean, a.Boards)
	if !a.Exhaustive {
		fmt.Fprintf(&report, " (a sample at distances %v, with %d random boards)", a.Covered, a.Random)
	}
	if e := a.SmallestFailure; e != nil {
		fmt.Fprintf(&report, "\nwrong on %d, such as %s: value %v, distance ", a.Overestimates+a.Invalid, brief(e.Board), e.Value)
		if !e.Proved() {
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

// Audit returns the findings so far. With no boards, nothing is admissible.
func (a *Auditor) Audit() Audit {
	audit := Audit{
		Boards:     len(a.estimates),
		Exhaustive: uint64(len(a.estimates)) == a.solver.Goal().Size().Count()/2,
		Random:     a.random,
		Hints:      []Hint{},
	}
	for i, e := range a.estimates {
		if i == 0 {
			audit.Covered = lookup.Range{Min: e.LowerBound, Max: e.LowerBound}
		}
		audit.count(e)
		for earlier := range a.earlierNeighbours(i) {
			audit.compare(e, earlier)
		}
	}
	audit.average(a.estimates, board.NewPuzzle(a.solver.Goal()))
	audit.measureError(a.estimates)

	allValid := audit.Boards > 0 && audit.Invalid == 0
	tooHigh := audit.Overestimates+audit.Unproved > 0
	audit.Admissible = allValid && !tooHigh
	audit.Consistent = allValid && audit.Inconsistency == nil
	if tooHigh && audit.Boards-audit.Invalid >= fewestForHint {
		audit.Hints = append(audit.Hints, suspectHints(a.solver, a.estimates)...)
	}
	return audit
}

func (a *Audit) count(e Estimate) {
	a.Covered.Min = min(a.Covered.Min, e.LowerBound)
	a.Covered.Max = max(a.Covered.Max, e.LowerBound)
	if !e.Proved() {
		a.Bounded++
	}
	if e.Distance == 0 {
		a.AtGoal = new(e)
	}
	switch {
	case !e.valid():
		a.Invalid++
	case e.overestimates():
		a.Overestimates++
	case e.undecided():
		a.Unproved++
	}
	isNearest := a.SmallestFailure == nil || e.Distance < a.SmallestFailure.Distance
	if isNearest && (!e.valid() || e.overestimates()) {
		a.SmallestFailure = new(e)
	}
}

// compare holds the values of two neighbours against each other.
func (a *Audit) compare(higher, lower Estimate) {
	if !higher.valid() || !lower.valid() {
		return
	}
	a.Pairs++
	if lower.Value > higher.Value {
		higher, lower = lower, higher
	}
	isNearest := a.Inconsistency == nil || higher.Distance < a.Inconsistency[0].Distance
	if isNearest && higher.Value-lower.Value > 1+tolerance {
		a.Inconsistency = &[2]Estimate{higher, lower}
	}
}

func (a *Audit) average(estimates []Estimate, puzzle board.Puzzle) {
	var value, misplaced, manhattan, distance mean
	for _, e := range estimates {
		if e.valid() {
			value.add(e.Value)
			misplaced.add(float64(puzzle.Misplaced(e.Board)))
			manhattan.add(float64(puzzle.Manhattan(e.Board)))
			distance.add(float64(e.LowerBound))
		}
	}
	a.Mean, a.MeanDistance = value.result(), distance.result()
	a.MeanMisplaced, a.MeanManhattan = misplaced.result(), manhattan.result()
}

// measureError fills in MeanAbsoluteError and ByDistance.
func (a *Audit) measureError(estimates []Estimate) {
	type layer struct {
		AtDistance
		value, miss mean
	}
	layers := make([]layer, a.Covered.Max+1)
	var miss mean
	for _, e := range estimates {
		if !e.valid() || !e.Proved() {
			continue
		}
		l := &layers[e.Distance]
		if l.Boards == 0 {
			l.Distance, l.MinValue = e.Distance, e.Value
		}
		l.Boards++
		l.MinValue, l.MaxValue = min(l.MinValue, e.Value), max(l.MaxValue, e.Value)
		if e.overestimates() {
			l.Overestimates++
		}
		absolute := math.Abs(e.Value - float64(e.Distance))
		l.value.add(e.Value)
		l.miss.add(absolute)
		miss.add(absolute)
	}
	a.MeanAbsoluteError, a.ByDistance = miss.result(), []AtDistance{}
	for _, l := range layers {
		if l.Boards > 0 {
			l.MeanValue, l.MeanAbsoluteError = l.value.result(), l.miss.result()
			a.ByDistance = append(a.ByDistance, l.AtDistance)
		}
	}
}

// A mean averages numbers. It sums them scaled down by a power of two, which changes no digit,
// so that a heuristic that returns the greatest float for "far" still has a finite mean.
type mean struct {
	scaledSum float64
	count     int
}

const meanScale = 1 << 32

func (m *mean) add(x float64) {
	m.scaledSum += x / meanScale
	m.count++
}

func (m *mean) result() float64 {
	return min(m.scaledSum/float64(max(m.count, 1))*meanScale, math.MaxFloat64)
}
