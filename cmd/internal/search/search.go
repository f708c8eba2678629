// Package search holds the textbook searches. It never reads a table, so each of
// the two checks the other.
//
// A board is expanded when its successors are made, and each successor counts as
// generated. Successors come in the method's order, less the move that would undo
// the one before. The start is not generated, and the goal is not expanded. In multi-tile
// moves each direction gives its slides from the shortest up.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"slices"
	"time"

	"github.com/slidedb/slidedb/perm/board"
)

// Limits bound the search of one board.
type Limits struct {
	MaxNodes uint64        // how many nodes it may generate; 0 for the default
	MaxTime  time.Duration // 0 for no limit
}

// These say that a search generated as many nodes as it was allowed, or ran as long.
var (
	ErrLimit     = errors.New("gave up")
	ErrTimeLimit = errors.New("ran out of time")
)

// DefaultMaxNodes is enough for every 3x3 board, and stays under 2 GB on any.
func (a Algorithm) DefaultMaxNodes(size board.Size) uint64 {
	switch {
	case a.Iterative():
		return 1_000_000_000
	case size.Cells() <= wordCells:
		return 10_000_000
	}
	const (
		budget       = 500_000_000 // bytes
		bytesPerNode = 150         // besides its key: the node, its slot and its place in the frontier
		roundedTo    = 1000
	)
	keyBytes := 2 * size.Cells()
	return uint64(budget / (keyBytes + bytesPerNode) / roundedTo * roundedTo)
}

// A Searcher solves boards for one goal. It is for one goroutine at a time.
type Searcher struct {
	Limits
	Trace Trace // what to report of a search's course

	method          Method
	metric          board.Metric
	measure         measure
	puzzle          board.Puzzle
	goalTiles       []uint16
	testsOnGenerate bool
	position
	graph interface {
		search(*run, board.Board, frontier)
	}
}

// New returns a Searcher.
func New(goal board.Board, metric board.Metric, method Method) *Searcher {
	s := &Searcher{
		method:          method,
		metric:          metric,
		measure:         measure(slices.Index(Heuristics(), method.Heuristic)),
		testsOnGenerate: cmp.Or(method.GoalTest, method.Algorithm.defaultGoalTest()) == OnGenerate,
		puzzle:          board.NewPuzzle(goal),
		position:        newPosition(goal, cmp.Or(method.Order, defaultOrder)),
	}
	s.set(goal)
	s.goalTiles = slices.Clone(s.tiles)
	if len(s.tiles) <= wordCells {
		s.graph = &graph[uint64]{packing: inWord{}}
	} else {
		s.graph = &graph[string]{packing: &inString{seed: maphash.MakeSeed()}}
	}
	return s
}

// Goal returns the goal.
func (s *Searcher) Goal() board.Board { return s.puzzle.Goal() }

// Estimate returns h for a board, which is 0 for a blind search.
func (s *Searcher) Estimate(b board.Board) int { return s.h(s.value(b)) }

// A Result is a solution and what it cost.
type Result struct {
	Solvable            bool
	Moves               board.Moves
	Expanded, Generated uint64
	// MaxFrontier is the most boards that waited to be expanded at once or, for an
	// iterative search, that were on its path.
	MaxFrontier int
	Tree        Tree // if the Trace asks for it
}

// Search solves a board. Parity answers an unsolvable one at once. Past the Limits it fails
// with ErrLimit or ErrTimeLimit, and the Result has the counts and the tree so far.
func (s *Searcher) Search(ctx context.Context, start board.Board) (Result, error) {
	if s.MaxTime > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeoutCause(ctx, s.MaxTime, fmt.Errorf("%v %w after %v", s.method, ErrTimeLimit, s.MaxTime))
		defer cancel()
	}
	r := &run{Searcher: s, ctx: ctx, limit: cmp.Or(s.MaxNodes, s.method.Algorithm.DefaultMaxNodes(s.size))}
	r.tracing = s.Trace.Each != nil || s.Trace.Tree
	r.Solvable = s.puzzle.Solvable(start)
	s.set(start)
	if !r.Solvable {
		r.recordLoneStart(start)
		return r.Result, nil
	}
	switch s.method.Algorithm {
	case BFS:
		s.graph.search(r, start, &queue{})
	case DFS:
		s.graph.search(r, start, &stack{})
	case UCS, Greedy, AStar: // uniform-cost search is A* with h = 0
		s.graph.search(r, start, newPriorityQueue(s.method))
	case IDS, IDAStar: // and iterative deepening is IDA* with h = 0
		r.iterativeDeepening(start)
	}
	if r.err == nil {
		r.checkLimit()
	}
	if r.err == nil {
		r.Tree.markPath(r.Moves, s.metric, r.bound)
	}
	return r.Result, r.err
}

// A run is one search in progress.
type run struct {
	*Searcher
	Result
	ctx       context.Context
	limit     uint64
	nextCheck uint64  // the count of generated nodes at which to call check
	tracing   bool    // whether the Trace still follows the search
	bound     Decimal // on f, in the latest round of an iterative search
	err       error
}

// expand counts an expansion, and reports whether it is time for check.
func (r *run) expand() bool {
	r.Expanded++
	return r.Generated >= r.nextCheck
}

// cellsBetweenChecks spaces the checks by work done, since a larger board takes longer to generate.
const cellsBetweenChecks = 1 << 20

// check reports whether the search may go on. While tracing it is due at every expansion.
func (r *run) check() bool {
	if r.err == nil {
		r.err = context.Cause(r.ctx)
	}
	if r.err == nil {
		r.checkLimit()
	}
	if r.Trace.ends(r.Expanded) {
		r.tracing = false
	}
	if !r.tracing {
		r.nextCheck = min(r.Generated+uint64(cellsBetweenChecks/len(r.tiles)), r.limit)
	}
	return r.err == nil
}

func (r *run) checkLimit() {
	if r.Generated > r.limit {
		r.err = fmt.Errorf("%v %w after generating %d nodes", r.method, ErrLimit, r.limit)
	}
}
