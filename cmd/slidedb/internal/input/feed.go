package input

import (
	"context"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/terminal"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An Item is a board with the Solver to ask about it, or a bad record.
type Item struct {
	Board    board.Board
	Solver   *lookup.Solver // of the record's goal and metric
	Notation board.Notation // of its moves, whether they are read or written

	GoalStated bool           // by the record or by the user, and so not just the default
	stated     record.Meaning // what the record itself gave

	Kept record.Kept // a value for each name in the Feed's Keep, in a bad record too

	File string // as messages name it
	Line int
	Err  error
}

// A Feed is where the boards of a run come from.
type Feed struct {
	// Each visits every item, which holds until visit returns. It calls beforeWait, unless that
	// is nil, before it waits for input.
	Each     func(ctx context.Context, beforeWait func(), visit func(*Item) error) error
	Keep     []string       // the fields that each item keeps
	Forced   record.Meaning // the columns that a table must have, whatever its records need
	Screen   *terminal.Screen
	Describe func(error) string // puts a fault into words

	onStall *func() // where a Preview asks to be told that the input has stalled; nil if it cannot
}

// Report tells the user of a bad record.
func (f Feed) Report(it Item) {
	f.Screen.Warn("%s:%d: %s", record.Printable(it.File), it.Line, f.Describe(it.Err))
}
