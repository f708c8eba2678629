package record

import (
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A Row is the grade of one answer.
type Row struct {
	ID        string           `json:"id"`
	Board     board.Board      `json:"board"`
	Verdict   validate.Verdict `json:"verdict"`
	Distance  *int             `json:"distance"`
	Length    *int             `json:"length"`
	Step      *int             `json:"step"`
	Detail    string           `json:"detail"`
	Goal      board.Board      `json:"goal"`
	Wasted    *int             `json:"wasted"`
	Passed    bool             `json:"passed"`
	End       *board.Board     `json:"end"`       // that the legal moves reached
	Remaining *int             `json:"remaining"` // its distance
	*Bound
	Metric   board.Metric   `json:"metric,omitzero"`
	Notation board.Notation `json:"notation,omitzero"`
	File     string         `json:"file,omitempty"` // where there are several
	*Evidence
}

// RowFields returns the names of the fields that a row of a file of answers may have, for KeptNames.
// The user's own id may take the place of the row's.
func RowFields(keepsID bool) []string {
	names := []string{"board", "verdict", "distance", "length", "step", "detail", "wasted", "passed", "end", "remaining", "lower_bound", "file", "error", "line"}
	if keepsID {
		return names
	}
	return append(names, "id")
}

// A Bound is what a row adds where no complete table gives the distance. It is nil for an unsolvable board.
type Bound struct {
	LowerBound *int `json:"lower_bound"`
}

// Evidence is what a row adds for a program's run. The texts are cut short.
type Evidence struct {
	Answer  string  `json:"answer"`
	Stderr  string  `json:"stderr"`
	Seconds float64 `json:"seconds"`
}

// NewRow returns the row of a result.
func NewRow(id string, r validate.Result) Row {
	row := Row{
		ID: id, Board: r.Board, Goal: r.Goal, Verdict: r.Verdict, Detail: r.Detail, Metric: r.Metric,
		Distance: atLeast(0, r.Distance), Length: atLeast(0, r.Length), Step: atLeast(1, r.Step), Wasted: atLeast(1, r.Wasted),
	}
	row.Passed, row.Remaining = r.Passed, atLeast(0, r.Remaining)
	if !r.End.Size().IsZero() {
		row.End = new(r.End)
	}
	if r.Searched() {
		row.Bound = &Bound{atLeast(0, r.LowerBound)}
	}
	return row
}

func atLeast(least, n int) *int {
	if n < least {
		return nil
	}
	return &n
}

// A Summary is the outcome of grading many answers.
type Summary struct {
	Total           int                      `json:"total"`
	Passed          int                      `json:"passed"`
	Verdicts        map[validate.Verdict]int `json:"verdicts"`
	SmallestFailure *Row                     `json:"smallest_failure"`
	Hints           []validate.Hint          `json:"hints"`
	Exhaustive      bool                     `json:"exhaustive"` // whether every board was asked for
	BadRecords      int                      `json:"bad_records"`
	Score           float64                  `json:"score"`
	Metric          board.Metric             `json:"metric,omitzero"`
	Advice          string                   `json:"advice,omitempty"` // the flags that may help
}

// A Grade is a row of a gradebook.
type Grade struct {
	Name            string                   `json:"name"`
	Score           float64                  `json:"score"`
	Passed          int                      `json:"passed"`
	Total           int                      `json:"total"` // with the bad records
	Verdicts        map[validate.Verdict]int `json:"verdicts"`
	Seconds         *float64                 `json:"seconds"` // nil if no program was run
	SmallestFailure *Row                     `json:"smallest_failure"`
	Hint            string                   `json:"hint"`
	BadRecords      int                      `json:"bad_records"`
}
