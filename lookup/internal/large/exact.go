package large

import (
	"context"
	"math"
)

// A prover runs rounds of IDA*: it tries every path that the Manhattan distance
// and linear conflicts allow to be a solution of a given length.
//
// Each move changes that estimate by one. A move that raises it is a detour, and
// a round allows a fixed number of those.
type prover struct {
	*grid
	ctx     context.Context
	axes    [2]axis
	ordered [2][]int // what inOrder returns for each line
	path    []move
	nodes   uint64
	limit   uint64 // of nodes
	depth   int    // at which visit is called
	visit   func(path []move) bool
}

const (
	noLimit = math.MaxUint64
	// pollNodes is the number of nodes between two looks at the context.
	pollNodes = 1 << 12
)

func newProver(ctx context.Context, g *grid, limit uint64) *prover {
	p := &prover{grid: g.clone(), ctx: ctx, limit: limit}
	p.axes = p.grid.axes()
	return p
}

// follow makes the moves with which all paths are to begin.
func (p *prover) follow(path []move) {
	for _, m := range path {
		p.slide(m)
	}
	p.path = append(p.path, path...)
}

// round calls visit, in order, with the first depth moves of each path that may
// be a solution of this length. With depth equal to length, they are solutions.
// It reports whether it got to the end, which visit, the limit and the context
// can prevent.
func (p *prover) round(length, depth int, visit func([]move) bool) bool {
	for i := range p.axes {
		p.ordered[i] = p.ordered[i][:0]
		for line := range p.axes[i].lines {
			p.ordered[i] = append(p.ordered[i], p.axes[i].inOrder(line))
		}
	}
	spare := length - len(p.path) - p.axes[0].estimate() - p.axes[1].estimate()
	back := noMove
	if len(p.path) > 0 {
		back = p.path[len(p.path)-1].opposite()
	}
	p.depth, p.visit = depth, visit
	return spare < 0 || spare%2 != 0 || p.descend(spare/2, back)
}

func (p *prover) descend(detours int, back move) bool {
	if len(p.path) == p.depth {
		return p.visit(p.path)
	}
	if p.nodes >= p.limit || p.nodes%pollNodes == 0 && p.ctx.Err() != nil {
		return false
	}
	p.nodes++
	blank := p.blank
	for m := range noMove {
		from := blank + p.step[m]
		tile := p.tileAt[from]
		if tile == 0 || m == back {
			continue
		}
		a, ordered := &p.axes[m>>1], p.ordered[m>>1]
		home := int(a.line[tile])
		before, after := abs(int(a.line[from])-home), abs(int(a.line[blank])-home)
		detour := after > before
		if detour && detours == 0 && before != 0 {
			continue
		}
		p.slide(m)
		was := ordered[home]
		if before == 0 || after == 0 {
			// A tile that is out of order in its home line does well to leave it.
			ordered[home] = a.inOrder(home)
			detour = detour != (ordered[home] == was)
		}
		rest, more := detours, true
		if detour {
			rest--
		}
		if rest >= 0 {
			p.path = append(p.path, m)
			more = p.descend(rest, m.opposite())
			p.path = p.path[:len(p.path)-1]
		}
		ordered[home] = was
		p.slide(m.opposite())
		if !more {
			return false
		}
	}
	return true
}
