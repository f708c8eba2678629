package search

import (
	"fmt"
	"math"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

// iterativeDeepening repeats rounds, each with the least bound that reaches further.
func (r *run) iterativeDeepening(start board.Board) {
	root := successor{blank: start.Blank(), value: r.value(start)}
	r.MaxFrontier = 1
	if start == r.Goal() {
		r.recordLoneStart(start)
		return
	}
	r.bound = r.leastBound(0, r.h(root.value), false)
	away := r.puzzle.Manhattan(start)
	for {
		nextBound, over := r.searchRound(root, away)
		if over {
			slices.Reverse(r.Moves)
			return
		}
		r.bound = nextBound
	}
}

// searchRound searches within the bound. Unless that ends the search, it returns the least
// bound that would have let it go further. Away is the start's Manhattan distance.
func (r *run) searchRound(root successor, away int) (nextBound Decimal, over bool) {
	if r.Trace.ends(r.Expanded + 1) {
		r.tracing = false
	}
	if r.metric == board.SingleTile && r.method.Weight.IsOne() && r.testsOnGenerate && !r.tracing {
		quick := quickRound{run: r, tiles: r.tiles, measure: r.measure, bound: int(r.bound / one), nextBound: math.MaxInt32}
		over = quick.descend(root.blank, r.exitsBut(root.blank, -1), 0, root.value, away)
		return Decimal(quick.nextBound) * one, over
	}
	plain := round{run: r, nextBound: math.MaxInt64, trace: roundTrace{run: r}}
	over = plain.descend(root, 0, plain.trace.generate(root, 0, noParent))
	return plain.nextBound, over
}

// leastBound returns the least bound that lets a round visit a board, which may be the goal.
// That is its f, with two exceptions. A blind search counts one more move for any other board,
// and so expands none at its depth limit. And a goal that is tested on generating passes any bound.
func (r *run) leastBound(g, h int, isGoal bool) Decimal {
	switch {
	case isGoal && r.testsOnGenerate:
		return 0
	case !isGoal && r.measure == blind:
		g++
	}
	return r.method.Weight.f(g, h)
}

func (r *run) atGoal() bool { return slices.Equal(r.tiles, r.goalTiles) }

// cutsOff reports whether a round passes over the position.
func (r *run) cutsOff(s successor, g int) bool {
	return r.leastBound(g, r.h(s.value), r.atGoal()) > r.bound
}

// A round is one depth-first search of the boards whose f is within a bound.
type round struct {
	*run
	nextBound Decimal // the least that would have let it visit one more board
	trace     roundTrace
}

// deepest bounds the recursion. Only a weight can take a search anywhere near it.
const deepest = 100_000

// descend expands the position, whose index in the tree is given. It reports whether the search
// is over. If so it has added its move, making the solution backwards.
//
// To test for the goal on generating, it visits each successor before it generates the next.
// Otherwise it generates them all first, as a search with an explicit stack does.
func (r *round) descend(from successor, g, index int) bool {
	if g == deepest {
		r.err = fmt.Errorf("%v went %d moves deep, which is as far as it can", r.method, deepest)
		return true
	}
	if r.expand() && !r.check() {
		return true
	}
	r.MaxFrontier = max(r.MaxFrontier, g+2)
	if r.tracing {
		r.trace.expand(from, g, index)
	}

	child := len(r.Tree) - 1 // the index of the successor last visited
	if !r.testsOnGenerate {
		r.successors(from, func(next successor) bool {
			r.Generated++
			r.trace.generate(next, g+1, index)
			return false
		})
	}
	return r.successors(from, func(next successor) bool {
		child++
		if r.testsOnGenerate {
			r.Generated++
			if r.tracing {
				child = r.trace.generate(next, g+1, index)
			}
		}
		isGoal := next.value == 0 && r.atGoal()
		if least := r.leastBound(g+1, r.h(next.value), isGoal); least > r.bound {
			r.nextBound = min(r.nextBound, least)
			return false
		}
		if !isGoal && !r.descend(next, g+1, child) {
			return false
		}
		r.Moves = append(r.Moves, slices.Repeat(board.Moves{next.move}, next.tiles)...)
		return true
	})
}

// A quickRound is a round in the usual case: single-tile moves, no weight, no trace, and the goal
// tested on generating. It slides no tile for a successor that it cuts off, and it knows the goal
// by the Manhattan distance.
type quickRound struct {
	*run
	bound, nextBound int

	// These are the Searcher's, one load nearer.
	tiles   []uint16
	measure measure
}

// descend is that of a round, by these exits of the blank. Away is the Manhattan distance.
func (r *quickRound) descend(blank int, exits []*exit, g, h, away int) bool {
	if r.expand() && !r.check() {
		return true
	}
	r.MaxFrontier = max(r.MaxFrontier, g+2)
	tiles := r.tiles
	for _, e := range exits {
		r.Generated++
		tile := tiles[e.to]
		nextAway, nextH := away+e.gain(tile), 0
		switch r.measure {
		case manhattan:
			nextH = nextAway
		case misplaced:
			nextH = h + r.displacement(tile, e.to, blank)
		case linearConflict:
			nextH = r.valueAfter(h, blank, e)
		}
		if f := g + 1 + max(nextH, 1); f > r.bound && nextAway != 0 {
			r.nextBound = min(r.nextBound, f)
			continue
		}
		tiles[blank], tiles[e.to] = tile, 0
		if nextAway == 0 || r.descend(e.to, e.then, g+1, nextH, nextAway) {
			r.Moves = append(r.Moves, e.move)
			return true
		}
		tiles[blank], tiles[e.to] = 0, tile
	}
	return false
}
