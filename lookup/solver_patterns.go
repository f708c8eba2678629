package lookup

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/limits"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
)

// A patternSearcher answers up to 16 cells. It starts on the small pattern tables, and changes
// to the large ones, in the midst of a search if need be, once the work done would have paid
// for them.
type patternSearcher struct {
	goal board.Board
	*patternSet
}

// A patternSet is what the goals of one layout share.
type patternSet struct {
	shelf  *shelf
	layout pattern.Layout
	large  atomic.Pointer[pattern.Tables]
	// The nodes generated on the small tables, and the count at which to try for the large.
	spent, due atomic.Uint64
}

// On the small tables, these many nodes take about as long as opening the large ones from the
// cache, and as building a megabyte of them. An ordinary board takes under a million.
const openingNodes, nodesPerMegabyte = 3_000_000, 1_000_000

var udlr = pattern.MoveOrder{board.Up, board.Down, board.Left, board.Right}

func (s *patternSearcher) solve(ctx context.Context, b board.Board) (Answer, error) {
	order := udlr
	if s.goal.Size().Cells() <= limits.Table { // so as to find the solution that the complete table has
		frame := dense.NewFrame(s.goal)
		order = pattern.MoveOrder{frame.Move(dense.Up), frame.Move(dense.Down), frame.Move(dense.Left), frame.Move(dense.Right)}
	}
	var moves board.Moves
	search := &pattern.Search{Board: b, Raised: s.shelf.searching(b)}
	err := s.run(ctx, search, func(t *pattern.Tables) (err error) {
		moves, err = t.NewSearcher(s.goal, order).First(ctx, search)
		return err
	})
	return Answer{moves, len(moves), len(moves)}, err
}

func (s *patternSearcher) solutions(ctx context.Context, b board.Board, visit func(board.Moves)) error {
	answer, err := s.solve(ctx, b)
	if err != nil {
		return err
	}
	search := &pattern.Search{Board: b, LowerBound: answer.Length}
	return s.run(ctx, search, func(t *pattern.Tables) error {
		all, err := t.NewSearcher(s.goal, udlr).All(ctx, search)
		for _, moves := range all {
			visit(moves)
		}
		return err
	})
}

// errDue breaks off a search on the small tables.
var errDue = errors.New("the large tables are due")

// run does a search on the best tables that are worth having.
func (s *patternSearcher) run(ctx context.Context, search *pattern.Search, do func(*pattern.Tables) error) error {
	for {
		t := s.large.Load()
		if search.Spend = nil; t == nil {
			t, search.Spend = pattern.SmallTables(s.layout), s.spend
		}
		if err := do(t); !errors.Is(err, errDue) {
			return err
		}
		if err := s.upgrade(ctx); err != nil {
			return err
		}
	}
}

func (s *patternSet) spend(nodes uint64) error {
	if s.spent.Add(nodes) >= s.due.Load() {
		return errDue
	}
	return nil
}

// best returns the large tables, or the small if there can be no others.
func (s *patternSearcher) best(ctx context.Context) (*pattern.Tables, error) {
	s.spent.Add(math.MaxUint32)
	if err := s.upgrade(ctx); err != nil {
		return nil, err
	} else if t := s.large.Load(); t != nil {
		return t, nil
	}
	return pattern.SmallTables(s.layout), nil
}

// upgrade gets the large tables, or else puts off the next try.
func (s *patternSearcher) upgrade(ctx context.Context) error {
	return s.shelf.exclusively(ctx, func() error {
		spent := s.spent.Load()
		if s.large.Load() != nil || spent < s.due.Load() {
			return nil // another search has seen to it
		}
		source := s.source()
		buildingNodes := uint64(source.megabytes) * nodesPerMegabyte
		if spent >= buildingNodes && !s.shelf.Frugal {
			t, err := obtain(ctx, s.shelf, source)
			s.large.Store(t)
			return err
		}
		if t, err := peek(s.shelf.Cache, source); err == nil {
			s.large.Store(t)
			s.shelf.held = append(s.shelf.held, t)
		} else if s.shelf.Frugal {
			s.due.Store(math.MaxUint64)
		} else {
			s.due.Store(buildingNodes)
		}
		return nil
	})
}

func (s *patternSearcher) source() tableSource[*pattern.Tables] {
	return tableSource[*pattern.Tables]{
		title: fmt.Sprintf("the %v pattern tables", s.goal.Size()), name: s.layout.String() + ".patterns",
		megabytes: pattern.Megabytes(s.layout),
		build: func(ctx context.Context, progress Progress) (*pattern.Tables, error) {
			return pattern.Build(ctx, s.layout, pattern.Large, progress)
		},
		save: func(ctx context.Context, t *pattern.Tables, path string, progress Progress) error {
			return t.Save(ctx, path, s.goal, progress)
		},
		open: func(path string) (*pattern.Tables, error) {
			f, err := openFile(path)
			if err != nil {
				return nil, err
			}
			t, _, err := pattern.FromFile(f)
			if err == nil && t.Layout() != s.layout {
				t.Close()
				return nil, fmt.Errorf("%s: %w", path, ErrGoal)
			}
			return t, err
		},
	}
}
