// Package prefetch starts to load table entries that a search will soon need.
//
// A plain load that misses the cache holds up everything after it, while a prefetch lets the search
// go on working. Go has no such instruction, so this is assembly on amd64 and nothing elsewhere.
package prefetch

// Tables are tables of one-bit entries.
type Tables [16][]byte

// An Entry is a bit of one of some Tables, counted from the low end of each byte.
type Entry struct{ Bit, Table uint32 }

// Load returns a number whose lowest bit is an entry.
func (t *Tables) Load(e Entry) uint32 { return uint32(t[e.Table%16][e.Bit/8]) >> (e.Bit % 8) }

// Chunk is how many entries to work out between calls of Start: so few that the processor has
// room for all their loads.
const Chunk = 32
