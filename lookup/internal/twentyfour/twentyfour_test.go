package twentyfour

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/cache"
	"github.com/slidedb/slidedb/lookup/internal/complete"
	"github.com/slidedb/slidedb/lookup/internal/fifteen"
	"github.com/slidedb/slidedb/lookup/internal/large"
	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/lookup/internal/pattern"
	"github.com/slidedb/slidedb/lookup/internal/symmetry"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/store/blockfile"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func goalOf(size string, blank int) board.Board {
	return must(board.ParseSize(size)).BlankFirst().Swap(0, blank)
}

// weakTables has several splits of four tiles, and so a choice of views.
func weakTables(goal board.Board) *pattern.Tables {
	layout := symmetry.LayoutOf(goal)
	splits := bandSplits(layout, smallTiles)
	return pattern.Small(layout, strings.Join(splits[:min(len(splits), 3)], " "))
}

// begin returns a proof that starts from a constructed solution, which is far too long.
func begin(ctx context.Context, t *pattern.Tables, b, goal board.Board) *proof {
	answer := must(large.Searcher{Goal: goal}.Solve(ctx, b))
	return newProof(must((&solver{goal: goal}).newProblem(ctx, t, nil, b)), &answer)
}

func scrambled(goal board.Board, random *rand.Rand, steps int) board.Board {
	var last board.Move
	for steps > 0 {
		m := method.UDLR[random.IntN(4)]
		if next, ok := goal.Move(m); ok && m != last.Opposite() {
			goal, last, steps = next, m, steps-1
		}
	}
	return goal
}

func TestAgreesWithTheOtherMethods(t *testing.T) {
	frugal, random := cache.New(cache.Options{Frugal: true}), rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		goal  board.Board
		other func(board.Board) method.Method
	}{
		{goalOf("3x3", 4), func(goal board.Board) method.Method { return complete.New(goal, board.SingleTile, complete.Options{}) }},
		{goalOf("2x5", 3), func(goal board.Board) method.Method { return complete.New(goal, board.SingleTile, complete.Options{}) }},
		{goalOf("4x4", 0), func(goal board.Board) method.Method { return fifteen.New(goal, frugal, nil) }},
		{goalOf("3x5", 6), func(goal board.Board) method.Method { return fifteen.New(goal, frugal, nil) }},
	} {
		tables, other := weakTables(c.goal), c.other(c.goal)
		for steps := 1; steps < 60; steps += 3 {
			b := scrambled(c.goal, random, steps)
			want := must(other.Solutions(t.Context(), b))
			p := begin(t.Context(), tables, b, c.goal)
			p.findsFirst = steps%2 == 0
			err := p.close()
			if err != nil || !slices.ContainsFunc(want, func(m board.Moves) bool { return slices.Equal(m, p.answer.Moves) }) {
				t.Fatalf("%v: got %+v, %v; want one of %v", b, p.answer, err, want)
			}
			if got := must(p.solutions()); !slices.EqualFunc(got, want, slices.Equal) {
				t.Fatalf("%v: the solutions are %v, want %v", b, got, want)
			}
		}
	}
}

func TestEveryShapeAgreesWithTheSearchWithoutTables(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, size := range []string{"3x6", "2x9", "4x5", "10x2", "7x3", "2x11", "6x4", "3x8", "12x2", "5x5"} {
		goal := goalOf(size, random.IntN(18)).Swap(1, 17)
		b, layout := scrambled(goal, random, 36), symmetry.LayoutOf(goal)
		p := begin(t.Context(), pattern.Small(layout, smallSplit(layout)), b, goal)
		if err := p.close(); err != nil || p.answer.Length != must(large.Searcher{Goal: goal}.Prove(t.Context(), b)).Length {
			t.Errorf("%v to %v: %+v, %v", b, goal, p.answer, err)
		}
	}
}

// Korf's board 12, at distance 45.
var korf12 = board.MustParse("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15")

func TestCoresChangeNeitherSolutionNorCount(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	goal := goalOf("4x4", 0)
	p := begin(t.Context(), weakTables(goal), korf12, goal)
	run := func(cores, bound int, margin float64) ([]board.Moves, uint64) {
		runtime.GOMAXPROCS(cores)
		r := p.newRound(bound, sharedNodes+1)
		r.margin = margin
		return must(r.run()), r.nodes.Load()
	}
	for _, c := range []struct {
		bound  int
		margin float64
	}{{43, 0}, {45, 0}, {53, 0}, {55, 2}} {
		one, oneNodes := run(1, c.bound, c.margin)
		many, manyNodes := run(5, c.bound, c.margin)
		if (len(one) == 0) != (c.bound < 45) || !slices.EqualFunc(one, many, slices.Equal) || len(one) == 0 && oneNodes != manyNodes {
			t.Errorf("%+v: %v in %d nodes, and %v in %d", c, one, oneNodes, many, manyNodes)
		}
	}
}

func TestAForecastIsNearAndANarrowRoundFinds(t *testing.T) {
	// Korf's board 2, at distance 55.
	goal, b := goalOf("4x4", 0), board.MustParse("13 5 4 10/9 12 8 14/2 3 7 1/0 15 11 6")
	p := begin(t.Context(), weakTables(goal), b, goal)
	first := must(p.predict(p.estimate, 53, 0, usualWidth))
	p.estimate = must(p.chooseEstimate(53, usualWidth))
	chosen, r := must(p.predict(p.estimate, 53, 0, 1000)), p.newRound(53, 0)
	found := must(r.run())
	if len(found) > 0 || math.Abs(math.Log(chosen.nodes/float64(r.nodes.Load()))) > 0.4 || chosen.work > 1.3*first.work {
		t.Errorf("found %v in %d nodes; the forecast was %+v, and before choosing %+v", found, r.nodes.Load(), chosen, first)
	}
	if found := must(p.find(57, math.MaxFloat64)); !found || p.answer.Length > 57 || p.answer.LowerBound > 55 {
		t.Errorf("narrow rounds gave %+v", p.answer)
	}
}

func TestAnEndedSearchKeepsItsBest(t *testing.T) {
	// The hardest of Korf and Felner's boards, at distance 113.
	goal, b := goalOf("5x5", 0), board.MustParse(published[50].tiles)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var told method.Status
	options := Options{Bounded: large.Searcher{Goal: goal, Effort: 1}, Optimal: true, Searching: func(s method.Status) {
		told = s
		cancel()
	}}
	var answer method.Answer
	err := New(goal, cache.New(cache.Options{Frugal: true}), options).Solve(ctx, &answer, b)
	end, _ := answer.Moves.Play(b)
	if !errors.Is(err, context.Canceled) || end != goal || answer.LowerBound > 113 || told.LowerBound != answer.LowerBound || told.Length != answer.Length {
		t.Errorf("%+v, %v, after telling %+v", answer, err, told)
	}
}

func TestTheFixtureOpens(t *testing.T) {
	tables, goal, err := pattern.FromFile(must(blockfile.Open("../pattern/testdata/compound1.db")))
	if err != nil {
		t.Fatal(err)
	}
	defer tables.Close()
	b := scrambled(goal, rand.New(rand.NewPCG(5, 6)), 30)
	p := begin(t.Context(), tables, b, goal)
	if err := errors.Join(tables.Verify(t.Context(), nil), p.close()); err != nil || len(tables.Splits) != 2 {
		t.Fatal(err)
	}
	if want := must(large.Searcher{Goal: goal}.Prove(t.Context(), b)).Length; p.answer.Length != want {
		t.Errorf("%d moves, want %d", p.answer.Length, want)
	}
}

func TestEntriesOfNoiseGiveAnErrorOrASolution(t *testing.T) {
	goal, random := goalOf("3x3", 0), rand.New(rand.NewPCG(7, 8))
	tables := must(pattern.Build(t.Context(), symmetry.LayoutOf(goal), "aaaabbbb. aabaabbb.", nil))
	refused := 0
	for range 200 {
		entries := tables.Patterns[random.IntN(len(tables.Patterns))].Entries
		entries[random.IntN(len(entries))] ^= byte(random.Uint32())
		b := board.NewPuzzle(goal).Shuffle(random)
		answer := must(large.Searcher{Goal: goal}.Solve(t.Context(), b))
		problem, err := (&solver{goal: goal}).newProblem(t.Context(), tables, nil, b)
		if err == nil {
			err = newProof(problem, &answer).close()
		}
		if errors.Is(err, blockfile.ErrCorrupt) {
			refused++
		} else if end, _ := answer.Moves.Play(b); err != nil || end != goal {
			t.Fatalf("%v: %+v, %v", b, answer, err)
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func TestAChangeOfTablesRepeatsNoSolution(t *testing.T) {
	goal := goalOf("4x5", 19)
	b := scrambled(goal, rand.New(rand.NewPCG(5, 6)), 24)
	bounded := large.Searcher{Goal: goal, Effort: 3}
	want := must(method.OfSearcher(goal, board.SingleTile, bounded).Solutions(t.Context(), b))
	for nodes := uint64(1); nodes < 100_000; nodes += nodes/3 + 1 {
		early := plan
		early.OpeningNodes = nodes
		m := newMethod(goal, early.InCache(goal, cache.New(cache.Options{Frugal: true})), Options{Bounded: settled{bounded, want[0]}, Optimal: true})
		if got := must(m.Solutions(t.Context(), b)); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("with large tables due after %d nodes, the solutions are %v, want %v", nodes, got, want)
		}
	}
}

// settled is a search that already has the answer.
type settled struct {
	method.Searcher
	moves board.Moves
}

func (s settled) Solve(context.Context, board.Board) (method.Answer, error) {
	return method.Proved(s.moves, board.SingleTile), nil
}
