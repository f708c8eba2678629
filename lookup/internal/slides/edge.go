package slides

import (
	"encoding/binary"
	"math/bits"
)

// An edge is what a crossing does to a whole block.
type edge struct {
	block int      // that it leads to
	words []uint32 // for each major order, the first bit in that block of the one it leads to
	stir  *stir
}

// A stir takes a word with a bit for each minor order, and gives the orders that lead to
// those. It has a table for each seven bits.
type stir [maxMinorOrders / stirBits][1 << stirBits]uint64

const (
	stirBits = 7
	stirMask = 1<<stirBits - 1
)

// gather adds to near the entries that lead to a set bit of the edge's block.
func (e *edge) gather(near []uint64, block []byte, wordMask uint64) {
	near, s := near[:len(e.words)], e.stir
	for i, at := range e.words {
		word := binary.LittleEndian.Uint64(block[at/8:at/8+8]) >> (at % 8) & wordMask
		near[i] |= s[0][word&stirMask] | s[1][word>>stirBits&stirMask] | s[2][word>>(2*stirBits)&stirMask] |
			s[3][word>>(3*stirBits)&stirMask] | s[4][word>>(4*stirBits)&stirMask]
	}
}

// A reordering says for each tile of a group, as they come in a list, which it is in the next.
type reordering [maxTiles]uint8

// newEdges returns the edges from each block. Those that reorder a group alike share a table.
func (t *table) newEdges() [][]edge {
	words, stirs := map[reordering][]uint32{}, map[reordering]*stir{}
	edges := make([][]edge, t.blocks())
	for line, crossings := range t.crossings() {
		for _, c := range crossings {
			var to [maxTiles]int
			for place := range t.tiles() {
				to[place] = bits.TrailingZeros64(uint64(c.apply(listWith(1, place)))) / colourBits
			}
			for i, placing := range t.placings {
				after, minor := reorder(placing, &to)
				_, major := reorder(placing^(1<<t.tiles()-1), &to)
				if words[major] == nil {
					words[major] = t.newWords(major)
				}
				if stirs[minor] == nil {
					stirs[minor] = t.newStir(minor)
				}
				block := line*len(t.placings) + i
				target := c.line*len(t.placings) + int(t.placingRank[after])
				edges[block] = append(edges[block], edge{target, words[major], stirs[minor]})
			}
		}
	}
	return edges
}

// reorder returns where the tiles in some places are after each has gone to its new place.
func reorder(places uint16, to *[maxTiles]int) (after uint16, r reordering) {
	for rest := places; rest != 0; rest &= rest - 1 {
		after |= 1 << to[bits.TrailingZeros16(rest)]
	}
	for tile, rest := 0, places; rest != 0; tile, rest = tile+1, rest&(rest-1) {
		r[tile] = uint8(bits.OnesCount16(after & (1<<to[bits.TrailingZeros16(rest)] - 1)))
	}
	return after, r
}

// reordered returns what an order becomes.
func (g *group) reordered(order int, r reordering) int {
	var after list
	for tile := range g.tiles {
		after |= listWith(g.orders[order].at(tile), int(r[tile]))
	}
	code, _ := g.code(after)
	return int(g.rank[code])
}

func (t *table) newWords(r reordering) []uint32 {
	words := make([]uint32, len(t.major.orders))
	for order := range words {
		words[order] = uint32(t.major.reordered(order, r) * len(t.minor.orders))
	}
	return words
}

func (t *table) newStir(r reordering) *stir {
	s := new(stir)
	for order := range t.minor.orders {
		after := t.minor.reordered(order, r)
		for value := range s[0] {
			s[after/stirBits][value] |= uint64(value) >> (after % stirBits) & 1 << order
		}
	}
	return s
}
