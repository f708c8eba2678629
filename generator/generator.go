// Package generator builds tables, by breadth-first search backwards from the goal.
//
// The search keeps two bitmaps over the dense index: the boards seen, and the
// frontier. For each level, every block of the table works out which of its boards
// are one move from the frontier (see gather.go) and keeps the unseen ones.
//
// A move always takes the blank to the other colour of a checkerboard. So a level
// reads only blocks of one colour and writes only blocks of the other, each its
// own: workers need no locks, and the result does not depend on their number.
package generator

import (
	"context"
	"encoding/binary"
	"errors"
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
)

// Generate returns the table of a goal. Where several moves are best, an entry has
// the first in the order of dense.Direction. It uses every core and 1.25 bytes for
// each solvable board, which is 300 MB for 12 cells.
//
// Progress, if not nil, is told of the boards reached after each level.
func Generate(ctx context.Context, goal board.Board, progress func(done, total uint64)) (*store.Table, error) {
	if goal.IsZero() {
		return nil, errors.New("the goal is the zero Board")
	}
	s := newSearch(goal)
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
	table         *store.Builder
	blockLen      int // in boards
	blockBytes    int // of bitmap, rounded up to whole words
	blocksPerCell int
	moves         [][dense.Directions]move // by cell

	seen     []byte
	frontier []byte // for each block, the boards found at the last level of its colour
	progress []blockProgress
}

type blockProgress struct{ seen, frontier int32 } // the bits set in each

func newSearch(goal board.Board) *search {
	l := dense.NewFrame(goal).Layout()
	s := &search{layout: l, table: store.NewBuilder(goal), blockLen: store.BlockLen(l)}
	s.blockBytes, s.blocksPerCell = (s.blockLen+63)/64*8, int(l.PerCell())/s.blockLen
	s.progress = make([]blockProgress, s.blocksPerCell*l.Size().Cells())
	s.seen, s.frontier = make([]byte, len(s.progress)*s.blockBytes), make([]byte, len(s.progress)*s.blockBytes)
	s.planMoves()

	first := int(l.Goal()) / s.blockLen // the goal is the first board of its cell
	s.bitmap(s.seen, first)[0], s.bitmap(s.frontier, first)[0], s.progress[first] = 1, 1, blockProgress{1, 1}
	return s
}

func (s *search) bitmap(all []byte, block int) []byte {
	return all[block*s.blockBytes:][:s.blockBytes]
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
				if s.layout.Colour(cell) != distance%2 {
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
	return uint64(found.Load())
}

// advance records the boards of one block that are at this distance, makes them
// its frontier, and returns how many there are.
func (s *search) advance(cell, block, distance int, near *neighbours) int {
	progress := &s.progress[block]
	if progress.frontier = 0; int(progress.seen) == s.blockLen || !s.gather(cell, block, near) {
		return 0
	}
	seen, frontier, count := s.bitmap(s.seen, block), s.bitmap(s.frontier, block), 0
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
	progress.seen, progress.frontier = progress.seen+int32(count), int32(count)
	return count
}
