package large

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// branchesPerCore is enough for all cores to finish at about the same time,
// though branches differ widely in size.
const branchesPerCore = 500

// findFromEasierEnd returns a solution of this length, or nil if there is none.
// There must be no shorter one. One end often takes several times the nodes of
// the other, as a much shorter round shows.
func findFromEasierEnd(ctx context.Context, g *grid, length int) []move {
	shorter := min(length-6, g.lowerBound()+12)
	if g.multiTile() {
		shorter = max(min(length-4, g.lowerBound()+6), 0)
	}
	nodes := func(g *grid) uint64 {
		p := newProver(ctx, g, noLimit)
		p.round(shorter, shorter, func([]move) bool { return true })
		return p.spent().nodes
	}
	if nodes(g) <= nodes(g.backward()) {
		return findOnAllCores(ctx, g, length)
	}
	path := findOnAllCores(ctx, g.backward(), length)
	reverse(path)
	return path
}

// findOnAllCores returns the first solution of this length in U, D, L, R order,
// or nil if there is none. There must be no shorter one.
func findOnAllCores(ctx context.Context, g *grid, length int) []move {
	cores := runtime.GOMAXPROCS(0)
	branches := branchesOf(ctx, g, length, cores*branchesPerCore)
	found := make([][]move, len(branches))

	// A solution makes the branches after its own needless, but not those before.
	stops := make([]context.CancelFunc, len(branches))
	contexts := make([]context.Context, len(branches))
	for i := range contexts {
		contexts[i], stops[i] = context.WithCancel(ctx)
		defer stops[i]()
	}
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range cores {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(branches)) && contexts[i].Err() == nil; i = taken.Add(1) - 1 {
				p := newProver(contexts[i], g, noLimit)
				p.follow(branches[i])
				p.round(length, length, func(path []move) bool {
					found[i] = slices.Clone(path)
					for _, stop := range stops[i:] {
						stop()
					}
					return false
				})
			}
		})
	}
	workers.Wait()
	for _, path := range found {
		if path != nil {
			return path
		}
	}
	return nil
}

// branchesOf returns, in order, paths of one depth with which every solution of
// this length begins: about so many, if there are.
func branchesOf(ctx context.Context, g *grid, length, count int) (branches [][]move) {
	p := newProver(ctx, g, noLimit)
	for depth := 1; ; depth++ {
		branches = branches[:0]
		p.round(length, depth, func(path []move) bool {
			branches = append(branches, slices.Clone(path))
			return true
		})
		if len(branches) == 0 || len(branches) >= count || depth == length {
			return branches
		}
	}
}
