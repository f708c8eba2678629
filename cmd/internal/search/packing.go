package search

import (
	"encoding/binary"
	"hash/maphash"
)

// A packing keeps a position in a key.
type packing[K comparable] interface {
	pack(tiles []uint16) K
	// repack is pack for tiles that had this key until the blank went from one cell to the next.
	repack(key K, tiles []uint16, from, to int) K
	unpack(key K, tiles []uint16)
	hash(key K) uint32
}

// wordCells is the most cells that fit a word.
const wordCells = 16

// inWord has four bits for each cell, the first lowest.
type inWord struct{}

func (inWord) pack(tiles []uint16) (key uint64) {
	for cell, tile := range tiles {
		key |= uint64(tile) << (4 * cell)
	}
	return key
}

func (inWord) repack(key uint64, tiles []uint16, from, to int) uint64 {
	tile := uint64(tiles[from])
	return key ^ tile<<(4*from&63) ^ tile<<(4*to&63) // the masks save a check of each shift
}

func (inWord) unpack(key uint64, tiles []uint16) {
	for cell := range tiles {
		tiles[cell], key = uint16(key&15), key>>4
	}
}

func (inWord) hash(key uint64) uint32 { return uint32((key ^ key>>32) * 0x9e3779b97f4a7c15 >> 32) }

// inString has two bytes for each cell.
type inString struct {
	seed   maphash.Seed
	buffer []byte
}

func (p *inString) pack(tiles []uint16) string {
	p.buffer, _ = binary.Append(p.buffer[:0], binary.LittleEndian, tiles) // which takes any []uint16
	return string(p.buffer)
}

func (p *inString) repack(_ string, tiles []uint16, _, _ int) string { return p.pack(tiles) }

func (*inString) unpack(key string, tiles []uint16) {
	for cell := range tiles {
		tiles[cell] = uint16(key[2*cell]) | uint16(key[2*cell+1])<<8
	}
}

func (p *inString) hash(key string) uint32 { return uint32(maphash.String(p.seed, key)) }
