package complete

import (
	"context"
	"errors"
	"sync/atomic"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/memory"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/sample"
	"github.com/slidedb/slidedb/perm/board"
)

// Options say where a Method gets a large table, and what it does without one.
type Options struct {
	Cache   *cache.Cache
	Preload bool
	// StandIn, if not nil, finds the table's own solutions by searching. It answers where the
	// table may not be built or would not fit, or would be built only to be lost when the run ends.
	StandIn method.Method
}

// A Method answers from a complete table, which it opens when a board first needs it.
type Method struct {
	options Options
	puzzle  board.Puzzle
	metric  board.Metric

	table     atomic.Pointer[Table] // once it is open
	searching atomic.Bool           // whether the StandIn answers until then
}

// New returns the Method for a goal that has a complete table.
func New(goal board.Board, metric board.Metric, options Options) *Method {
	m := &Method{options: options, puzzle: board.NewPuzzle(goal), metric: metric}
	m.searching.Store(options.StandIn != nil && (options.Cache.Frugal || options.Cache.Disk == nil))
	return m
}

// OfTable returns the Method that answers from one table.
func OfTable(t *Table) *Method {
	m := &Method{puzzle: board.NewPuzzle(t.Goal()), metric: t.Metric()}
	m.table.Store(t)
	return m
}

// Traits implements method.Method.
func (m *Method) Traits() method.Traits {
	var traits method.Traits
	if m.options.StandIn != nil && m.options.Cache.Frugal {
		traits = m.options.StandIn.Traits()
	}
	traits.Complete, traits.Optimal, traits.Instant = true, true, IsSmall(m.puzzle.Goal().Size())
	return traits
}

// Table returns the table, which it may have to open or build.
func (m *Method) Table(ctx context.Context) (*Table, error) {
	if t := m.table.Load(); t != nil {
		return t, nil
	}
	t, err := m.open(ctx)
	if err == nil {
		m.table.Store(t)
	}
	return t, err
}

func (m *Method) open(ctx context.Context) (*Table, error) {
	goal := m.puzzle.Goal()
	if IsSmall(goal.Size()) || m.options.Cache.Frugal {
		return Small(goal, m.metric)
	}
	shared, err := cache.Get(ctx, m.options.Cache, Recipe(goal, m.metric))
	if err != nil {
		return nil, err
	}
	if m.options.Preload {
		shared.Preload()
	}
	return shared.WithGoal(goal)
}

// tableFor returns the table, or nil and no error if the StandIn is to answer. An unsolvable
// board is refused before any table is opened.
func (m *Method) tableFor(ctx context.Context, b board.Board) (*Table, error) {
	if t := m.table.Load(); t != nil {
		return t, nil
	}
	if err := method.Check(&m.puzzle, b); err != nil || m.searching.Load() {
		return nil, err
	}
	t, err := m.Table(ctx)
	if errors.Is(err, memory.ErrShort) && m.options.StandIn != nil {
		m.searching.Store(true)
		return nil, nil
	}
	return t, err
}

// Solve implements method.Method. From the table it allocates nothing.
func (m *Method) Solve(ctx context.Context, answer *method.Answer, b board.Board) error {
	t, err := m.tableFor(ctx, b)
	if t == nil && err == nil {
		return m.options.StandIn.Solve(ctx, answer, b)
	}
	moves := answer.Moves[:0]
	if err == nil {
		moves, err = t.AppendSolution(moves, b)
	}
	*answer = method.Proved(moves, m.metric)
	return err
}

// SolveAll implements method.Method. Once a small table has its shortcuts, it solves a group of
// boards at a time.
func (m *Method) SolveAll(ctx context.Context, answers []method.Answer, errs []error, boards []board.Board) {
	for len(boards) > 0 {
		done := 0
		if t := m.table.Load(); t != nil {
			done = t.solveGroup(answers, errs, boards)
		}
		if done == 0 {
			errs[0], done = m.Solve(ctx, &answers[0], boards[0]), 1
		}
		answers, errs, boards = answers[done:], errs[done:], boards[done:]
	}
}

// Distance implements method.Method.
func (m *Method) Distance(ctx context.Context, b board.Board) (least, most int, err error) {
	t, err := m.tableFor(ctx, b)
	if err != nil {
		return 0, 0, err
	}
	if t == nil {
		return m.options.StandIn.Distance(ctx, b)
	}
	distance, err := t.Distance(b)
	return distance, distance, err
}

// OptimalMoves implements method.Method.
func (m *Method) OptimalMoves(ctx context.Context, b board.Board) ([]board.Moves, error) {
	return ask(ctx, m, b, (*Table).OptimalMoves, method.Method.OptimalMoves)
}

// Solutions implements method.Method.
func (m *Method) Solutions(ctx context.Context, b board.Board) ([]board.Moves, error) {
	return ask(ctx, m, b, (*Table).Solutions, method.Method.Solutions)
}

// SolutionCount implements method.Method.
func (m *Method) SolutionCount(ctx context.Context, b board.Board) (uint64, error) {
	return ask(ctx, m, b, (*Table).SolutionCount, method.Method.SolutionCount)
}

// ask calls the table's function or the StandIn's, whichever is to answer.
func ask[T any](
	ctx context.Context, m *Method, b board.Board,
	ofTable func(*Table, board.Board) (T, error),
	ofStandIn func(method.Method, context.Context, board.Board) (T, error),
) (result T, err error) {
	t, err := m.tableFor(ctx, b)
	if err != nil {
		return result, err
	}
	if t == nil {
		return ofStandIn(m.options.StandIn, ctx, b)
	}
	return ofTable(t, b)
}

// Sample implements method.Method. The StandIn draws other boards than the table, so it does so
// only where the table is forbidden, and not where memory is short.
func (m *Method) Sample(ctx context.Context, options sample.Options) ([]board.Board, error) {
	if !options.ByDistance() {
		return sample.Uniform(ctx, m.puzzle.Goal(), options)
	}
	if m.options.StandIn != nil && m.options.Cache.Frugal {
		return m.options.StandIn.Sample(ctx, options)
	}
	t, err := m.Table(ctx)
	if err != nil {
		return nil, err
	}
	census, err := t.Census(ctx, options.BlankHome, options.Progress)
	if err != nil {
		return nil, err
	}
	return sample.FromCensus(ctx, census, options)
}

// Save implements method.Method.
func (m *Method) Save(ctx context.Context, path string, progress cache.Progress) error {
	return Recipe(m.puzzle.Goal(), m.metric).Write(ctx, path, progress)
}

// Verify implements method.Method.
func (m *Method) Verify(ctx context.Context, progress cache.Progress) (entries uint64, err error) {
	t, err := m.Table(ctx)
	if err != nil {
		return 0, err
	}
	return t.frame.Layout().Len(), t.Verify(ctx, progress)
}
