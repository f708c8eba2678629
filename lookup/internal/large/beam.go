package large

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// A beam is a breadth-first search that keeps only the best few positions of
// each depth, as the leaves of its walker's tree.
type beam struct {
	walker
	builder *builder
	scorer  *scorer
	width   int
	seen    []uint32 // hashes of recent positions; a newer one replaces an older

	children, chosen []child
	keys, scratch    []int64 // each child's score, with tieBits of its hash below
	target           int     // the number of tasks to do
	arrived          int     // the best child that has done them, or -1
}

// A child is a position one move from a leaf.
type child struct {
	position
	parent int32
	blank  uint16
}

const (
	// tieBits break ties at random, so that no side of the tree is favoured.
	tieBits = 12
	// patience is the number of moves without a better score that means stuck.
	patience = 30
)

// newBeam returns a beam that works on g itself.
func newBeam(g *grid, st style) *beam {
	b := &beam{builder: newBuilder(g), width: st.width}
	b.scorer = newScorer(g, b.builder.tasks, st)
	b.walker = walker{grid: g, tiles: b.scorer.tiles, cells: b.scorer.cells}
	b.seen = make([]uint32, 4<<bits.Len(uint(st.width)))
	return b
}

// run does at least so many tasks. After each descent either the tiles are nearer
// to their homes or the builder places one more for good, so it always ends.
func (b *beam) run(ctx context.Context, tasks int) {
	b.target = tasks
	for b.builder.lockPlaced(); b.builder.done < tasks && ctx.Err() == nil; b.builder.lockPlaced() {
		stuck := true
		if stint := b.scorer.stint; stint == 0 {
			b.descend(ctx, math.MaxInt)
		} else {
			before := b.manhattan()
			b.scorer.cancelDrift()
			stuck = b.descend(ctx, stint) < stint/2 || b.manhattan() >= before
		}
		b.builder.lockPlaced()
		if stuck && b.builder.done < tasks {
			b.builder.placeNext()
		}
	}
}

// descend searches until it has arrived, is stuck or is at this depth. It plays
// the moves to the best position that it met, and returns their number.
func (b *beam) descend(ctx context.Context, depth int) int {
	b.restart(position{next: b.scorer.misplaced(uint16(b.builder.done))})
	record, way := int64(math.MaxInt64), branch{fork: 1}
	for idle := 0; idle < patience && len(b.children) > 0 && ctx.Err() == nil; idle++ {
		if best := b.best(); b.keys[best]>>tieBits < record || b.arrived >= 0 {
			record, idle = b.keys[best]>>tieBits, 0
			b.remember(b.children[best], &way)
		}
		if b.arrived >= 0 || len(b.trail) > depth {
			break
		}
		b.advance()
	}
	b.climb(way)
	for i, cell := range b.trail[1:] {
		from, to := int(b.trail[i]), int(cell)
		for range b.apart(from, to) {
			b.builder.path = append(b.builder.path, b.direction(from, to))
		}
	}
	return len(b.trail) - 1
}

// restart makes the board, whose position is p, the only leaf.
func (b *beam) restart(p position) {
	clear(b.seen)
	b.plant()
	b.children, b.keys, b.arrived = b.children[:0], b.keys[:0], -1
	b.expand(p, 0, 0)
}

// best returns the child that has arrived, or else the one with the least score.
func (b *beam) best() int {
	if b.arrived >= 0 {
		return b.arrived
	}
	return slices.Index(b.keys, slices.Min(b.keys))
}

// advance makes the best children the leaves, and finds their children.
func (b *beam) advance() {
	b.choose()
	b.children, b.keys = b.children[:0], b.keys[:0]
	if len(b.chosen) > 0 {
		b.grow(b.chosen, func(leaf int) { b.expand(b.chosen[leaf].position, int32(leaf), b.trail[len(b.trail)-2]) })
	}
}

// choose picks the best children, less those that have been seen before.
func (b *beam) choose() {
	cutoff := int64(math.MaxInt64)
	if len(b.keys) > b.width {
		b.scratch = append(b.scratch[:0], b.keys...)
		cutoff = nth(b.scratch, b.width-1)
	}
	// Gathering the indexes first takes no branch that could be mispredicted.
	best, count := slices.Grow(b.scratch[:0], len(b.keys))[:len(b.keys)], 0
	for i, key := range b.keys {
		best[count] = int64(i)
		if key <= cutoff {
			count++
		}
	}
	b.scratch, b.chosen = best, b.chosen[:0]
	for _, i := range best[:count] {
		hash := b.children[i].hash
		if slot := &b.seen[hash>>32&uint64(len(b.seen)-1)]; *slot != uint32(hash) {
			*slot, b.chosen = uint32(hash), append(b.chosen, b.children[i])
		}
	}
}

// expand adds the children of the leaf that the board is at, but for the one
// that takes the blank back.
func (b *beam) expand(p position, leaf int32, back uint16) {
	if b.multiTile() {
		b.expandSlides(p, leaf, back)
		return
	}
	blankWeights := b.scorer.blankWeights()
	for m, step := range &b.step {
		to := uint16(b.blank + step)
		if to == back || b.builder.locked[to] {
			continue
		}
		next, score := b.scorer.after(p, move(m))
		b.add(child{next, leaf, to}, score+blankWeight(blankWeights, move(m)))
	}
}

// expandSlides is expand in multi-tile moves, where a slide is never along the
// line of the one before. It scores a slide by making it, a tile at a time.
func (b *beam) expandSlides(p position, leaf int32, back uint16) {
	start, firstWeights := b.blank, b.scorer.blankWeights()
	for m := range noMove {
		if back != 0 && m.vertical() == b.direction(start, int(back)).vertical() {
			continue
		}
		next, blankWeights, step := p, firstWeights, b.step[m]
		for to := start + step; !b.builder.locked[to]; to += step {
			if to != start+step {
				b.slide(m)
				blankWeights = b.scorer.blankWeights()
			}
			var score int64
			next, score = b.scorer.after(next, m)
			b.add(child{next, leaf, uint16(to)}, score+blankWeight(blankWeights, m))
		}
		b.slideTo(start)
	}
}

// blankWeight picks one move's part from the result of blankWeights.
func blankWeight(weights uint64, m move) int64 { return int64(uint16(weights >> (16 * m & 63))) }

func (b *beam) add(c child, score int64) {
	key := score<<tieBits | int64(c.hash>>(64-tieBits))
	if int(c.next) >= b.target && (b.arrived < 0 || key < b.keys[b.arrived]) {
		b.arrived = len(b.keys)
	}
	b.children, b.keys = append(b.children, c), append(b.keys, key)
}
