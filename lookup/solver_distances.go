package lookup

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/perm/board"
)

// With no complete table, the boards near the goal are listed, and those further off are
// found by walking at random and solving. Users keep seeds, so this relies only on what
// cannot change: distances, and up to 16 cells the first optimal solution.

// maxBySearch is the most boards, of up to 16 cells, that can be drawn by distance.
const maxBySearch = 1_000_000

// A reach says how far from the goal boards can be drawn.
type reach struct {
	easy, most int
	diameter   int // for a goal with the blank in a corner, or 0
}

// reachOf has the diameter of 4x4 from Korf and Schultze (2005).
func reachOf(size board.Size) reach {
	switch short := min(size.Rows(), size.Columns()); {
	case size.Cells() > limits.Patterns:
		return reach{30, 40, 0}
	case size.Cells() <= limits.Table && short == 2:
		return reach{55, 64, 80}
	case size.Cells() <= limits.Table:
		return reach{40, 45, 53}
	case short == 4:
		return reach{55, 70, 80}
	case short == 3:
		return reach{55, 70, 0}
	}
	return reach{55, 85, 0}
}

// spreadBySearch is Spread where there is no complete table.
func (s *Solver) spreadBySearch(ctx context.Context, options SampleOptions) ([]board.Board, error) {
	size, wanted, reach := s.goal.Size(), *options.Distance, reachOf(s.goal.Size())
	if wanted.Min > reach.most {
		err := fmt.Errorf("distance %v is out of reach: on %v, boards can be drawn at 0..%d", wanted, size, reach.most)
		corners := []int{0, size.Columns() - 1, size.Cells() - size.Columns(), size.Cells() - 1}
		if reach.diameter > 0 && slices.Contains(corners, s.goal.Blank()) {
			err = fmt.Errorf("%w, and none is further than %d", err, reach.diameter)
		}
		return nil, err
	}
	if err := options.checkCount(math.MaxUint64, s.sampleLimit(maxBySearch)); err != nil {
		return nil, err
	}
	last := min(wanted.end(), reach.most)
	// Walks are left to find boards only where those are plentiful.
	layers, err := s.layers(ctx, last, max(4*options.Count, s.sampleLimit(4000)))
	if err != nil {
		return nil, err
	}
	histogram := slices.Repeat([]uint64{math.MaxUint64}, max(last+1, 0))
	for d := range min(len(layers), len(histogram)) {
		histogram[d] = uint64(len(layers[d]))
	}
	var boards []board.Board
	for d, count := range deal(options.Count, histogram, &wanted) {
		if d >= len(layers) {
			if boards, err = s.findAt(ctx, boards, d, count, options); err != nil {
				return nil, err
			}
			continue
		}
		for _, i := range draw(options.Seed, count, histogram[d]) {
			boards = append(boards, layers[d][i])
		}
	}
	return boards, nil
}

// layers lists the boards at each distance up to the last, or to the first that has enough.
func (s *Solver) layers(ctx context.Context, last, enough int) ([][]board.Board, error) {
	layers, seen := [][]board.Board{{s.goal}}, map[board.Board]bool{s.goal: true}
	for d := 0; d < last && len(layers[d]) < enough; d++ {
		var next []board.Board
		for _, b := range layers[d] {
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			for _, after := range b.Neighbours() {
				if !seen[after] {
					seen[after], next = true, append(next, after)
				}
			}
		}
		layers = append(layers, next)
	}
	return layers, nil
}

// findAt appends distinct boards at a distance, finding them on all cores.
func (s *Solver) findAt(ctx context.Context, boards []board.Board, distance, count int, options SampleOptions) ([]board.Board, error) {
	exact, err := s.WithEffort(Optimal)
	if err != nil {
		return nil, err
	}
	found := map[board.Board]bool{}
	for tried := 0; len(found) < count; {
		if tried > 100+20*len(found) {
			return nil, fmt.Errorf("cannot draw %d: only %d boards at distance %d could be found", options.Count, len(found), distance)
		}
		batch := make([]board.Board, min(count-len(found), 64))
		group, running := errgroup.WithContext(ctx)
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := range batch {
			dice := newDice(options.Seed, uint64(tried+i)<<8|uint64(distance))
			group.Go(func() (err error) {
				batch[i], err = exact.findOne(running, dice, distance)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		for _, b := range batch {
			if tried++; !b.IsZero() && !found[b] {
				found[b], boards = true, append(boards, b)
			}
		}
		if options.Progress != nil {
			options.Progress(uint64(len(boards)), uint64(options.Count))
		}
	}
	return boards, nil
}

// findOne returns a board at a distance, or the zero Board if it has no luck.
func (s *Solver) findOne(ctx context.Context, dice dice, distance int) (board.Board, error) {
	if s.goal.Size().Cells() > limits.Patterns {
		// A harder board could be out of reach, so no walk is long enough to overshoot.
		for b, at := s.goal, 0; ; {
			b = walk(dice, b, distance-at)
			proved, err := s.Distance(ctx, b)
			if at = proved.Min; err != nil || at == distance {
				return b, err
			}
		}
	}
	// Any harder board has one at this distance on its way home. After a walk from the goal
	// come ever shorter ones from the goal turned half round, which is among the hardest.
	tiles := s.goal.Tiles()
	slices.Reverse(tiles)
	far, _ := board.New(s.goal.Size(), tiles...)
	if !s.puzzle.Solvable(far) {
		far = twin(far)
	}
	b := walk(dice, s.goal, 3*distance+int(dice.below(2)))
	for steps := 300; steps > 4; steps -= steps/6 + 1 {
		answer, err := s.Solve(ctx, b)
		if err != nil || answer.Length >= distance {
			b, _ = answer.Moves[:max(answer.Length-distance, 0)].Play(b)
			return b, err
		}
		b = walk(dice, far, steps)
	}
	return board.Board{}, nil
}

// walk makes random moves, none of which undoes the one before.
func walk(dice dice, b board.Board, steps int) board.Board {
	c := b.Cursor()
	for last := (board.Move{}); steps > 0; {
		if m := udlr[dice.below(4)]; m != last.Opposite() && c.Move(m) {
			last, steps = m, steps-1
		}
	}
	return c.Board()
}
