package validate

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Summary adds up the results of a run, in memory that does not grow with their
// number. The zero Summary is ready to use, by one goroutine at a time.
type Summary struct {
	Total, Passed int
	Verdicts      map[Verdict]int
	// SmallestFailure is the failed result nearest the goal, or the first of equals.
	// An unsolvable board counts as further than any other. It is nil if none failed.
	SmallestFailure *Result

	tallies   []Tally // by distance, after the unsolvable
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
	for len(s.tallies) <= r.Distance+1 {
		s.tallies = append(s.tallies, Tally{Distance: len(s.tallies) - 1})
	}
	s.Total++
	s.Verdicts[r.Verdict]++
	s.tallies[r.Distance+1].Total++
	s.diagnosis.add(r)
	if r.Passed {
		s.Passed++
		s.tallies[r.Distance+1].Passed++
		return false
	}
	if smallest = s.SmallestFailure == nil || uint(r.Distance) < uint(s.SmallestFailure.Distance); smallest {
		s.SmallestFailure = new(r)
	}
	return smallest
}

// OK reports whether there were results and all of them passed.
func (s *Summary) OK() bool { return s.Total > 0 && s.Passed == s.Total }

// ByDistance returns the tallies that have any result: nearest first, unsolvable last.
func (s *Summary) ByDistance() []Tally {
	if len(s.tallies) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Concat(s.tallies[1:], s.tallies[:1]), func(t Tally) bool { return t.Total == 0 })
}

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
		fmt.Fprintf(&report, "\nsmallest failure: %v, answered %.80q: %s", r.Board, r.Answer, r.Detail)
	}
	for _, hint := range s.Hints() {
		report.WriteString("\nhint: " + hint.Text)
	}
	return report.String()
}
