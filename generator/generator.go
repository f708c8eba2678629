// Package generator builds tables, by breadth-first search backwards from the goal.
//
// The search keeps two bitmaps over the dense index: the boards seen, and the
// frontier. For each level, every block of the table works out which of its boards
// are one move from the frontier (see gather.go) and keeps the unseen ones.
//
// Each block writes only its own bits of the next frontier, so workers need no
// locks, and the result does not depend on their number. A single-tile move always
// takes the blank to the other colour of a checkerboard: a level then touches only
// the blocks of one colour, and the next frontier fits in the bitmap of this one.
package generator

import (
	"context"
	"encoding/binary"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
)

// Generate returns the table of a goal in a metric. Where several moves are best, an
// entry has the first in the order of dense.Direction. It uses every core and 1.25
// bytes for each solvable board, which is 300 MB for 12 cells, or a tenth more in
// multi-tile moves. Past 12 cells it fails with board.ErrTooLarge.
//
// Progress, if not nil, is told of the boards reached after each level.
func Generate(ctx context.Context, goal board.Board, metric board.Metric, progress func(done, total uint64)) (*store.Table, error) {
	table, err := store.NewBuilder(goal, metric)
	if err != nil {
		return nil, err
	}
	s := newSearch(dense.NewFrame(goal).Layout(), metric, table)
	total := s.layout.Len()
	for distance, reached := 1, uint64(1); reached < total; distance++ {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		reached += s.level(distance)
		if progress != nil {
			progress(reached, total)
		}
	}
	return s.table.Table(), nil
}

type search struct {
	layout        *dense.Layout
	metric        board.Metric
	table         *store.Builder
	blockLen      int // in boards
	blockBytes    int // of bitmap, rounded up to whole words
	blocksPerCell int
	moves         [][dense.Directions][]move // by cell, the shortest first

	seen, frontier, next boards
}

// boards is a set of indexes.
type boards struct {
	bits   []byte
	counts []int32 // by block; where it is 0 a frontier's bits may be stale
}

func newSearch(l *dense.Layout, metric board.Metric, table *store.Builder) *search {
	s := &search{layout: l, metric: metric, table: table, blockLen: store.BlockLen(l)}
	s.blockBytes, s.blocksPerCell = (s.blockLen+63)/64*8, int(l.PerCell())/s.blockLen
	s.planMoves()

	blocks, first := s.blocksPerCell*l.Size().Cells(), int(l.Goal())/s.blockLen
	goalAlone := func() boards {
		set := boards{make([]byte, blocks*s.blockBytes), make([]int32, blocks)}
		s.bitmap(&set, first)[0], set.counts[first] = 1, 1 // the goal is the first board of its cell
		return set
	}
	s.seen, s.frontier = goalAlone(), goalAlone()
	s.next = s.frontier
	if metric != board.SingleTile {
		s.next = goalAlone()
	}
	return s
}

func (s *search) bitmap(set *boards, block int) []byte {
	return set.bits[block*s.blockBytes:][:s.blockBytes]
}

// level finds the boards at a distance, and returns how many there are.
func (s *search) level(distance int) uint64 {
	// Workers claim the same few blocks in every cell together. Most moves keep a
	// block's place in its cell, so the frontier that they share is still in cache.
	const claim = 8
	var next, found atomic.Int64
	work := func() {
		var near neighbours
		count := 0
		for first := int(next.Add(claim)) - claim; first < s.blocksPerCell; first = int(next.Add(claim)) - claim {
			for cell := range s.moves {
				if s.metric == board.SingleTile && s.layout.Colour(cell) != distance%2 {
					continue
				}
				for i := first; i < min(first+claim, s.blocksPerCell); i++ {
					count += s.advance(cell, cell*s.blocksPerCell+i, distance, &near)
				}
			}
		}
		found.Add(int64(count))
	}
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), (s.blocksPerCell+claim-1)/claim) - 1 {
		workers.Go(work)
	}
	work()
	workers.Wait()
	s.frontier, s.next = s.next, s.frontier
	return uint64(found.Load())
}

// advance records the boards of one block that are at this distance, makes them
// its next frontier, and returns how many there are.
func (s *search) advance(cell, block, distance int, near *neighbours) int {
	s.next.counts[block] = 0
	if int(s.seen.counts[block]) == s.blockLen || !s.gather(cell, block, near) {
		return 0
	}
	seen, frontier, count := s.bitmap(&s.seen, block), s.bitmap(&s.next, block), 0
	for at := 0; at+8 <= len(seen); at += 8 {
		before := binary.LittleEndian.Uint64(seen[at:])
		up := near.word(dense.Up, at) &^ before
		down := near.word(dense.Down, at) &^ (before | up)
		left := near.word(dense.Left, at) &^ (before | up | down)
		right := near.word(dense.Right, at) &^ (before | up | down | left)
		fresh := up | down | left | right
		binary.LittleEndian.PutUint64(frontier[at:], fresh)
		if fresh != 0 {
			binary.LittleEndian.PutUint64(seen[at:], before|fresh)
			s.table.Set(block, at/8, distance, &[dense.Directions]uint64{up, down, left, right})
			count += bits.OnesCount64(fresh)
		}
	}
	s.seen.counts[block] += int32(count)
	s.next.counts[block] = int32(count)
	return count
}
