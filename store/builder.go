package store

import (
	"encoding/binary"
	"fmt"

	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// A Builder fills in a new table. Different blocks may be filled at the same time.
type Builder struct {
	table   *Table
	entries []byte
	stride  int   // a block's length, rounded up to 64
	dropped uint8 // as in the encoding
}

// NewBuilder starts the table of a goal in a metric, with the goal's own entry in
// place. It takes a byte an entry. Past 12 cells it fails with board.ErrTooLarge.
func NewBuilder(goal board.Board, metric board.Metric) (*Builder, error) {
	if err := dense.CheckSize(goal.Size()); err != nil {
		return nil, err
	}
	if int(metric) >= len(encodings) {
		return nil, fmt.Errorf("there is no metric number %d", metric)
	}
	t := newTable(goal, metric)
	stride := (int(t.blockLen) + 63) &^ 63
	return &Builder{table: t, entries: make([]byte, stride*t.Blocks()), stride: stride, dropped: encodings[metric].dropped}, nil
}

// spread has, for each byte, a word with its bit k at the bottom of byte k.
var spread = func() (words [256]uint64) {
	for b := 1; b < len(words); b++ {
		words[b] = words[b>>1]<<8 | uint64(b&1)
	}
	return words
}()

// Set records a distance for some of the 64 entries that begin at entry 64*word of
// a block. Bit k of best[d] chooses entry k, with d as its best direction. No entry
// may be chosen twice.
func (b *Builder) Set(block, word, distance int, best *[dense.Directions]uint64) {
	entries := (*[64]byte)(b.entries[block*b.stride+word*64:])
	low, high := best[dense.Down]|best[dense.Right], best[dense.Left]|best[dense.Right]
	chosen, stored := best[dense.Up]|low|high, uint64(distance>>(b.dropped&1))<<2
	for at := 0; at < 64; at += 8 {
		eight := spread[uint8(chosen>>at)]*stored | spread[uint8(high>>at)]<<1 | spread[uint8(low>>at)]
		binary.LittleEndian.PutUint64(entries[at:], binary.LittleEndian.Uint64(entries[at:])|eight)
	}
}

// Table returns the finished table. The Builder must not be used again.
func (b *Builder) Table() *Table {
	t := b.table
	for n := range t.blocks {
		t.blocks[n].Store(t.newBlock(n, b.entries[n*b.stride:][:t.blockLen]))
	}
	return t
}
