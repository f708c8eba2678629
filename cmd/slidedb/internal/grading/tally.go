package grading

import (
	"time"

	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A Tally adds up cases, in memory that does not grow with their number. The zero Tally is ready.
type Tally struct {
	validate.Summary
	BadRecords int
	Unscored   int           // bad records that cost nothing more, where a missing board fails anyway
	Time       time.Duration // that the program took

	Goal     board.Board // of every case, or zero if they differ
	Metric   board.Metric
	Smallest *Case // the smallest failure, or nil

	// How many cases show something that a report should point out.
	PassedUnproved  int    // paths, where a count of that verdict fails
	OtherNotation   int    // answers that another notation would read
	NotationDetail  string // of the last of those
	AnswersOnStderr int
	Tried           int // runs of a program
	IgnoredStdin    int // of those

	bands      []Band // nearest first
	unsolvable Band
}

// A Band is the cases in a range of distances, or of lower bounds where those are not proved.
// For unsolvable boards the range is -1 to -1.
type Band struct {
	Min, Max      int
	Total, Passed int
	Failure       string // the first, in words
}

// Add counts a case.
func (t *Tally) Add(c *Case) {
	if c.Err != nil {
		t.BadRecords++
		return
	}
	r := &c.Result
	if t.Total == 0 {
		t.Goal, t.Metric = r.Goal, r.Metric
	} else if t.Goal != r.Goal {
		t.Goal = board.Board{}
	}
	if t.Summary.Add(*r) {
		t.Smallest = new(*c)
		t.SmallestFailure = &t.Smallest.Result // so that only one copy is kept
	}
	t.PassedUnproved += count(r.Passed && r.Verdict == validate.Unproved)
	if r.Reason == validate.OtherNotation {
		t.OtherNotation++
		t.NotationDetail = r.Detail
	}
	if run := c.Run; run != nil && !run.Untried {
		t.Tried++
		t.Time += run.Time
		t.AnswersOnStderr += count(run.AnswerOnStderr)
		t.IgnoredStdin += count(run.IgnoredStdin)
	}

	band := t.band(r.LowerBound)
	band.Total++
	band.Passed += count(r.Passed)
	if !r.Passed && band.Failure == "" {
		band.Failure = Brief(c.Board) + ": " + string(r.Verdict) + ": " + r.Detail
	}
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// band returns the band of a distance. Bands are 5 wide up to 40, then 10, and from 100 on
// go by the first digit.
func (t *Tally) band(distance int) *Band {
	if distance < 0 {
		return &t.unsolvable
	}
	index, least, width := 0, 0, 5
	for ; least+width <= distance; index++ {
		least += width
		switch least {
		case 40:
			width = 10
		case 10 * width:
			width = least
		}
	}
	for len(t.bands) <= index {
		t.bands = append(t.bands, Band{})
	}
	band := &t.bands[index]
	band.Min, band.Max = least, least+width-1
	return band
}

// Bands returns those that have a case: nearest first, unsolvable last.
func (t *Tally) Bands() (bands []Band) {
	for _, band := range t.bands {
		if band.Total > 0 {
			bands = append(bands, band)
		}
	}
	if band := t.unsolvable; band.Total > 0 {
		band.Min, band.Max = -1, -1
		bands = append(bands, band)
	}
	return bands
}

// Asked returns the number of cases. A record that cannot be read is one that did not pass.
func (t *Tally) Asked() int { return t.Total + t.BadRecords }

// Perfect reports whether there were cases and all of them passed.
func (t *Tally) Perfect() bool { return t.OK() && t.BadRecords+t.Unscored == 0 }

// Score returns the share of some points that the cases earn.
func (t *Tally) Score(points float64) float64 {
	return points * (float64(t.Passed) / float64(max(t.Asked(), 1)))
}
