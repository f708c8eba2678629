package large

import (
	"context"
	"slices"
	"sync"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
)

// usualEffort is the effort for which the budgets are stated.
const usualEffort = 3

// The budgets. Each step of effort triples them.
const (
	// usualWidth is the width of a beam, unless it would then visit more than
	// usualNodes. The first sets the time up to about 10x10, the second from there.
	usualWidth = 1200
	usualNodes = 550_000
	// usualProof is the number of nodes for raising the lower bound. It is
	// multiplied by closingFactor once the bound is within closingGap of the
	// solution, since a proof is then in sight.
	usualProof    = 100_000
	closingFactor = 20
	closingGap    = 8
)

const (
	// maxWidth bounds the memory, at about 400 bytes for each position of a beam.
	maxWidth = 1 << 19
	// leastWidth is that below which a beam is little better than construction.
	leastWidth = 5
	// sureDistance is the distance up to which the usual effort proves every
	// board. Rounds so short allow a dozen detours at most, and need no limit.
	sureDistance = 25
)

// scaled returns what a budget is at an effort.
func scaled(budget int64, effort int) int64 {
	for range effort {
		budget *= 3
	}
	for range usualEffort {
		budget /= 3
	}
	return budget
}

// widthFor returns the width of a beam for a board of this expectedDepth.
func widthFor(depth, effort int) int {
	return int(min(scaled(usualNodes, effort)/int64(depth), scaled(usualWidth, effort), maxWidth))
}

// An answer is the shortest solution and the highest lower bound so far.
type answer struct {
	metric board.Metric
	path   []move
	bound  int
}

func (a *answer) length() int { return length(a.path, a.metric) }

func (a *answer) proved() bool { return a.bound == a.length() }

func (a *answer) exported() method.Answer {
	return method.Answer{Moves: exported(a.path), Length: a.length(), LowerBound: a.bound}
}

// boundStep is what a round without a solution adds to the bound. In single-tile
// moves all solutions have one parity.
func (a *answer) boundStep() int {
	if a.metric == board.SingleTile {
		return 2
	}
	return 1
}

// solve does the work of each effort in turn, which is why more is never worse.
// If the context ends, it returns what it has so far.
func solve(ctx context.Context, g *grid, effort int) answer {
	a := answer{g.metric, construct(g), g.lowerBound()}
	if effort > 0 {
		a.raise(ctx, g, 0) // so that the easiest boards need no beam
	}
	for level := 1; level <= effort && !a.proved() && ctx.Err() == nil; level++ {
		a.shorten(ctx, g, level)
		a.raise(ctx, g, level)
	}
	return a
}

// shorten searches from both ends at once.
func (a *answer) shorten(ctx context.Context, g *grid, effort int) {
	var forward, backward []move
	var both sync.WaitGroup
	if g.rows*g.columns <= twoWayCells {
		both.Go(func() { backward = search(ctx, g.backward(), effort) })
	}
	forward = search(ctx, g, effort)
	both.Wait()
	reverse(backward)
	for _, path := range [][]move{forward, backward} {
		if path != nil && length(path, a.metric) < a.length() {
			a.path = path
		}
	}
}

// twoWayCells is the size up to which the search also runs from the goal. On
// larger boards luck evens out, and the two lengths are nearly the same.
const twoWayCells = 400

// raise runs rounds of IDA* until the answer is proved or the nodes are spent.
func (a *answer) raise(ctx context.Context, g *grid, effort int) {
	if !g.multiTile() && !a.proved() && a.bound == g.manhattan() {
		if path := findDirect(ctx, g, scaled(usualProof, effort)*closingFactor); path != nil {
			a.path = path
		}
	}
	p := newProver(ctx, g, 0)
	keep := func(path []move) bool {
		a.path = slices.Clone(path)
		return false
	}
	for ; !a.proved(); a.bound += a.boundStep() {
		p.spent().limit = a.proofBudget(effort)
		if !p.round(a.bound, a.bound, keep) {
			return
		}
	}
}

// proofBudget returns the number of nodes, those of the rounds before included,
// after which the next round is given up.
func (a *answer) proofBudget(effort int) uint64 {
	nodes := uint64(scaled(usualProof, effort))
	switch {
	case a.metric == board.SingleTile && effort >= usualEffort && a.bound <= sureDistance:
		return noLimit
	case a.length()-a.bound <= closingGap:
		return nodes * closingFactor
	}
	return nodes
}
