package large

import (
	"context"
	"math"
)

// A prover runs rounds of IDA* in one metric. Lengths and depths are in that metric.
type prover interface {
	// follow makes the moves with which all paths are to begin.
	follow(path []move)
	// round calls visit, in order, with each path of this depth that may begin a
	// solution of this length, if there is no shorter one. With depth equal to
	// length, they are solutions. It reports whether it got to the end, which
	// visit, the budget and the context can prevent.
	round(length, depth int, visit func([]move) bool) bool
	spent() *budget
}

// newProver returns a prover that stops after so many nodes.
func newProver(ctx context.Context, g *grid, limit uint64) prover {
	if g.multiTile() {
		return newSlideProver(g, budget{ctx: ctx, limit: limit})
	}
	p := &tileProver{grid: g.clone(), budget: budget{ctx: ctx, limit: limit}}
	p.axes = p.grid.axes()
	return p
}

// A budget counts a prover's nodes.
type budget struct {
	ctx          context.Context
	nodes, limit uint64
	check        func() error // if not nil, returns any further reason to stop
}

const (
	noLimit = math.MaxUint64
	// pollNodes is the number of nodes between two looks at the context.
	pollNodes = 1 << 12
)

func (b *budget) spent() *budget { return b }

func (b *budget) stopped() bool { return b.ctx.Err() != nil || b.check != nil && b.check() != nil }

// spend counts a node, or reports false if the search must stop.
func (b *budget) spend() bool {
	if b.nodes >= b.limit || b.nodes%pollNodes == 0 && b.stopped() {
		return false
	}
	b.nodes++
	return true
}

// A tileProver tries every path of single-tile moves that the Manhattan distance
// and linear conflicts allow to be a solution of a given length.
//
// Each move changes that estimate by one. A move that raises it is a detour, and
// a round allows a fixed number of those.
type tileProver struct {
	*grid
	budget
	axes    [2]axis
	ordered [2][]int // what inOrder returns for each line
	path    []move
	depth   int // at which visit is called
	visit   func(path []move) bool
}

func (p *tileProver) follow(path []move) {
	for _, m := range path {
		p.slide(m)
	}
	p.path = append(p.path, path...)
}

func (p *tileProver) round(length, depth int, visit func([]move) bool) bool {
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

func (p *tileProver) descend(detours int, back move) bool {
	if len(p.path) == p.depth {
		return p.visit(p.path)
	}
	if !p.spend() {
		return false
	}
	blank := p.blank
	for m := range noMove {
		from := blank + p.step[m]
		tile := p.tileAt[from]
		if tile == 0 || m == back {
			continue
		}
		a, ordered := &p.axes[m.axis()], p.ordered[m.axis()]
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
