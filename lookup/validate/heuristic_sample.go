package validate

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

// An AuditSample says which boards to try a heuristic on.
type AuditSample struct {
	// Count is how many. The default is all of them up to 10 cells, 100,000 where a complete
	// table gives their distances, and otherwise 2,000.
	Count int
	// Distance, if not nil, spreads them evenly over a range. Otherwise they run from the goal
	// to boards that are drawn uniformly at random.
	Distance *lookup.Range
	Seed     uint64
	// Progress, if not nil, is told how many boards have been drawn.
	Progress lookup.Progress
}

// The default counts, where a distance is looked up and where it takes a search.
const (
	tableCount  = 100_000
	searchCount = 2000
)

// Draw returns distinct solvable boards: as many as the sample says, or all that there are. They
// come in pairs of neighbours where they can, so that consistency is tested. Call it once,
// before any value is measured.
func (a *Auditor) Draw(ctx context.Context, sample AuditSample) ([]board.Board, error) {
	switch {
	case sample.Count < 0:
		return nil, fmt.Errorf("cannot draw %d boards", sample.Count)
	case sample.Count > lookup.MaxSample:
		return nil, errTooManyBoards
	}
	traits := a.solver.Traits()
	d := &draw{AuditSample: sample, auditor: a, solver: a.solver, searches: !traits.Complete || traits.MaxDistance > 0}
	solvable := a.solver.Goal().Size().Count() / 2
	if traits.Complete && uint64(cmp.Or(sample.Count, lookup.MaxSample)) >= solvable {
		return d.everyBoard(ctx)
	}
	if d.searches {
		d.Count = cmp.Or(d.Count, searchCount)
	} else {
		d.Count = cmp.Or(d.Count, tableCount)
	}
	var err error
	if d.Distance != nil {
		err = d.withinRange(ctx)
	} else {
		err = d.wholeRange(ctx)
	}
	return d.boards, err
}

// A draw is a sample in the making.
type draw struct {
	AuditSample
	auditor  *Auditor
	solver   *lookup.Solver
	searches bool // whether there is no table of every distance
	boards   []board.Board
}

// A bounded is a board with the bounds of its distance.
type bounded struct {
	board  board.Board
	bounds lookup.Range
}

// A pair is a board and the next on its way to the goal. The goal is its own next.
type pair [2]bounded

func (d *draw) everyBoard(ctx context.Context) ([]board.Board, error) {
	table, err := d.solver.Table(ctx)
	if err != nil {
		return nil, err
	}
	greatest := 0
	for entry, err := range table.Entries() {
		if err != nil {
			return nil, err
		}
		greatest = max(greatest, entry.Distance)
		if d.Distance == nil || d.Distance.Contains(entry.Distance) {
			d.boards = append(d.boards, entry.Board)
		}
	}
	if len(d.boards) == 0 {
		return nil, fmt.Errorf("no board is at distance %v: the greatest is %d", d.Distance, greatest)
	}
	return d.boards, nil
}

// withinRange spreads half of the boards over the range and adds their neighbours. That falls
// short, since neighbours repeat or lie outside the range, so it then spreads as many as are wanted.
func (d *draw) withinRange(ctx context.Context) error {
	if d.Distance.Min != d.Distance.Max {
		if err := d.addSpread(ctx, (d.Count+1)/2); err != nil {
			return err
		}
	}
	if d.isFull() {
		return nil
	}
	return d.addSpread(ctx, d.Count)
}

// wholeRange draws the goal, boards at each distance that is quick to prove, and then random boards.
//
// Nearly all random boards lie in a narrow band of distances. A table has every distance, so a
// few boards are enough to cover the rest. Otherwise there may be a gap between those that can
// be drawn by distance and the random ones, which boards from the random ones' solutions fill.
func (d *draw) wholeRange(ctx context.Context) error {
	spread, onTheWay := d.Count/10, 0
	if d.searches {
		spread, onTheWay = d.Count/4, d.Count/4
	}
	d.add(bounded{board: d.solver.Goal()})
	if err := d.addSpread(ctx, spread/2); err != nil {
		return err
	}

	// Draw more than seem to be needed, since some will be in the sample already.
	random, err := d.solver.Sample(ctx, lookup.SampleOptions{Count: d.Count, Seed: d.Seed})
	if err != nil {
		return err
	}
	// The least effort gives bounds that settle most values, and Measure searches for the rest.
	hasty, err := d.solver.WithEffort(0)
	if err != nil {
		return err
	}
	for wayPairs := onTheWay / 2; len(random) > 0 && !d.isFull(); wayPairs = 0 {
		wanted := min((d.Count-len(d.boards)+1)/2-wayPairs, len(random))
		if err := d.addRandom(ctx, hasty, random[:wanted], wayPairs); err != nil {
			return err
		}
		random = random[wanted:]
	}
	return nil
}

// addSpread adds count boards that are spread over the sample's range, each with its neighbour.
func (d *draw) addSpread(ctx context.Context, count int) error {
	spread, err := d.solver.Spread(ctx, count, d.Distance, d.Seed)
	if err != nil {
		return err
	}
	pairs := make([]pair, len(spread))
	err = onAllCores(ctx, len(spread), func(ctx context.Context, i int) error {
		answer, err := d.prove(ctx, spread[i])
		if err == nil {
			pairs[i] = d.pairAfter(0, spread[i], answer)
		}
		return err
	})
	if err != nil {
		return err
	}
	// Where only some will fit, take them from all over the range and not from its near end.
	const stride = 8
	for first := range stride {
		for i := first; i < len(pairs); i += stride {
			d.add(pairs[i][0])
			d.add(pairs[i][1])
		}
	}
	return nil
}

// prove solves a board whose distance Spread has proved, so that a proof is within reach. The
// greater efforts do much work before they try for one, and are seldom needed.
func (d *draw) prove(ctx context.Context, b board.Board) (answer lookup.Answer, _ error) {
	for _, effort := range []lookup.Effort{0, 1, lookup.Optimal} {
		solver, err := d.solver.WithEffort(effort)
		if err != nil {
			return answer, err
		}
		answer, err = solver.Solve(ctx, b)
		if err != nil || answer.Optimal() {
			return answer, err
		}
	}
	return answer, nil // which a time limit has left unproved
}

// addRandom adds boards with their neighbours. The first wayPairs of them give another pair
// each, from ever further along their solutions.
func (d *draw) addRandom(ctx context.Context, solver *lookup.Solver, random []board.Board, wayPairs int) error {
	starts, ways := make([]pair, len(random)), make([]pair, min(wayPairs, len(random)))
	progress := d.counter()
	err := onAllCores(ctx, len(random), func(ctx context.Context, i int) error {
		answer, err := solver.Solve(ctx, random[i])
		if err != nil {
			return err
		}
		starts[i] = d.pairAfter(0, random[i], answer)
		progress(2)
		if i >= len(ways) {
			return nil
		}
		ways[i] = d.pairAfter(answer.Length*(i+1)/(len(ways)+1), random[i], answer)
		if !answer.Optimal() { // the start's lower bound says little so far from it
			way := ways[i][0].board
			answer, err = solver.Solve(ctx, way)
			ways[i] = d.pairAfter(0, way, answer)
		}
		progress(2)
		return err
	})
	if err != nil {
		return err
	}
	for _, p := range starts {
		if d.add(p[0]) {
			d.auditor.random++
		}
		d.add(p[1])
	}
	for _, p := range ways {
		d.add(p[0])
		d.add(p[1])
	}
	return nil
}

// counter returns a function by which several goroutines report boards that are yet to be added.
func (d *draw) counter() func(boards int) {
	var mu sync.Mutex
	done := len(d.boards)
	return func(boards int) {
		mu.Lock()
		defer mu.Unlock()
		done = min(done+boards, d.Count)
		if d.Progress != nil {
			d.Progress(uint64(done), uint64(d.Count))
		}
	}
}

// pairAfter returns the board that some moves of a solution reach, and the next.
func (d *draw) pairAfter(moves int, start board.Board, solution lookup.Answer) pair {
	after := func(moves int) bounded {
		rest := solution.Moves
		for range moves {
			_, rest = d.solver.Metric().Cut(rest)
		}
		b, _ := solution.Moves[:len(solution.Moves)-len(rest)].Play(start)
		return bounded{b, lookup.Range{Min: max(solution.LowerBound-moves, 0), Max: solution.Length - moves}}
	}
	return pair{after(moves), after(min(moves+1, solution.Length))}
}

func (d *draw) isFull() bool { return len(d.boards) == d.Count }

// add adds a board if it is new and belongs in the sample, and reports whether it did.
func (d *draw) add(b bounded) bool {
	_, seen := d.auditor.bounds[b.board]
	inRange := d.Distance == nil || d.Distance.Contains(b.bounds.Min)
	if seen || !inRange || d.isFull() {
		return false
	}
	d.auditor.bounds[b.board] = b.bounds
	d.boards = append(d.boards, b.board)
	return true
}
