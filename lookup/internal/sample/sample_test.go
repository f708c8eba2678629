package sample

import (
	"errors"
	"math"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/perm/board"
)

func TestASampleThatCannotFitIsRefused(t *testing.T) {
	size, err := board.NewSize(128, 128)
	if err != nil {
		t.Fatal(err)
	}
	if few, many := checkMemory(200, size), checkMemory(math.MaxInt32, size); few != nil || !errors.Is(many, memory.ErrShort) {
		t.Errorf("a few boards give %v, and billions %v", few, many)
	}
}
