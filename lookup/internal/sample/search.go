package sample

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/slidedb/slidedb/perm/board"
)

// A Reach says how far from the goal a search can draw boards.
type Reach struct {
	Optimal  bool // whether even the hardest board can be solved optimally
	Easy     int  // as far as boards are quick to draw
	Max      int  // as far as they can be drawn at all
	Diameter int  // for a goal with the blank in a corner, or 0 if it is unknown
}

// A Search draws boards by distance where there is no complete table. It lists the boards near
// the goal, and finds those further off by walking at random and solving.
type Search struct {
	Goal   board.Board
	Metric board.Metric
	Reach  Reach
	// Prove returns an optimal solution.
	Prove func(context.Context, board.Board) (board.Moves, error)
}

const (
	maxBySearch = 1_000_000 // boards in a sample
	// Boards are listed as far as the first distance that has plenty: at least minLayer, and
	// layerFactor for each that is asked for. Beyond it, walks seldom meet.
	minLayer, layerFactor = 4000, 4
	// A search at one distance ends after spareTries, and triesPerBoard for each board found.
	spareTries, triesPerBoard = 100, 20
)

// Draw spreads the boards evenly over the distances: nearest first if the sample is Even, and
// otherwise shuffled.
func (s Search) Draw(ctx context.Context, o Options) ([]board.Board, error) {
	if o.Distance == nil {
		o.Distance = &Span{0, s.Reach.Easy}
	}
	if err := s.checkReach(*o.Distance); err != nil {
		return nil, err
	}
	if err := o.checkLimit(scaled(maxBySearch, s.Goal.Size())); err != nil {
		return nil, err
	}
	const listedPerBoard = layerFactor + 2 // in the last layer, and in those before it
	if err := checkMemory(listedPerBoard*o.Count, s.Goal.Size()); err != nil {
		return nil, err
	}
	last := min(o.Distance.Max, s.Reach.Max)
	layers, err := s.layers(ctx, last, o)
	if err != nil {
		return nil, err
	}
	histogram := make([]uint64, max(last+1, 0))
	for distance := range histogram {
		if distance < len(layers) {
			histogram[distance] = uint64(len(layers[distance]))
		} else if !o.BlankHome || s.Metric == board.MultiTile || distance%2 == 0 {
			histogram[distance] = math.MaxUint64
		}
	}
	var boards []board.Board
	for distance, count := range deal(o.Count, histogram, *o.Distance) {
		if distance < len(layers) {
			for _, i := range draw(o.Seed, count, histogram[distance]) {
				boards = append(boards, layers[distance][i])
			}
		} else if boards, err = s.appendFound(ctx, boards, distance, count, o); err != nil {
			return nil, err
		}
	}
	if !o.Even {
		shuffle(newDice(o.Seed, 0), boards)
	}
	return boards, o.checkPopulation(uint64(len(boards)))
}

func (s Search) checkReach(wanted Span) error {
	if wanted.Min <= s.Reach.Max {
		return nil
	}
	size := s.Goal.Size()
	err := fmt.Errorf("distance %v is out of reach: on %v, boards can be drawn at 0..%d", wanted, size, s.Reach.Max)
	corners := []int{0, size.Columns() - 1, size.Cells() - size.Columns(), size.Cells() - 1}
	if s.Reach.Diameter > 0 && slices.Contains(corners, s.Goal.Blank()) {
		return fmt.Errorf("%w, and none is further than %d", err, s.Reach.Diameter)
	}
	return err
}

// layers lists the allowed boards at each distance up to the last, or to the first that has plenty.
func (s Search) layers(ctx context.Context, last int, o Options) ([][]board.Board, error) {
	plenty := max(layerFactor*o.Count, scaled(minLayer, s.Goal.Size()))
	maxLayer := scaled(layerFactor*maxBySearch, s.Goal.Size())
	var layers [][]board.Board
	layer, seen := []board.Board{s.Goal}, map[board.Board]bool{s.Goal: true}
	for {
		allowed := slices.DeleteFunc(slices.Clone(layer), func(b board.Board) bool { return !o.allows(b, s.Goal) })
		layers = append(layers, allowed)
		if len(layers) > last || len(allowed) >= plenty || len(layer) >= maxLayer {
			return layers, nil
		}
		var next []board.Board
		for _, b := range layer {
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
			for _, after := range s.neighbours(b) {
				if !seen[after] {
					seen[after] = true
					next = append(next, after)
				}
			}
		}
		layer = next
	}
}

// appendFound appends distinct boards at a distance, finding them on all cores.
func (s Search) appendFound(ctx context.Context, boards []board.Board, distance, count int, o Options) ([]board.Board, error) {
	const batchLen = 64
	found := map[board.Board]bool{}
	for tried, excluded := 0, 0; len(found) < count; {
		if tried > spareTries+triesPerBoard*(len(found)+min(excluded, len(o.Exclude))) {
			return nil, fmt.Errorf("cannot draw %d: only %d boards at distance %d could be found", o.Count, len(found), distance)
		}
		batch := make([]board.Board, min(count-len(found), batchLen))
		group, running := errgroup.WithContext(ctx)
		group.SetLimit(runtime.GOMAXPROCS(0))
		for i := range batch {
			dice := newDice(o.Seed, uint64(tried+i)<<8|uint64(distance))
			group.Go(func() (err error) {
				batch[i], err = s.find(running, dice, distance, o.BlankHome)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		tried += len(batch)
		for _, b := range batch {
			if o.Exclude[b] {
				excluded++
			} else if !b.IsZero() && !found[b] {
				found[b] = true
				boards = append(boards, b)
			}
		}
		if o.Progress != nil {
			o.Progress(uint64(len(boards)), uint64(o.Count))
		}
	}
	return boards, nil
}
