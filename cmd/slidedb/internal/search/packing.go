package search

import (
	"encoding/binary"
	"hash/maphash"
)

// A packing keeps a position in a key.
type packing[K comparable] struct {
	pack   func(tiles []uint16) K
	unpack func(key K, tiles []uint16)
	hash   func(key K) uint32
}

// wordCells is the most cells that fit a word.
const wordCells = 16

func inWord() packing[uint64] {
	return packing[uint64]{func(tiles []uint16) (key uint64) {
		for _, tile := range tiles {
			key = key<<4 | uint64(tile)
		}
		return key
	}, func(key uint64, tiles []uint16) {
		for cell := len(tiles) - 1; cell >= 0; cell-- {
			tiles[cell], key = uint16(key&15), key>>4
		}
	}, func(key uint64) uint32 { return uint32((key ^ key>>32) * 0x9e3779b97f4a7c15 >> 32) }}
}

func inString() packing[string] {
	var buffer []byte
	seed := maphash.MakeSeed()
	return packing[string]{func(tiles []uint16) string {
		buffer, _ = binary.Append(buffer[:0], binary.LittleEndian, tiles) // which takes any []uint16
		return string(buffer)
	}, func(key string, tiles []uint16) {
		for cell := range tiles {
			tiles[cell] = uint16(key[2*cell]) | uint16(key[2*cell+1])<<8
		}
	}, func(key string) uint32 { return uint32(maphash.String(seed, key)) }}
}
