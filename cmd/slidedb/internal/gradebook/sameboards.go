package gradebook

import (
	"errors"
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/cmd/slidedb/internal/grading"
)

// ErrUnequal is wrapped by the error for names whose scores could not be compared.
var ErrUnequal = errors.New("scores would not be of the same boards")

// A Roll checks that every name answers the same boards, each once. The zero Roll is ready.
type Roll struct {
	puzzles  []grading.Puzzle
	numbers  map[grading.Puzzle]int32
	answered map[string][]int32 // by each name
}

// Add notes a case.
func (r *Roll) Add(c *grading.Case) {
	if c.Err != nil {
		return
	}
	if r.numbers == nil {
		r.numbers, r.answered = map[grading.Puzzle]int32{}, map[string][]int32{}
	}
	number, known := r.numbers[c.Puzzle()]
	if !known {
		number = int32(len(r.puzzles))
		r.numbers[c.Puzzle()], r.puzzles = number, append(r.puzzles, c.Puzzle())
	}
	r.answered[c.Owner] = append(r.answered[c.Owner], number)
}

// Check fails if someone answers a board twice, or leaves out one that another answers. A bad
// record may stand for any board, since it fails.
func (r *Roll) Check(b *Book) error {
	for _, e := range b.Entries {
		own := r.answered[e.owner]
		slices.Sort(own)
		for i := 1; i < len(own); i++ {
			if own[i] == own[i-1] {
				return fmt.Errorf("%q answers %s more than once, so the %w", e.Name, r.describe(own[i]), ErrUnequal)
			}
		}
		if len(own) == 0 || len(own)+e.BadRecords >= len(r.puzzles) {
			continue
		}
		lacking := 0
		for lacking < len(own) && int(own[lacking]) == lacking {
			lacking++
		}
		return fmt.Errorf("%q has no answer for %s, which another name has, so the %w", e.Name, r.describe(int32(lacking)), ErrUnequal)
	}
	return nil
}

// describe names a board, with its goal and metric if the board alone does not tell it from another.
func (r *Roll) describe(number int32) string {
	p := r.puzzles[number]
	if slices.ContainsFunc(r.puzzles, func(other grading.Puzzle) bool { return other.Board == p.Board && other != p }) {
		return fmt.Sprintf("%s (to %s in %v moves)", grading.Brief(p.Board), grading.Brief(p.Goal), p.Metric)
	}
	return grading.Brief(p.Board)
}
