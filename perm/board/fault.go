package board

import (
	"github.com/slidedb/slidedb/perm/internal/records"
	"github.com/slidedb/slidedb/perm/internal/spelling"
)

// The causes of errors and notices that a caller may want to add advice to.
var (
	// ErrNeedSize is wrapped by the error for cells that fit more than one size: a list of 6
	// or 12 with no rows, or a grid whose first row has been read as a board.
	ErrNeedSize = spelling.ErrNeedSize
	// ErrNeedField is wrapped where the names of a record's fields leave open which holds the
	// board or the goal. A Reader's BoardField and GoalField settle it.
	ErrNeedField = records.ErrNeedField
	// ErrMayBePair is wrapped where two boards may be a start and its goal. See a Reader's Pairs.
	ErrMayBePair = records.ErrMayBePair
	// ErrOddBlank is wrapped by the notice that an unusual word or sign is read as the blank.
	ErrOddBlank = records.ErrOddBlank
)

// tileFault says what keeps tiles from being those of a board of that size.
func tileFault(size Size, tiles []int) error { return spelling.TileFault(size.plain(), tiles) }

func quote(text string) string { return spelling.Quote(text) }
