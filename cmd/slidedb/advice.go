package main

import (
	"errors"
	"strings"

	"github.com/slidedb/slidedb/cmd/internal/record"
	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/cmd/slidedb/internal/input"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// describe returns an error as one line, with the flag or command that mends it. Errors
// from the packages carry only their causes.
func describe(err error) string {
	message := record.Printable(strings.Join(strings.Fields(err.Error()), " "))
	switch {
	case errors.Is(err, board.ErrNeedSize):
		return message + " with --size"
	case errors.Is(err, board.ErrNeedField):
		return message + " with --board-column or --goal-column"
	case errors.Is(err, board.ErrMayBePair):
		return message + ": if so, add --pairs"
	case errors.Is(err, input.ErrFileName):
		return message + ": read it with -i " + strings.TrimSuffix(message, " "+input.ErrFileName.Error())
	case errors.Is(err, input.ErrNoColumn):
		return message + "; name the column in --keep, or use --format jsonl"
	case errors.Is(err, lookup.ErrCache):
		return message + "; make a file with slidedb generate, and pass it with --db"
	case errors.Is(err, lookup.ErrCorrupt), errors.Is(err, lookup.ErrGoal):
		return message + "; make a new file with slidedb generate"
	case errors.Is(err, lookup.ErrGiveUp):
		return message + "; let it run longer"
	case errors.Is(err, lookup.ErrUnproved):
		return message + "; raise --effort, or let --optimal run to its end, with no --give-up"
	case errors.Is(err, record.ErrSteps):
		return message + "; leave out --steps"
	case errors.Is(err, search.ErrLimit):
		return message + "; raise --max-nodes"
	}
	return message + validateAdvice(err)
}
