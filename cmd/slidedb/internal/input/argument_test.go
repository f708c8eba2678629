package input

import (
	"errors"
	"strings"
	"testing"
)

func TestArgumentsThatAreSomethingElseThanABoard(t *testing.T) {
	for arguments, want := range map[string]error{"boards.txt": ErrFileName, "ULDR": errMoves, "R2 D L": errMoves, "oops": nil, "1 2 2 0": nil} {
		if got := mistaken(strings.Fields(arguments)); !errors.Is(got, want) {
			t.Errorf("%q gave %v, want %v", arguments, got, want)
		}
	}
}
