package search

import "encoding/binary"

// A packing keeps a position in a key.
type packing[K comparable] struct {
	pack   func(tiles []uint16) K
	unpack func(key K, tiles []uint16)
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
	}}
}

func inString() packing[string] {
	var buffer []byte
	return packing[string]{func(tiles []uint16) string {
		buffer, _ = binary.Append(buffer[:0], binary.LittleEndian, tiles) // which takes any []uint16
		return string(buffer)
	}, func(key string, tiles []uint16) {
		for cell := range tiles {
			tiles[cell] = uint16(key[2*cell]) | uint16(key[2*cell+1])<<8
		}
	}}
}
