package twentyfour

import (
	"math"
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

	estimate *estimate
	chosenAt float64        // the size of round for which the estimate was chosen
	sizes    map[int]uint64 // of the full rounds so far, in nodes, by their bounds
	latest   int            // the last of those bounds
	margin   float64        // of the last narrow round since the best solution was found, or 0
	narrow   uint64         // the nodes of those rounds
	nodes    uint64         // of all rounds
}

const (
	// From these sizes of round, in nodes, it pays to use all cores, to tell how the search stands,
	// to choose the estimate, and to make an automaton for long detours.
	sharedNodes, slowNodes, choosingNodes, longDetourNodes = 200_000, 4_000_000, 10_000_000, 100_000_000

	shortDetour, longDetour = 10, 14

	// The estimate is chosen anew whenever rounds have grown by rechoosingFactor, by trials that
	// each take about trialShare of the round ahead.
	rechoosingFactor, trialShare = 100, 1.0 / 1500
	// Narrow rounds may take findingShare of the round that they could save, and widen by marginStep.
	findingShare, marginStep = 0.15, 0.75
	// maxGrowth is about how many times larger a round of 5x5 is than the one before, in the end.
	maxGrowth = 6
)

func newProof(p *problem, answer *method.Answer) *proof {
	e := p.firstEstimate()
	answer.LowerBound = max(answer.LowerBound, e.value())
	return &proof{problem: p, answer: answer, estimate: e, sizes: map[int]uint64{}}
}

// predict returns about how many nodes a round would take.
func (p *proof) predict(bound int) float64 {
	last, before := float64(p.sizes[p.latest]), float64(p.sizes[p.latest-2])
	growth := min(max(last/max(before, 1), 2), maxGrowth)
	return max(last, 1) * math.Pow(growth, float64(bound-p.latest)/2)
}

// warmUp runs the small rounds, whose sizes let larger ones be predicted.
func (p *proof) warmUp() error {
	for bound := p.estimate.value(); !p.answer.Optimal() && p.sizes[p.latest] < sharedNodes; bound += 2 {
		if err := p.refute(bound); err != nil {
			return err
		}
	}
	return nil
}

// close runs rounds until the answer is proved.
func (p *proof) close() error {
	err := p.warmUp()
	for err == nil && !p.answer.Optimal() {
		bound := p.answer.LowerBound
		if p.findsFirst && bound == p.answer.Length-4 { // the best solution is likely to be optimal
			bound += 2
		}
		switch size := p.predict(bound); {
		case size > max(choosingNodes, p.chosenAt*rechoosingFactor):
			err = p.choose(size)
		case p.findsFirst && float64(p.narrow) < findingShare*size && p.nextMargin() > 0:
			err = p.find()
		default:
			err = p.refute(bound)
		}
	}
	return err
}

// choose picks the estimate for rounds of a size, by trials at a bound that is already refuted.
func (p *proof) choose(size float64) error {
	bound := p.latest
	for p.sizes[bound-2] > 0 && float64(p.sizes[bound]) > size*trialShare {
		bound -= 2
	}
	e, err := p.chooseEstimate(bound)
	if err == nil {
		p.estimate, p.chosenAt = e, size
	}
	return err
}

// nextMargin returns that of the next narrow round. The first lets hardly a path through.
func (p *proof) nextMargin() float64 {
	if p.margin == 0 {
		return float64(p.findingBound()-p.estimate.value()) / 2
	}
	return p.margin - marginStep
}

// findingBound returns the length of the solutions that narrow rounds look for.
func (p *proof) findingBound() int {
	const maxGap = 40 // which keeps a view's slack within its byte
	return min(p.answer.Length-2, p.answer.LowerBound+maxGap)
}

// find runs a narrow round for a better solution. Along an optimal path the estimate is well short
// of the distance until near the end, while most of a full round's nodes are at the very bound.
func (p *proof) find() error {
	p.margin = p.nextMargin()
	r := p.newRound(p.findingBound(), float64(p.narrow))
	r.margin = p.margin
	_, err := p.run(r)
	if p.margin != 0 {
		p.narrow += r.nodes.Load()
	}
	return err
}

// refute runs a full round, which finds a solution within the bound or proves that there is none.
func (p *proof) refute(bound int) error {
	size := p.predict(bound)
	if len(p.sizes) == 0 {
		size = 0
	}
	r := p.newRound(bound, size)
	if p.searching != nil && size > slowNodes {
		r.progress = p.tracker()
	}
	found, err := p.run(r)
	if err == nil && !found {
		p.answer.LowerBound = max(p.answer.LowerBound, bound+2)
		p.sizes[bound], p.latest = r.nodes.Load(), bound
	}
	return err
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
	return true, p.keep(solutions[0])
}

func (p *proof) keep(moves board.Moves) error {
	if len(moves) < p.answer.LowerBound {
		return p.tables.Wrong("it puts %v at %d moves or more, but %d will do", p.board, p.answer.LowerBound, len(moves))
	}
	p.answer.Moves, p.answer.Length = moves, len(moves)
	p.margin, p.narrow = 0, 0
	return nil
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
	if err := p.warmUp(); err != nil {
		return nil, err
	}
	size := p.predict(p.answer.Length)
	if len(p.sizes) > 0 && size > choosingNodes {
		if err := p.choose(size); err != nil {
			return nil, err
		}
	}
	r := p.newRound(p.answer.Length, 0)
	r.automaton, r.wantsAll, r.shared = detour.Avoiding(p.exits, detour.OnlyUndoing), true, len(p.sizes) > 0 && size > sharedNodes
	return r.run()
}
