package lookup

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
)

// Improve is Solve for a board with a known solution. The answer is never longer than that, and
// is the known one unless a shorter is found. So a game that asks again after each move of an
// answer, with the rest of it, is sure to arrive. It fails if the moves do not solve the board.
func (s *Solver) Improve(ctx context.Context, b board.Board, known board.Moves) (Answer, error) {
	end, played := known.Play(b)
	switch {
	case b.Size() != s.goal.Size():
		return s.Solve(ctx, b) // which names the sizes
	case played < len(known):
		return Answer{}, fmt.Errorf("the known moves do not solve the board: move %d leaves it", played+1)
	case end != s.goal:
		return Answer{}, errors.New("the known moves do not solve the board: they end elsewhere than at the goal")
	}
	answer, err := s.Solve(ctx, b)
	if err != nil {
		return answer, err
	}
	known = withoutLoops(b, known)
	if length := s.metric.Length(known); length <= answer.Length {
		answer.Moves, answer.Length = known, length
	}
	return answer, nil
}

// withoutLoops returns a copy of some moves that leaves out every stretch that comes back to a board.
func withoutLoops(start board.Board, moves board.Moves) board.Moves {
	// A board goes by a sum of hashes of its tiles in their cells, since a large one is slow to copy.
	hash := func(tile, cell int) uint64 {
		h := (uint64(tile)<<32 | uint64(cell)) * 0x9E3779B97F4A7C15
		h = (h ^ h>>32) * 0xD6E8FEB86659FD93
		return h ^ h>>32
	}
	kept := make(board.Moves, 0, len(moves))
	sums, keptAt := []uint64{0}, map[uint64]int{0: 0} // after each number of kept moves, and the reverse
	cursor := start.Cursor()
	for _, m := range moves {
		hole := cursor.Blank()
		cursor.Move(m)
		tile := cursor.At(hole)
		sum := sums[len(kept)] + hash(tile, hole) - hash(tile, cursor.Blank())
		if before, ok := keptAt[sum]; ok {
			for _, dropped := range sums[before+1:] {
				delete(keptAt, dropped)
			}
			kept, sums = kept[:before], sums[:before+1]
			continue
		}
		kept, sums = append(kept, m), append(sums, sum)
		keptAt[sum] = len(kept)
	}
	if end, _ := kept.Play(start); end != cursor.Board() { // two boards had one sum
		return append(kept[:0], moves...)
	}
	return kept
}
