// Package validate grades other people's answers, solvers and heuristics against
// a table or a [lookup.Solver], and audits a game's shuffle.
//
// A [Grader] replays an answer by the rules; it never compares it with a stored
// solution, so every optimal solution is correct. A [Summary] adds up results and
// looks for one cause behind the failures. An [Auditor] checks a heuristic's values.
// [Grader.Solver] and [Heuristic] do either job for a Go function in one call.
// [Shuffle] tells whether boards were drawn fairly.
package validate

import (
	"strings"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/lookup/validate/internal/statement"
	"github.com/slidedb/slidedb/perm/board"
)

// A Verdict is what a Grader makes of an answer.
type Verdict string

// The verdicts.
const (
	Correct          Verdict = "correct"           // an optimal solution, the right count, or a rightful "unsolvable"
	Suboptimal       Verdict = "suboptimal"        // too many moves, or a count that is too high
	IllegalMove      Verdict = "illegal-move"      // a step that the rules do not allow
	WrongEnd         Verdict = "wrong-end"         // legal moves that do not end at the goal
	WrongDistance    Verdict = "wrong-distance"    // a count that no path can have
	WrongSolvability Verdict = "wrong-solvability" // solves the unsolvable, or the reverse
	Unproved         Verdict = "unproved"          // as good as the best known, where the optimum is not; a path passes
	Unreadable       Verdict = "unreadable"        // no answer found, or one in doubt
	Timeout          Verdict = "timeout"           // the solver ran too long
	Crash            Verdict = "crash"             // the solver failed
)

// Verdicts lists the verdicts in the order above.
func Verdicts() []Verdict {
	return []Verdict{Correct, Suboptimal, IllegalMove, WrongEnd, WrongDistance, WrongSolvability, Unproved, Unreadable, Timeout, Crash}
}

// A Reason says why an answer is Unreadable, for a program that gives advice.
type Reason string

// The reasons.
const (
	NoAnswer      Reason = "no-answer"      // it states nothing
	NoMatch       Reason = "no-match"       // nothing in it matches the Grader's Pattern
	OtherNotation Reason = "other-notation" // tiles where directions are due, or the reverse
	InDoubt       Reason = "in-doubt"       // what should be the answer cannot be read
	Conflict      Reason = "conflict"       // its statements cannot all be true
	NoMoves       Reason = "no-moves"       // a bare count, where moves are required
)

// A Result is the grade of one answer.
type Result struct {
	Board, Goal board.Board
	Metric      board.Metric // in which all here is counted
	Answer      string       // as it was given
	Verdict     Verdict
	Passed      bool
	Distance    int    // the optimum, or -1 if the board is unsolvable or the optimum is not proved
	LowerBound  int    // no solution is shorter; Distance if that is proved, and -1 if the board is unsolvable
	UpperBound  int    // the length of the Solver's own solution, or -1 if the board is unsolvable
	Length      int    // the answer's number of moves, or -1 if it has none
	Step        int    // the illegal move, counted from 1, or 0
	Wasted      int    // the first legal move that led away from the goal, counted from 1, or 0
	Detail      string // why it is not correct, in words
	Reason      Reason // why it is Unreadable, unless it came from Fail

	End       board.Board // the board that the legal moves reached, or the zero Board if there is no path
	Remaining int         // the distance of End, or -1 if it has none or that is not proved

	// For hints:
	said    string // the part of Answer that was read
	rules   statement.Rules
	reading statement.Answer
	solver  *lookup.Solver
}

// HasAnswer reports whether the text held an answer that was not empty, and was more
// than the puzzle printed back.
func (r Result) HasAnswer() bool { return r.hasAnswer() }

func (r *Result) hasAnswer() bool {
	return r.reading.Exists() && !r.reading.Idle && strings.TrimSpace(r.said) != ""
}

// IsCount reports whether the answer was a bare count, with no moves to replay.
func (r Result) IsCount() bool { return r.reading.Form == statement.Count }

// Searched reports whether the board's distance took a search, there being no complete table of its size.
func (r Result) Searched() bool { return r.solver != nil && !r.solver.Traits().Complete }

// Solvable reports whether the board can reach the goal. If it can and Distance is -1, the
// optimum is only known to lie between LowerBound and UpperBound.
func (r Result) Solvable() bool { return r.Distance >= 0 || r.LowerBound > 0 }

// A Hint names a likely cause of a run's failures, and what to try.
type Hint struct {
	// Code is tile-notation, other-goal, column-major, row-wrap, other-metric,
	// counts-blank or pairwise-conflicts; or one of those that ShuffleAudit lists.
	Code string `json:"code"`
	Text string `json:"text"`
}
