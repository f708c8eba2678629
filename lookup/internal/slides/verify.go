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
// breadth-first search, an entry at a time, which uses none of the build's edges and finds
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
	var minors [maxMinorOrders]list
	for order, tiles := range p.minor.orders {
		minors[order] = spread(tiles, placing)
	}
	// The major tiles are those of the entries from first to just before end.
	var majors list
	first, end := 0, 0
	for i, word := range words {
		for ; word != 0; word &= word - 1 {
			entry := 64*i + bits.TrailingZeros64(word)
			if entry >= end {
				order := entry / len(p.minor.orders)
				majors = spread(p.major.orders[order], ^placing)
				first, end = order*len(p.minor.orders), (order+1)*len(p.minor.orders)
			}
			p.reach(line, majors|minors[entry-first])
		}
	}
	clear(words)
}

// reach puts the unseen neighbours of a line in the frontier.
func (p *proof) reach(line int, l list) {
	for i := range p.from[line] {
		c := &p.from[line][i]
		at := p.lineStart(c.line) + p.index(c.apply(l))
		if (p.seen[at/64]|atomic.LoadUint64(&p.frontier[at/64]))>>(at%64)&1 == 0 {
			atomic.OrUint64(&p.frontier[at/64], 1<<(at%64))
		}
	}
}

// spread puts some tiles, in order, in the first of these places.
func spread(tiles list, places uint16) (l list) {
	for ; tiles != 0; tiles, places = tiles>>colourBits, places&(places-1) {
		l |= listWith(tiles.at(0), bits.TrailingZeros16(places))
	}
	return l
}
