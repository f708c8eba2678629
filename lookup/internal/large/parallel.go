package large

import (
	"context"
	"runtime"
	"slices"

	"github.com/slidedb/slidedb/lookup/internal/parallel"
)

// branchesPerCore is enough for all cores to finish at about the same time,
// though branches differ widely in size.
const branchesPerCore = 500

// A trial round is at least trialSaving moves shorter than the real one, and at
// most trialExcess longer than the lower bound.
const trialSaving, trialExcess = 6, 12

// findFromEasierEnd returns a solution of this length, or nil if there is none.
// There must be no shorter one. One end often takes several times the nodes of
// the other, as a much shorter round shows.
func findFromEasierEnd(ctx context.Context, g *grid, length int) []move {
	shorter := min(length-trialSaving, g.lowerBound()+trialExcess)
	if g.multiTile() {
		// A slide multiplies the nodes as much as two moves do.
		shorter = max(min(length-trialSaving/2, g.lowerBound()+trialExcess/2), 0)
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
	branches := branchesOf(ctx, g, length, runtime.GOMAXPROCS(0)*branchesPerCore)
	// The only error is the context's, which the caller sees for itself.
	found, _ := parallel.Round(len(branches), false, func() func(parallel.Task) ([][]move, error) {
		return func(task parallel.Task) (found [][]move, _ error) {
			p := newProver(ctx, g, noLimit)
			p.spent().check = task.Check
			p.follow(branches[task.Number])
			p.round(length, length, func(path []move) bool {
				found = append(found, slices.Clone(path))
				return false
			})
			return found, ctx.Err()
		}
	})
	if len(found) == 0 {
		return nil
	}
	return found[0]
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
