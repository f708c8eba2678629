package twentyfour

import (
	"sync/atomic"
	"time"

	"github.com/slidedb/slidedb/lookup/internal/detour"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
)

// A proof closes the gap between a board's best solution and its lower bound, on one set of tables.
//
// The last round of IDA*, which finds the solution, is by far its largest. With an optimal solution
// in hand, only the round before it is needed. So a proof finds first, and proves after.
type proof struct {
	*problem
	answer    *method.Answer
	searching func(method.Status)
	// findsFirst allows narrow rounds. Which solution they find depends on the tables; without them it
	// is the one that the proof began with if that is optimal, and otherwise the first optimal one.
	findsFirst bool

	estimate  *estimate
	chosenFor int    // the highest bound for which it was chosen
	nodes     uint64 // of all its rounds
}

const (
	// From these sizes of round, in nodes, it pays to use all cores, to choose the estimate and to
	// tell how the search stands, and to make an automaton for long detours.
	sharedNodes, slowNodes, longDetourNodes = 200_000, 8_000_000, 15_000_000

	shortDetour, longDetour = 10, 14

	// A forecast has this width. Those that choose an estimate have one try for every nodesPerWidth
	// of the round, up to maxWidth, and so take a few hundredths of its time.
	usualWidth, nodesPerWidth, maxWidth = 400, 250_000, 8000

	// Narrow rounds may take findingShare of the full round that they could save, and those that
	// look for a solution longer than its bound take improvingShare. They widen by marginStep.
	findingShare, improvingShare, marginStep = 0.15, 0.05, 0.75
)

func newProof(p *problem, answer *method.Answer) *proof {
	e := p.firstEstimate()
	answer.LowerBound = max(answer.LowerBound, e.value())
	return &proof{problem: p, answer: answer, estimate: e}
}

// close runs rounds until the answer is proved.
func (p *proof) close() error {
	for !p.answer.Optimal() {
		if err := p.narrowGap(); err != nil {
			return err
		}
	}
	return nil
}

// narrowGap shortens the solution, or raises the bound.
func (p *proof) narrowGap() error {
	bound, shorter := p.answer.LowerBound, p.answer.Length-2
	if p.findsFirst && bound == shorter-2 { // the solution is likely to be optimal, and one round will tell
		bound = shorter
	}
	size, err := p.prepare(bound)
	if err != nil {
		return err
	}
	if p.findsFirst && size > slowNodes {
		found, err := p.find(bound, size*findingShare)
		if !found && err == nil && shorter > bound {
			found, err = p.find(shorter, size*improvingShare)
		}
		if found || err != nil {
			return err
		}
	}
	r := p.newRound(bound, size)
	if p.searching != nil && size > slowNodes {
		r.progress = p.tracker()
	}
	found, err := p.run(r)
	if !found && err == nil {
		p.answer.LowerBound = bound + 2
	}
	return err
}

// size returns about how many nodes a round would take.
func (p *proof) size(bound int, margin float64) (float64, error) {
	f, err := p.predict(p.estimate, bound, margin, usualWidth)
	return f.nodes, err
}

// prepare picks the estimate for a full round, and returns the round's size.
func (p *proof) prepare(bound int) (size float64, err error) {
	size, err = p.size(bound, 0)
	if err != nil || size < slowNodes || bound <= p.chosenFor {
		return size, err
	}
	chosen, err := p.chooseEstimate(bound, int(min(max(size/nodesPerWidth, usualWidth), maxWidth)))
	if err != nil {
		return 0, err
	}
	p.estimate, p.chosenFor = chosen, bound
	return p.size(bound, 0)
}

// find runs ever wider narrow rounds, within a budget of nodes, for a solution within a bound. They
// work because along an optimal path the estimate is well short of the distance until near the end,
// while most of a full round's nodes are at the very bound.
func (p *proof) find(bound int, budget float64) (found bool, err error) {
	for margin := float64(min((bound-p.estimate.value())/2, maxSlack)); margin > 0 && !found && err == nil; margin -= marginStep {
		var size float64
		size, err = p.size(bound, margin)
		budget -= size
		if err != nil || budget < 0 {
			break
		}
		r := p.newRound(bound, size)
		r.margin = margin
		found, err = p.run(r)
	}
	return found, err
}

func (p *proof) newRound(bound int, size float64) *round {
	longest := shortDetour
	if size > longDetourNodes {
		longest = longDetour
	}
	return &round{problem: p.problem, estimate: p.estimate, automaton: detour.Avoiding(p.exits, longest), bound: bound, shared: size > sharedNodes}
}

// run runs a round, and keeps its solution.
func (p *proof) run(r *round) (found bool, err error) {
	solutions, err := r.run()
	p.nodes += r.nodes.Load()
	if err != nil || len(solutions) == 0 {
		return false, err
	}
	moves := solutions[0]
	if len(moves) < p.answer.LowerBound {
		return false, p.tables.Wrong("it puts %v at %d moves or more, but %d will do", p.board, p.answer.LowerBound, len(moves))
	}
	p.answer.Moves, p.answer.Length = moves, len(moves)
	return true, nil
}

// tracker tells how the search stands, at once and then as the tasks of a round are done.
func (p *proof) tracker() func(done, total int) {
	const interval = 200 * time.Millisecond
	status := method.Status{Board: p.board, Length: p.answer.Length, LowerBound: p.answer.LowerBound}
	p.searching(status)
	start := time.Now()
	var told atomic.Int64 // when, as a time.Duration since start
	return func(done, total int) {
		elapsed, last := time.Since(start), told.Load()
		if elapsed-time.Duration(last) > interval && told.CompareAndSwap(last, int64(elapsed)) {
			now := status
			now.Remaining = time.Duration(float64(elapsed) * float64(total-done) / float64(done))
			p.searching(now)
		}
	}
}

// solutions returns every solution of the answer's length, which must be the distance.
func (p *proof) solutions() ([]board.Moves, error) {
	size, err := p.prepare(p.answer.Length)
	if err != nil {
		return nil, err
	}
	automaton := detour.Avoiding(p.exits, detour.OnlyUndoing)
	r := &round{problem: p.problem, estimate: p.estimate, automaton: automaton, bound: p.answer.Length, wantsAll: true, shared: size > sharedNodes}
	return r.run()
}
