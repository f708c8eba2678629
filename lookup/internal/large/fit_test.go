package large

import (
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

func TestFitWritesAWholeModel(t *testing.T) {
	var lengths []float64
	fit := Fit{Metric: board.MultiTile, Rounds: 2, Equations: 1}
	fit.Played = func(_ int, length float64) { lengths = append(lengths, length) }
	file := string(must(fit.Run()))
	if len(file) != len(squareFile) || len(lengths) != 2 {
		t.Fatalf("%d bytes after the rounds %v, want %d", len(file), lengths, len(squareFile))
	}
	stored := storedModel{file: &file}
	if fitted := stored.tables().model; *fitted == *newFitter(fit.Metric).model() || fitted[stepTerm] <= 0 {
		t.Errorf("the weights did not move, or a step weighs %d", fitted[stepTerm])
	}
}
