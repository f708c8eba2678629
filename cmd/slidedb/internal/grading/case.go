// Package grading turns a file of answers, or the runs of a program, into graded cases, and
// adds them up. What an answer is worth is for package validate to say; what a time-out or
// a missing field is worth is decided here.
package grading

import (
	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/runner"
	"github.com/slidedb/slidedb/lookup/validate"
	"github.com/slidedb/slidedb/perm/board"
)

// A Trial is a board to be answered, or a bad record in the place of one.
type Trial struct {
	input.Item
	ID     string
	Number int // among the records of its file, or the boards of a run, from 1

	// Columns are those that a table of the whole run needs, beyond what this trial does.
	Columns record.Meaning
}

// A Puzzle is what makes two trials the same one.
type Puzzle struct {
	Board, Goal board.Board
	Metric      board.Metric
}

// Puzzle returns that of a trial that is no bad record.
func (t *Trial) Puzzle() Puzzle { return Puzzle{t.Board, t.Solver.Goal(), t.Solver.Metric()} }

// A Case is a trial with its grade, which is zero for a bad record.
type Case struct {
	Trial
	Result   validate.Result
	Notation board.Notation // in which it was read

	Path  string // of the file of answers, or of the submission
	Owner string // whose answer it is, in a gradebook
	Run   *Run   // nil for an answer from a file

	// IsLatest says that the next case may be a while coming, so this one should be shown now.
	IsLatest bool

	known *known // nil if a table answers
}

// A Run is what a program did with a board, and what can be seen of why.
type Run struct {
	runner.Outcome
	Program *runner.Program
	Batch   bool

	AnswerOnStderr bool // where stdout has none
	Lingered       bool // it printed an answer, and then timed out
	Untried        bool // the board shares the verdict of an earlier one

	// StoppedAt is, in a batch that has ended early, the first board with no answer.
	StoppedAt *Trial
}

func (t Trial) task() runner.Task { return runner.Task{Board: t.Board, Goal: t.Solver.Goal()} }

// Brief returns a board for a sentence: as it is printed, unless that would fill a screen.
func Brief(b board.Board) string {
	if IsLarge(b) {
		return "a " + b.Size().String() + " board"
	}
	return b.String()
}

// IsLarge reports whether a board is too large to be shown in a report.
func IsLarge(b board.Board) bool { return b.Size().Cells() > 100 }
