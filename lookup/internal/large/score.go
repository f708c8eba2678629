package large

// A position is what the search carries along with a board.
type position struct {
	hash uint64
	sum  int64  // of the weights of tiles and pairs, less that at the start
	next uint16 // the first task whose tile is misplaced
}

// A scorer applies a model to the boards one move from its grid's.
//
// Its arrays have an entry for every uint16, so they need no bounds checks, and
// the difference of two cells may wrap around.
type scorer struct {
	*grid
	*tables
	weights      [blankTerms]int32
	tiles, cells *[1 << 16]uint16 // the grid's tileAt and cellOf
	ways         *[1 << 16]way    // by the difference of two cells
	classOf      *[1 << 16]uint8  // likewise
	homes        []home           // by tile
	order        []uint16         // the tile of each task, and then 0
	pending      []int64          // the weight of the tasks from each one on
	nearby       []*neighbourhood // by cell, made at the first visit
	alike        map[[4]int]*neighbourhood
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

// A neighbourhood lists those of the tables' cells that are on the board, when
// the blank is in a certain cell.
type neighbourhood struct {
	pairs [4][]neighbour
	blank []neighbour
}

type neighbour struct{ step, place uint16 }

// newScorer returns a scorer for g, whose arrays it moves into its own.
func newScorer(g *grid, tasks []task, st style) *scorer {
	s := &scorer{
		grid: g, tables: st.tables, weights: st.weights,
		tiles: new([1 << 16]uint16), cells: new([1 << 16]uint16), ways: new([1 << 16]way), classOf: new([1 << 16]uint8),
		homes: make([]home, len(g.tileAt)), order: make([]uint16, len(tasks)+1), pending: make([]int64, len(tasks)+1),
		alike: map[[4]int]*neighbourhood{},
	}
	if st.tables != nil {
		s.nearby = make([]*neighbourhood, len(g.tileAt))
	}
	g.tileAt, g.cellOf = append(s.tiles[:0], g.tileAt...), append(s.cells[:0], g.cellOf...)
	s.cells[0] = 1 // so that the end of order is never at home
	for rows := 1 - g.rows; rows < g.rows; rows++ {
		for columns := 1 - g.columns; columns < g.columns; columns++ {
			o, i := offset{rows, columns}, uint16(rows*g.step[down]+columns)
			weight := int(s.weights[stepTerm])*o.steps() + int(s.weights[squareTerm])*(rows*rows+columns*columns) + int(s.weights[crossTerm])*abs(rows*columns)
			s.ways[i], s.classOf[i] = way{weight: int32(weight), steps: uint8(o.steps()), term: uint8(tileTerm(o, 0))}, uint8(o.class(reach))
			for m := range noMove {
				s.ways[i].classes[m] = uint8(wayClass(o, m))
			}
		}
	}
	for i := len(tasks) - 1; i >= 0; i-- {
		tile := tasks[i].tile
		s.order[i], s.pending[i] = uint16(tile), s.pending[i+1]+int64(s.weights[taskTerm])
		s.homes[tile] = home{uint16(i), uint8(tileTerm(offset{}, g.edges(tile)) - tileTerms), uint8(g.apart(tile, g.blankHome))}
		if tasks[i].line != nil && tasks[i].rest == 0 {
			s.pending[i] += int64(s.weights[lineTerm])
		}
	}
	for i, t := range tasks {
		if t.line != nil && t.rest == 0 {
			s.pending[i] = s.pending[i-1] // the last two tiles of a line count only together
		}
	}
	return s
}

// misplaced returns the first task from next on whose tile is not at home.
func (s *scorer) misplaced(next uint16) uint16 {
	for s.cells[s.order[next]] == s.order[next] {
		next++
	}
	return next
}

// after returns the position after a move, and its score but for the blank's
// weights.
func (s *scorer) after(p position, m move) (position, int64) {
	to, from := uint16(s.blank), uint16(s.blank+s.step[m&3])
	tile := s.tiles[from]
	home, before, after := s.homes[tile], &s.ways[tile-from], &s.ways[tile-to]
	p.hash ^= scramble(tile, from) ^ scramble(tile, to)

	weights := &s.weights
	remote := weights[remoteStepTerm]*(int32(after.steps)-int32(before.steps)) +
		weights[remoteTerm]*(int32(min(after.steps, 1))-int32(min(before.steps, 1)))
	p.sum += int64(after.weight - before.weight + remote*int32(home.remote) +
		weights[after.term+home.edges] - weights[before.term+home.edges])
	if s.nearby != nil {
		p.sum += sumPairs(s.pairs[m&3][before.classes[m&3]], s.nearby[to].pairs[m&3], s.tiles, s.classOf, from)
	}

	s.cells[tile] = to
	p.next = s.misplaced(min(p.next, home.task))
	score := p.sum + s.pending[p.next]
	if first := s.order[p.next]; first != 0 {
		cell := s.cells[first]
		score += int64(weights[fetchTerm]*int32(s.ways[cell-from].steps) + weights[carryTerm]*int32(s.ways[first-cell].steps))
	}
	s.cells[tile] = from
	return p, score
}

// sumPairs is where the search spends its time. On its own it has the registers
// to itself.
//
//go:noinline
func sumPairs(changes *[maxCells * classes]int16, nearby []neighbour, tiles *[1 << 16]uint16, classOf *[1 << 16]uint8, from uint16) int64 {
	_, _ = changes[0], classOf[0]
	tile, sum := tiles[from], int64(0)
	for _, n := range nearby {
		sum += int64(changes[(uint(n.place)+uint(classOf[tiles[from+n.step]-tile]))%(maxCells*classes)])
	}
	return sum
}

// blankWeights returns the weights of the tiles near the blank after each move,
// in 16 bits each and all raised by the same amount. It must be called before
// after.
func (s *scorer) blankWeights() uint64 {
	sums := uint64(0x8000_8000_8000_8000)
	if s.nearby == nil {
		return sums
	}
	if s.nearby[s.blank] == nil {
		s.nearby[s.blank] = s.neighbourhood()
	}
	return sums + sumBlank(&s.blanks, s.nearby[s.blank].blank, s.tiles, s.classOf, uint16(s.blank))
}

//go:noinline
func sumBlank(weights *[maxCells * classes]uint64, nearby []neighbour, tiles *[1 << 16]uint16, classOf *[1 << 16]uint8, blank uint16) (sums uint64) {
	_, _, _ = weights[0], tiles[0], classOf[0]
	for _, n := range nearby {
		cell := blank + n.step
		sums += weights[(uint(n.place)+uint(classOf[tiles[cell]-cell]))%(maxCells*classes)]
	}
	return sums
}

// neighbourhood returns that of the blank's cell. Cells that are equally near
// to the edges share one.
func (s *scorer) neighbourhood() *neighbourhood {
	const sight = lineReach + 1
	row, column := s.row(s.blank), s.column(s.blank)
	room := [4]int{min(row, sight), min(s.rows-1-row, sight), min(column, sight), min(s.columns-1-column, sight)}
	onBoard := func(cells []offset, origin offset) (list []neighbour) {
		for i, cell := range cells {
			if o := origin.plus(cell); -o.down <= room[up] && o.down <= room[down] && -o.right <= room[left] && o.right <= room[right] {
				list = append(list, neighbour{uint16(cell.down*s.step[down] + cell.right), uint16(i * classes)})
			}
		}
		return list
	}
	if s.alike[room] == nil {
		n := &neighbourhood{blank: onBoard(s.blankCells, offset{})}
		for m := range noMove {
			n.pairs[m] = onBoard(s.pairCells[m], m.offset())
		}
		s.alike[room] = n
	}
	return s.alike[room]
}

// scramble returns the hash of a tile in a cell.
func scramble(tile, cell uint16) uint64 {
	x := (uint64(tile)<<16 | uint64(cell)) * 0x9e3779b97f4a7c15
	return (x ^ x>>32) * 0xd6e8feb86659fd93
}
