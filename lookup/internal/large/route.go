package large

import "slices"

// A router finds shortest walks for the blank by Hadlock's algorithm: it tries
// every walk with no step away from the target before any with one, and so on.
// Where nothing is in the way, that costs no more than the walk. Of two steps
// towards the target it first tries the one that is better for the tile it moves.
type router struct {
	*grid
	visit      uint32   // counts the calls, so that visited needs no clearing
	visited    []uint32 // for each cell, the last call that reached it
	arrival    []move   // and by which move
	now, later []stride
	walk       []move
}

// A stride is a move into a cell.
type stride struct {
	cell uint16
	move move
}

func newRouter(g *grid) router {
	return router{grid: g, visited: make([]uint32, len(g.tileAt)), arrival: make([]move, len(g.tileAt))}
}

// route returns a walk from the blank to the target, which must be within reach,
// over cells that are not locked. It is valid until the next call.
func (r *router) route(locked []bool, target int) []move {
	r.visit++
	now, later := r.now[:0], r.later[:0]
	now = append(now, stride{uint16(r.blank), noMove})
	for r.visited[target] != r.visit {
		if len(now) == 0 {
			now, later = later, now
		}
		last := now[len(now)-1]
		now = now[:len(now)-1]
		cell := int(last.cell)
		if r.visited[cell] == r.visit {
			continue
		}
		r.visited[cell], r.arrival[cell] = r.visit, last.move
		rows, columns := r.row(target)-r.row(cell), r.column(target)-r.column(cell)
		waiting, remaining := len(now), [...]int{up: -rows, down: rows, left: -columns, right: columns}
		for m, step := range &r.step {
			switch next := cell + step; {
			case locked[next]:
			case remaining[m] > 0:
				now = append(now, stride{uint16(next), move(m)})
			default:
				later = append(later, stride{uint16(next), move(m)})
			}
		}
		if len(now) == waiting+2 && r.gain(cell, now[waiting]) > r.gain(cell, now[waiting+1]) {
			now[waiting], now[waiting+1] = now[waiting+1], now[waiting]
		}
	}
	r.now, r.later, r.walk = now, later, r.walk[:0]
	for cell := target; cell != r.blank; cell -= r.step[r.arrival[cell]] {
		r.walk = append(r.walk, r.arrival[cell])
	}
	slices.Reverse(r.walk)
	return r.walk
}

// gain is positive if a stride from this cell brings the tile that it moves
// nearer to its home, and the more so the farther that is.
func (r *router) gain(cell int, s stride) int {
	way, step := r.offset(cell, int(r.tileAt[s.cell])), s.move.offset()
	return -way.down*step.down - way.right*step.right
}
