// Package search holds the textbook searches. It never reads a table, so each of
// the two checks the other.
//
// A board is expanded when its successors are made, and each successor counts as
// generated. Successors come in the order U, D, L, R, less the move that would undo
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

	"github.com/slidedb/slidedb/perm/board"
)

// An Algorithm is a way to search.
type Algorithm string

// The algorithms.
const (
	BFS     Algorithm = "bfs"
	DFS     Algorithm = "dfs"
	IDS     Algorithm = "ids" //nolint:revive // iterative deepening search, not a plural of ID
	Greedy  Algorithm = "greedy"
	AStar   Algorithm = "astar"
	IDAStar Algorithm = "idastar"
)

// Algorithms lists them all.
func Algorithms() []Algorithm { return []Algorithm{BFS, DFS, IDS, Greedy, AStar, IDAStar} }

// Informed reports whether the algorithm uses a heuristic.
func (a Algorithm) Informed() bool { return a == Greedy || a == AStar || a == IDAStar }

// KeepsBoards reports whether the algorithm's memory grows with the boards generated.
func (a Algorithm) KeepsBoards() bool { return a != IDS && a != IDAStar }

// Optimal reports whether the algorithm always finds a shortest solution.
func (a Algorithm) Optimal() bool { return a != DFS && a != Greedy }

// DefaultMaxNodes is enough for every 3x3 board, and stays under 2 GB on any.
func (a Algorithm) DefaultMaxNodes(size board.Size) uint64 {
	switch {
	case !a.KeepsBoards():
		return 1_000_000_000
	case size.Cells() <= wordCells:
		return 10_000_000
	}
	return uint64(500_000_000/(2*size.Cells()+150)) / 1000 * 1000 // half a gigabyte of keys, nodes and map
}

// ErrLimit says that a search generated as many nodes as it was allowed.
var ErrLimit = errors.New("gave up")

// A Method is an algorithm with its heuristic, which is "" for a blind one.
type Method struct {
	Algorithm Algorithm
	Heuristic Heuristic
}

// NewMethod drops the heuristic if the algorithm has no use for it.
func NewMethod(a Algorithm, h Heuristic) Method {
	if !a.Informed() {
		h = ""
	}
	return Method{a, h}
}

func (m Method) String() string {
	if m.Heuristic == "" {
		return string(m.Algorithm)
	}
	return string(m.Algorithm) + " " + string(m.Heuristic)
}

// An Expansion is one step of a search.
type Expansion struct {
	Board board.Board
	G, H  int
	Bound int // on f in this round of an iterative search; otherwise -1
}

// A Searcher solves boards for one goal. It is for one goroutine at a time.
type Searcher struct {
	MaxNodes uint64                // how many nodes a search may generate; 0 for the default
	Trace    func(Expansion) error // if not nil, is told of each expansion

	method    Method
	metric    board.Metric
	measure   measure
	plain     bool // for tests: no descendQuickly
	puzzle    board.Puzzle
	goalTiles []uint16
	position
	graph interface {
		search(*run, board.Board, frontier, rules)
	}
}

// New returns a Searcher.
func New(goal board.Board, metric board.Metric, method Method) *Searcher {
	s := &Searcher{method: method, metric: metric, measure: measure(slices.Index(Heuristics(), method.Heuristic)), puzzle: board.NewPuzzle(goal), position: newPosition(goal)}
	s.set(goal)
	if s.goalTiles = slices.Clone(s.tiles); len(s.tiles) <= wordCells {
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
}

// Search solves a board. Parity answers an unsolvable one at once. It fails with
// ErrLimit past MaxNodes.
func (s *Searcher) Search(ctx context.Context, start board.Board) (Result, error) {
	if !s.puzzle.Solvable(start) {
		return Result{}, nil
	}
	r := &run{Searcher: s, ctx: ctx, limit: cmp.Or(s.MaxNodes, s.method.Algorithm.DefaultMaxNodes(s.size))}
	r.Solvable = true
	s.set(start)
	switch s.method.Algorithm {
	case BFS:
		s.graph.search(r, start, &queue{}, rules{testEarly: true})
	case DFS:
		s.graph.search(r, start, &stack{}, rules{})
	case Greedy:
		s.graph.search(r, start, &priorityQueue{f: func(_, h int) int { return h }}, rules{})
	case AStar:
		s.graph.search(r, start, &priorityQueue{f: func(g, h int) int { return g + h }}, rules{keepCheapest: true})
	case IDS, IDAStar: // the first is the second with h = 0
		r.iterativeDeepening(start)
	}
	if r.err == nil {
		r.checkLimit()
	}
	return r.Result, r.err
}

// A run is one search in progress.
type run struct {
	*Searcher
	Result
	ctx       context.Context
	limit     uint64
	nextCheck uint64 // the count of generated nodes at which to look up from the work
	err       error
}

// expand counts an expansion, and reports whether it is time for check.
func (r *run) expand() bool {
	r.Expanded++
	return r.Generated >= r.nextCheck
}

// check traces the expansion of the position if asked, and reports whether the search may go on.
func (r *run) check(g, h, bound int) bool {
	if r.err = context.Cause(r.ctx); r.err == nil {
		r.checkLimit()
	}
	if r.Trace == nil {
		r.nextCheck = min(r.Generated+uint64(1<<20/len(r.tiles)), r.limit)
	} else if r.err == nil {
		r.err = r.Trace(Expansion{r.board(), g, h, bound})
	}
	return r.err == nil
}

func (r *run) checkLimit() {
	if r.Generated > r.limit {
		r.err = fmt.Errorf("%v %w after generating %d nodes", r.method, ErrLimit, r.limit)
	}
}
