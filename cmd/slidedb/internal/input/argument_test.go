package input

import (
	"errors"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

func TestArgumentsThatAreSomethingElseThanABoard(t *testing.T) {
	for arguments, want := range map[string]error{
		"283164705 123804765": board.ErrMayBePair, "boards.txt": ErrFileName, "ULDR": errMoves, "R2 D L": errMoves, "oops": nil, "1 2 2 0": nil,
	} {
		if got := new(Source).mistaken(strings.Fields(arguments)); !errors.Is(got, want) {
			t.Errorf("%q gave %v, want %v", arguments, got, want)
		}
	}
}
