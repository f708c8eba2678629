package sample

import (
	"math/bits"
	"math/rand/v2"
)

// dice are a seeded source of numbers. Of math/rand they rely only on PCG, which is a fixed
// algorithm.
type dice struct{ *rand.PCG }

// newDice returns one of the independent sources that a seed has.
func newDice(seed, stream uint64) dice { return dice{rand.NewPCG(seed, 0x736c696465^stream<<8)} }

func (d dice) below(n uint64) uint64 {
	for {
		if r := d.Uint64() & (1<<bits.Len64(n) - 1); r < n {
			return r
		}
	}
}

func shuffle[T any](d dice, list []T) {
	for i := range list {
		j := i + int(d.below(uint64(len(list)-i)))
		list[i], list[j] = list[j], list[i]
	}
}

// draw returns the first count numbers of a seeded shuffle of 0 to population-1, or all of it.
func draw(seed uint64, count int, population uint64) []uint64 {
	drawn := make([]uint64, min(uint64(count), population))
	dice := newDice(seed, 0)
	moved := make(map[uint64]uint64, len(drawn)) // the places of a Fisher-Yates shuffle that differ from their content
	at := func(place uint64) uint64 {
		if content, ok := moved[place]; ok {
			return content
		}
		return place
	}
	for i := range uint64(len(drawn)) {
		j := i + dice.below(population-i)
		drawn[i], moved[j] = at(j), at(i)
	}
	return drawn
}
