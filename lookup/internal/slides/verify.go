package slides

import (
	"context"
	"encoding/binary"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/parallel"
	"github.com/slidedb/slidedb/perm/board"
)

// verify proves every entry right, on all cores and in twice a table's size of memory.
//
// One bit cannot be checked against its neighbours alone, so the proof finds each value anew.
// It first holds each crossing against the rules of package board. Then it runs a plain
// breadth-first search with a frontier, which uses none of the build's edges and finds
// entries by the index that a search uses.
func (t *Tables) verify(ctx context.Context, progress func(done, total uint64)) error {
	found := t.counter(progress)
	for _, table := range t.tables {
		if !table.crossingsKeepTheRules() {
			return t.wrong("the steps between the lines of %s are not slides", table.colouring)
		}
		p := &proof{
			table: table, tables: t, from: table.crossings(),
			seen: make([]uint64, table.bytes()/8), frontier: make([]uint64, table.bytes()/8),
		}
		if err := p.run(ctx, found); err != nil {
			return err
		}
	}
	return nil
}

// crossingsKeepTheRules reports whether each crossing takes every tile where a real slide does.
func (s shape) crossingsKeepTheRules() bool {
	size, err := board.NewSize(s.rows, s.columns)
	if err != nil {
		return false
	}
	tiles := slices.DeleteFunc(size.Standard().Tiles(), isBlank)
	for cell := range size.Cells() {
		row, column := cell/s.columns, cell%s.columns
		before, err := board.New(size, slices.Insert(slices.Clone(tiles), cell, 0)...)
		if err != nil {
			return false
		}
		after, _ := before.Slide(s.middleRow()*s.columns + column)
		there, back := s.crossing(row, column, true), s.crossing(row, column, false)
		for place, tile := range slices.DeleteFunc(after.Tiles(), isBlank) {
			inRow, inColumn := listWith(colourMask, tile-1), listWith(colourMask, place)
			if there.apply(inRow) != inColumn || back.apply(inColumn) != inRow {
				return false
			}
		}
	}
	return true
}

func isBlank(tile int) bool { return tile == 0 }

type proof struct {
	*table
	tables         *Tables
	from           [][]crossing // by line
	seen, frontier []uint64
}

func (p *proof) run(ctx context.Context, found func(entries uint64)) error {
	goal := p.lineStart(p.goalRow) + p.index(p.goal)
	p.frontier[goal/64] = 1 << (goal % 64)
	for value, reached := 0, uint64(0); ; value++ {
		count, err := p.settle(value)
		if err != nil {
			return err
		}
		found(count)
		reached += count
		switch {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case reached == p.count():
			return nil
		case count == 0:
			return p.tables.wrong("some entries of %s stand for no board", p.colouring)
		}
		first, end := p.linesOfValue(value)
		parallel.Each((end-first)*len(p.placings), blocksAtOnce, func() func(int) {
			return func(i int) {
				if ctx.Err() == nil {
					p.expand(first*len(p.placings) + i)
				}
			}
		})
	}
}

// settle checks the entries of the frontier, which have this value, and counts them as seen.
func (p *proof) settle(value int) (count uint64, err error) {
	first, end := p.linesOfValue(value)
	want := -uint64(value >> 1 & 1)
	err = p.tables.guard(func() error {
		for i := p.lineStart(first) / 64; i < p.lineStart(end)/64; i++ {
			fresh := p.frontier[i]
			if wrong := fresh & (binary.LittleEndian.Uint64(p.entries[8*i:]) ^ want); wrong != 0 {
				bit := 64*i + uint64(bits.TrailingZeros64(wrong))
				return p.tables.wrong("bit %d of the table %s is not that of its value, %d", bit, p.colouring, value)
			}
			p.seen[i] |= fresh
			count += uint64(bits.OnesCount64(fresh))
		}
		return nil
	})
	return count, err
}

// expand takes a block's entries out of the frontier, and puts their unseen neighbours in.
func (p *proof) expand(block int) {
	line, placing := block/len(p.placings), p.placings[block%len(p.placings)]
	words := p.frontier[block*(p.blockBits/64):][:p.blockBits/64]
	if slices.Max(words) == 0 {
		return
	}
	crossings, width := p.from[line], len(p.minor.orders)
	// What a crossing makes of a minor order does not depend on the major one.
	var minorAfter [maxFollowers + 1][maxMinorOrders]uint8
	for order, tiles := range p.minor.orders {
		l := spread(p.major.orders[0], ^placing) | spread(tiles, placing)
		for i := range crossings {
			minorAfter[i][order] = uint8(p.index(crossings[i].apply(l)) % uint64(p.blockBits) % uint64(width))
		}
	}
	firstMinors := spread(p.minor.orders[0], placing)
	for order, tiles := range p.major.orders {
		at := order * width
		minors := (words[at/64]>>(at%64) | words[at/64+1]<<(64-at%64)) & (1<<width - 1)
		if minors == 0 {
			continue
		}
		l := spread(tiles, ^placing) | firstMinors
		for i := range crossings {
			c, reached := &crossings[i], uint64(0)
			for rest := minors; rest != 0; rest &= rest - 1 {
				reached |= 1 << minorAfter[i][bits.TrailingZeros64(rest)]
			}
			to := p.lineStart(c.line) + p.index(c.apply(l)) - uint64(minorAfter[i][0])
			p.reach(to/64, reached<<(to%64))
			p.reach(to/64+1, reached>>(64-to%64))
		}
	}
	clear(words)
}

// reach puts those of a word's entries in the frontier that are not seen.
func (p *proof) reach(word, entries uint64) {
	if fresh := entries &^ p.seen[word]; fresh != 0 {
		atomic.OrUint64(&p.frontier[word], fresh)
	}
}

// spread puts some tiles, in order, in the first of these places.
func spread(tiles list, places uint16) (l list) {
	for ; tiles != 0; tiles, places = tiles>>colourBits, places&(places-1) {
		l |= listWith(tiles.at(0), bits.TrailingZeros16(places))
	}
	return l
}
