package large

// A position is what the search carries along with a board.
type position struct {
	hash uint64
	sum  int64  // of the weights of tiles and pairs, less that at the start
	next uint16 // the first task whose tile is misplaced
}

// anyCell is the length of an array with an entry for every uint16. It needs no
// bounds checks, and the difference of two cells may wrap around.
const anyCell = 1 << 16

// A scorer applies a style's weights to the boards one move from its grid's.
type scorer struct {
	*grid
	style
	tiles, cells *[anyCell]uint16    // the grid's tileAt and cellOf
	ways         *[anyCell]way       // by the difference of two cells
	classOf      *[2 * anyCell]uint8 // likewise, twice, so that a slice can do the subtracting
	homes        []home              // by tile
	order        []uint16            // the tile of each task, and then 0
	pending      []int64             // the weight of the tasks from each one on
	heights      []int64             // by cell, for the blank being there
	nearby       []*neighbourhood    // by cell, made at the first visit
}

// A way is what a scorer knows of the offset from a tile to its home.
type way struct {
	weight  int32
	steps   uint8
	term    uint8    // tileTerm, away from the edges
	classes [4]uint8 // wayClass for each move
}

type home struct {
	task   uint16
	edges  uint8 // what they add to tileTerm
	remote uint8 // the distance to the blank's home
}

// newScorer returns a scorer for g, whose arrays it moves into its own.
func newScorer(g *grid, tasks []task, st style) *scorer {
	s := &scorer{
		grid: g, style: st,
		tiles: new([anyCell]uint16), cells: new([anyCell]uint16), ways: new([anyCell]way), classOf: new([2 * anyCell]uint8),
		homes: make([]home, len(g.tileAt)), nearby: make([]*neighbourhood, len(g.tileAt)),
		heights: make([]int64, len(g.tileAt)),
		order:   make([]uint16, len(tasks)+1), pending: make([]int64, len(tasks)+1),
	}
	g.tileAt, g.cellOf = append(s.tiles[:0], g.tileAt...), append(s.cells[:0], g.cellOf...)
	for rows := 1 - g.rows; rows < g.rows; rows++ {
		for columns := 1 - g.columns; columns < g.columns; columns++ {
			s.addWay(offset{rows, columns})
		}
	}
	for i := len(tasks) - 1; i >= 0; i-- {
		t := tasks[i]
		s.order[i], s.pending[i] = uint16(t.tile), s.pending[i+1]+int64(s.weights[taskTerm])
		s.homes[t.tile] = home{uint16(i), uint8(tileTerm(offset{}, g.edges(t.tile)) - tileTerms), uint8(g.apart(t.tile, g.blankHome))}
		if t.endsLine() {
			s.pending[i] += int64(s.weights[lineTerm])
		}
	}
	for i, t := range tasks {
		if t.endsLine() {
			s.pending[i] = s.pending[i-1] // the last two tiles of a line count only together
		}
	}
	return s
}

func (s *scorer) addWay(o offset) {
	i := int(uint16(o.down*s.step[down] + o.right))
	s.ways[i] = way{weight: s.wayWeight(o), steps: uint8(o.steps()), term: uint8(tileTerm(o, 0))}
	for m := range noMove {
		s.ways[i].classes[m] = uint8(wayClass(o, m))
	}
	s.classOf[i], s.classOf[anyCell+i] = uint8(o.class(reach)), uint8(o.class(reach))
}

// wayWeight returns what a tile weighs for its way home, wherever that home is.
func (s *scorer) wayWeight(o offset) int32 {
	return s.weights[stepTerm]*int32(o.steps()) + s.weights[squareTerm]*int32(o.down*o.down+o.right*o.right) +
		s.weights[crossTerm]*int32(abs(o.down*o.right))
}

// misplaced returns the first task from next on whose tile is not at home.
func (s *scorer) misplaced(next uint16) uint16 {
	for tile := s.order[next]; tile != 0 && s.cells[tile] == tile; tile = s.order[next] {
		next++
	}
	return next
}

// blankWeights returns the weights of the tiles near the blank after each move,
// in 16 bits each and all raised by the same amount. It must be called before
// after.
func (s *scorer) blankWeights() uint64 {
	const raised = 0x8000_8000_8000_8000
	if s.tables == nil {
		return raised
	}
	if s.nearby[s.blank] == nil {
		s.nearby[s.blank] = s.neighbourhood(s.tables)
	}
	return raised + sumBlank(&s.tables.blank, s.nearby[s.blank].blank, s.tiles, (*[anyCell]uint8)(s.classOf[:]))
}

// after returns the position after a move, and its score but for blankWeights.
func (s *scorer) after(p position, m move) (position, int64) {
	to, from := uint16(s.blank), uint16(s.blank+s.step[m&3])
	tile, weights := s.tiles[from], &s.weights
	home, before, after := &s.homes[tile], &s.ways[tile-from], &s.ways[tile-to]
	p.hash ^= scramble(tile, from) ^ scramble(tile, to)

	remote := weights[remoteStepTerm] * (int32(after.steps) - int32(before.steps))
	if from == tile {
		remote += weights[remoteTerm]
	} else if to == tile {
		remote -= weights[remoteTerm]
	}
	p.sum += int64(after.weight - before.weight + remote*int32(home.remote) + weights[after.term+home.edges] - weights[before.term+home.edges])
	if s.tables != nil {
		p.sum += sumPairs(s.tables.pairTable(m, int(before.classes[m&3])), s.nearby[to].pairs[m&3], s.tiles, (*[anyCell]uint8)(s.classOf[-tile:]))
	}

	s.cells[tile] = to
	p.next = s.misplaced(min(p.next, home.task))
	score := p.sum + s.pending[p.next] + s.heights[from]
	if first := s.order[p.next]; first != 0 {
		cell := s.cells[first]
		score += int64(weights[fetchTerm]*int32(s.ways[cell-from].steps) + weights[carryTerm]*int32(s.ways[first-cell].steps))
	}
	s.cells[tile] = from
	return p, score
}

// scramble returns the hash of a tile in a cell.
func scramble(tile, cell uint16) uint64 {
	x := (uint64(tile)<<16 | uint64(cell)) * 0x9e3779b97f4a7c15
	return (x ^ x>>32) * 0xd6e8feb86659fd93
}
