package slides

import "strings"

// A group is some colours. Their tiles, as they come in a list, are the digits of a code,
// with the first tile as the lowest. An order is the rank of a code among those that can be.
type group struct {
	first  int   // colour
	counts []int // the tiles of each colour
	tiles  int
	orders []list   // the tiles alone, in each order
	rank   []uint16 // by code
}

// newGroup returns the group of the letters that follow on from one, without a gap.
func newGroup(letters string, firstLetter rune, firstColour int) group {
	g := group{first: firstColour}
	for letter := firstLetter; strings.ContainsRune(letters, letter); letter++ {
		count := strings.Count(letters, string(letter))
		g.counts, g.tiles = append(g.counts, count), g.tiles+count
	}
	return g
}

func (g *group) has(colour int) bool { return colour >= g.first && colour < g.first+len(g.counts) }

// numberOrders fills in orders and rank, or reports false if they would be too long.
func (g *group) numberOrders() bool {
	codes := 1
	for range g.tiles {
		codes *= len(g.counts)
		if codes > maxCodes {
			return false
		}
	}
	g.rank = make([]uint16, codes)
	var fill func(places, code int, l list)
	fill = func(places, code int, l list) {
		if places == 0 {
			g.rank[code] = uint16(len(g.orders))
			g.orders = append(g.orders, l)
			return
		}
		for digit := range g.counts {
			if g.counts[digit] > 0 {
				g.counts[digit]--
				fill(places-1, code*len(g.counts)+digit, l|listWith(g.first+digit, places-1))
				g.counts[digit]++
			}
		}
	}
	fill(g.tiles, 0, 0)
	return len(g.orders) <= maxOrders
}

// code returns the code of the group's tiles in a list, and what a further digit is worth.
func (g *group) code(l list) (code, scale int) {
	for scale = 1; l != 0; l >>= colourBits {
		if g.has(l.at(0)) {
			code += (l.at(0) - g.first) * scale
			scale *= len(g.counts)
		}
	}
	return code, scale
}

// A chunk is what five places of a list add to its index.
type chunk struct {
	major, majorScale uint16
	minor, minorScale uint8
	placing           uint16
}

const (
	chunkTiles = maxTiles / 3
	chunkBits  = chunkTiles * colourBits
	chunkMask  = 1<<chunkBits - 1
)

func (t *table) newChunks() *[1 << chunkBits]chunk {
	chunks := new([1 << chunkBits]chunk)
	for l := range list(len(chunks)) {
		major, majorScale := t.major.code(l)
		minor, minorScale := t.minor.code(l)
		chunks[l] = chunk{uint16(major), uint16(majorScale), uint8(minor), uint8(minorScale), t.placing(l)}
	}
	return chunks
}

// placing returns a bit for each place of a list that has a minor tile.
func (t *table) placing(l list) (placing uint16) {
	for place := 0; l != 0; place, l = place+1, l>>colourBits {
		if t.minor.has(l.at(0)) {
			placing |= 1 << place
		}
	}
	return placing
}

// index returns the number of a list's bit, counted from the start of its row or column.
// Bits above the list's are ignored.
func (t *table) index(l list) uint64 {
	a, b, c := &t.chunks[l&chunkMask], &t.chunks[l>>chunkBits&chunkMask], &t.chunks[l>>(2*chunkBits)&chunkMask]
	placing := a.placing | b.placing<<chunkTiles | c.placing<<(2*chunkTiles)
	major := int(a.major) + int(a.majorScale)*(int(b.major)+int(b.majorScale)*int(c.major))
	minor := int(a.minor) + int(a.minorScale)*(int(b.minor)+int(b.minorScale)*int(c.minor))
	block := uint64(t.placingRank[placing%(1<<maxTiles)]) * uint64(t.blockBits)
	return block + uint64(int(t.major.rank[major])*len(t.minor.orders)+int(t.minor.rank[minor]))
}
