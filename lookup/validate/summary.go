package validate

import (
	"fmt"
	"maps"
	"slices"
	"sort"
	"strings"
)

// A Summary adds up the results of a run, in memory that does not grow with their
// number. The zero Summary is ready to use, by one goroutine at a time.
type Summary struct {
	Total, Passed int
	Verdicts      map[Verdict]int
	// SmallestFailure is the failed result nearest the goal, or the first of equals.
	// A distance that is not proved counts as its lower bound, and an unsolvable board as
	// further than any other. It is nil if none failed.
	SmallestFailure *Result

	tallies   []Tally // in the order of ByDistance
	diagnosis diagnosis
}

// A Tally counts the results at one distance, which is -1 for unsolvable boards.
type Tally struct {
	Distance, Total, Passed int
	// Unproved says that Distance is only a lower bound. Such a tally takes the boards
	// whose lower bounds agree in their first two digits, and has the rest as zeros.
	Unproved bool
}

// Add counts a result, and reports whether it is now the smallest failure.
func (s *Summary) Add(r Result) (smallest bool) {
	if s.Verdicts == nil {
		s.Verdicts = map[Verdict]int{}
	}
	tally := s.tallyOf(&r)
	s.Total++
	s.Verdicts[r.Verdict]++
	tally.Total++
	s.diagnosis.add(&r)
	if r.Passed {
		s.Passed++
		tally.Passed++
		return false
	}
	smallest = s.SmallestFailure == nil || r.nearness() < s.SmallestFailure.nearness()
	if smallest {
		s.SmallestFailure = new(r)
	}
	return smallest
}

// nearness orders results by their distance, or its lower bound, with the unsolvable last.
func (r *Result) nearness() uint {
	if r.Distance < 0 && r.LowerBound > 0 {
		return uint(r.LowerBound)
	}
	return uint(r.Distance)
}

func (s *Summary) tallyOf(r *Result) *Tally {
	distance, unproved := int(r.nearness()), r.Distance < 0 && r.LowerBound > 0
	if unproved {
		unit := 1
		for distance/unit >= 100 {
			unit *= 10
		}
		distance -= distance % unit
	}
	at := sort.Search(len(s.tallies), func(i int) bool {
		t := &s.tallies[i]
		return uint(t.Distance) > uint(distance) || t.Distance == distance && (t.Unproved || !unproved)
	})
	if at == len(s.tallies) || s.tallies[at].Distance != distance || s.tallies[at].Unproved != unproved {
		s.tallies = slices.Insert(s.tallies, at, Tally{Distance: distance, Unproved: unproved})
	}
	return &s.tallies[at]
}

// OK reports whether there were results and all of them passed.
func (s *Summary) OK() bool { return s.Total > 0 && s.Passed == s.Total }

// ByDistance returns the tallies that have any result: nearest first, unsolvable last.
func (s *Summary) ByDistance() []Tally { return slices.Clone(s.tallies) }

// Hints returns the likely cause, if there is one that fits the run as a whole:
// with at most one result against it for every ten failures that it explains.
func (s *Summary) Hints() []Hint { return s.diagnosis.hints() }

// String is a short report, fit for a test's failure message.
func (s *Summary) String() string {
	var report strings.Builder
	fmt.Fprintf(&report, "%d of %d passed", s.Passed, s.Total)
	for _, verdict := range slices.Sorted(maps.Keys(s.Verdicts)) {
		if verdict != Correct {
			fmt.Fprintf(&report, ", %d %s", s.Verdicts[verdict], verdict)
		}
	}
	if r := s.SmallestFailure; r != nil {
		fmt.Fprintf(&report, "\nsmallest failure: %s, answered %.80q: %s", brief(r.Board), r.Answer, r.Detail)
	}
	for _, hint := range s.Hints() {
		report.WriteString("\nhint: " + hint.Text)
	}
	return report.String()
}
