package api

import (
	"context"
	"errors"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slidedb/slidedb/cmd/internal/tables"
	"github.com/slidedb/slidedb/lookup"
)

// A Kind says why a call failed. The packages name their errors after it.
type Kind string

// The kinds.
const (
	BadInput   Kind = "BadInput"   // a value is wrong, or asks for what cannot be had
	Unsolvable Kind = "Unsolvable" // the board cannot reach the goal
	Unproved   Kind = "Unproved"   // the reply needs an optimum that the effort did not prove
	Timeout    Kind = "Timeout"    // the call ran out of time, or was cancelled
	Internal   Kind = "Internal"   // a table is damaged or cannot be read
)

// An Error is the failure of a call.
type Error struct {
	Kind    Kind
	Message string // a whole sentence, which names no flag
	cause   error
}

func (e *Error) Error() string { return e.Message }

func (e *Error) Unwrap() error { return e.cause }

// ErrorOf returns an error of this package, or of the packages below it, as an *Error.
func ErrorOf(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return newError(kindOf(err), err)
}

func newError(kind Kind, cause error) *Error {
	return &Error{Kind: kind, Message: sentence(cause.Error()), cause: cause}
}

func kindOf(err error) Kind {
	switch {
	case errors.Is(err, lookup.ErrUnsolvable):
		return Unsolvable
	case errors.Is(err, lookup.ErrUnproved):
		return Unproved
	case errors.Is(err, context.Canceled), errors.Is(err, context.DeadlineExceeded):
		return Timeout
	case tables.EndsRun(err), errors.Is(err, fs.ErrClosed):
		return Internal
	}
	return BadInput
}

// sentence gives the text of a Go error a capital and a full stop.
func sentence(text string) string {
	first, width := utf8.DecodeRuneInString(text)
	text = string(unicode.ToUpper(first)) + text[width:]
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}
