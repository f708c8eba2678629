// Package twentyfour proves optima for the 24-puzzle and its relatives of 17 to 25 cells, by IDA* on
// the greatest of several splits of pattern tables.
//
// proof.go decides which rounds to run, and predict.go with which splits. round.go shares a round
// out, walker.go walks it, and advance.go is the inner loop.
package twentyfour

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
)

// Fits reports whether this method serves a size.
func Fits(size board.Size) bool { return size.Cells() <= pattern.MaxCells }

// Options say how a Method answers.
type Options struct {
	// Bounded is a search that needs no table. It gives each proof a solution to start from.
	Bounded method.Searcher
	// Optimal says that Solve must prove its answers. Otherwise they are those of Bounded.
	Optimal   bool
	Searching func(method.Status) // if not nil, is told how a long search stands
}

var plan = pattern.Plan{Small: smallSplit, Large: largeSplits, OpeningNodes: 10_000_000, NodesPerMegabyte: 3_000_000}

// New returns the Method for a goal, which gets large tables from a cache when they would pay.
func New(goal board.Board, c *cache.Cache, options Options) method.Method {
	return newMethod(goal, plan.InCache(goal, c), options)
}

// OfTables returns the Method whose large tables are those of a file, or cache.ErrGoal.
func OfTables(goal board.Board, t *pattern.Tables, options Options) (method.Method, error) {
	tiers, err := plan.Only(goal, t)
	if err != nil {
		return nil, err
	}
	return newMethod(goal, tiers, options), nil
}

func newMethod(goal board.Board, tiers pattern.Tiers, options Options) method.Method {
	return method.OfSearcher(goal, board.SingleTile, &solver{Tiers: tiers, Options: options, goal: goal})
}

// A solver is the method.Searcher of one goal.
type solver struct {
	pattern.Tiers
	Options
	goal board.Board
	last atomic.Pointer[proved] // since a board is often asked about several times in a row
}

type proved struct {
	board  board.Board
	answer method.Answer
	nodes  uint64
}

func (s *solver) Reach() sample.Reach { return s.Bounded.Reach() }

func (s *solver) Solve(ctx context.Context, b board.Board) (method.Answer, error) {
	if !s.Optimal {
		return s.Bounded.Solve(ctx, b)
	}
	last := s.last.Load()
	var err error
	if last == nil || last.board != b {
		last = &proved{board: b}
		if last.answer, last.nodes, err = s.prove(ctx, b); err == nil {
			s.last.Store(last)
		}
	}
	answer := last.answer
	answer.Moves = slices.Clone(answer.Moves)
	return answer, err
}

// Prove needs no table, since a sample's boards are easy.
func (s *solver) Prove(ctx context.Context, b board.Board) (method.Answer, error) {
	return s.Bounded.Prove(ctx, b)
}

// hardNodes is about as many as the small tables get through while the large ones are built.
const hardNodes = 1e9

// prove gives a board the same solution whatever is in the cache. Whether it is hard is judged on the
// small tables. A hard one always gets the large, and an easy one an answer that no table changes.
func (s *solver) prove(ctx context.Context, b board.Board) (answer method.Answer, nodes uint64, err error) {
	answer, err = s.Bounded.Solve(ctx, b)
	if err != nil || answer.Optimal() {
		return answer, 0, err
	}
	work := func(t *pattern.Tables, spend func(uint64) error, do func(*proof) error) error {
		problem, err := s.newProblem(ctx, t, spend, b)
		if err != nil {
			return err
		}
		p := newProof(problem, &answer)
		p.searching = s.Searching
		err = do(p)
		nodes += p.nodes
		return err
	}
	var isHard bool
	err = work(s.Small(), nil, func(p *proof) error {
		size, err := p.size(answer.Length-2, 0)
		isHard = size > hardNodes
		return err
	})
	if err != nil || answer.Optimal() {
		return answer, nodes, err
	}
	if isHard {
		large, err := s.Get(ctx)
		if err == nil {
			err = work(large, nil, func(p *proof) error {
				p.findsFirst = true
				return p.close()
			})
		}
		if !errors.Is(err, cache.ErrNoTable) {
			return answer, nodes, err
		}
	}
	err = s.Run(ctx, func(t *pattern.Tables, spend func(uint64) error) error { return work(t, spend, (*proof).close) })
	return answer, nodes, err
}

func (s *solver) newProblem(ctx context.Context, t *pattern.Tables, spend func(uint64) error, b board.Board) (*problem, error) {
	exits := detour.ExitsOf(b.Size(), method.UDLR)
	views, err := viewsOf(t, b, s.goal, &exits)
	return &problem{ctx: ctx, board: b, goal: s.goal, exits: &exits, tables: t, views: views, spend: spend}, err
}

func (s *solver) EachSolution(ctx context.Context, b board.Board, distance int, visit func(board.Moves)) error {
	if !s.Optimal {
		return s.Bounded.EachSolution(ctx, b, distance, visit)
	}
	return s.Run(ctx, func(t *pattern.Tables, spend func(uint64) error) error {
		problem, err := s.newProblem(ctx, t, spend, b)
		if err != nil {
			return err
		}
		all, err := newProof(problem, &method.Answer{Length: distance}).solutions()
		if err != nil { // Run may begin again, and would find the same solutions twice
			return err
		}
		for _, moves := range all {
			visit(moves)
		}
		return nil
	})
}
