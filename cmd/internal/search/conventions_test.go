package search_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
)

func weight(text string) (w search.Weight) {
	if err := w.UnmarshalText([]byte(text)); err != nil {
		panic(err)
	}
	return w
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// A trial is a search under random conventions, of a board small enough for the naive one.
type trial struct {
	solver   *lookup.Solver
	start    board.Board
	distance int
	method   search.Method
}

func trials(t *testing.T, count int) (all []trial) {
	random := rand.New(rand.NewPCG(3, 4))
	root := must(lookup.NewSolver(standard, nil))
	for range count {
		a := pick(random, search.Algorithms()...)
		method := search.NewMethod(a, pick(random, search.Heuristics()...), search.Conventions{
			Weight:   weight(pick(random, "1", "1", "0", "0.5", "1.1", "2", "5")),
			Order:    pick[search.Order](random, "", "ULRD", "RLDU", "LURD"),
			GoalTest: pick(random, search.GoalTests()...),
			Ties:     pick(random, search.TieBreaks()...),
		})
		goal, distance := board.MustParse(pick(random, "1 2 3/4 5 0", "1 0/2 3/5 4")), 1+random.IntN(14)
		if a != search.DFS && a != search.Greedy && random.IntN(2) == 0 {
			goal, distance = board.MustParse("123804765"), 1+random.IntN(7)
		}
		solver := must(must(root.WithGoal(goal)).WithMetric(pick(random, board.SingleTile, board.MultiTile)))
		options := lookup.SampleOptions{Count: 1, Distance: &lookup.Range{Min: distance, Max: distance}, Seed: random.Uint64()}
		all = append(all, trial{solver, must(solver.Sample(t.Context(), options))[0], distance, method})
	}
	return all
}

func (c trial) search(t *testing.T, trace search.Trace) search.Result {
	s := search.New(c.solver.Goal(), c.solver.Metric(), c.method)
	s.Trace = trace
	return must(s.Search(t.Context(), c.start))
}

func TestEveryConventionTakesTheNaiveCourse(t *testing.T) {
	replaced, reopened := 0, 0
	for _, c := range trials(t, 700) {
		goal, metric := c.solver.Goal(), c.solver.Metric()
		want := naive{goal: goal, metric: metric, method: c.method, estimate: search.New(goal, metric, c.method).Estimate}
		onPath := map[int]bool{}
		for id := want.search(c.start).id; id >= 0; id = want.nodes[id].parent {
			onPath[id] = true
		}

		var lists [][]board.Board
		got := c.search(t, search.Trace{Tree: true, MostOpen: math.MaxInt, Each: func(e search.Expansion) error {
			if next := len(lists) - 1; next >= 0 && len(lists[next]) > 0 && lists[next][0] != e.Board {
				t.Errorf("%+v: expansion %d is not of the head of the open list", c, e.Turn)
			}
			var list []board.Board
			for _, n := range e.Open {
				list = append(list, n.Board)
			}
			if len(list) != e.Waiting {
				t.Errorf("%+v: %d are open, but %d are said to wait", c, len(list), e.Waiting)
			}
			lists = append(lists, list)
			return nil
		}})
		if len(got.Tree) != len(want.nodes) || got.Expanded != want.turns {
			t.Fatalf("%+v: %d nodes and %d expansions, want %d and %d", c, len(got.Tree), got.Expanded, len(want.nodes), want.turns)
		}
		if !slices.EqualFunc(lists[:len(want.lists)], want.lists, slices.Equal) {
			t.Errorf("%+v: the open lists differ", c)
		}
		generated, expanded := uint64(0), map[board.Board]bool{}
		for i, n := range got.Tree {
			w := want.nodes[i]
			if n.Board != w.board || n.Parent != w.parent || n.G != w.g || n.H != w.h || n.Turn != w.turn || n.OnPath != onPath[i] {
				t.Fatalf("%+v: node %d is %+v, want %+v", c, i, n, w)
			}
			if !n.IsStart() {
				generated++
			}
			if n.Replaced {
				replaced++
			}
			if n.Turn > 0 && c.method.Algorithm == search.AStar {
				if expanded[n.Board] {
					reopened++
				}
				expanded[n.Board] = true
			}
		}
		if generated != got.Generated {
			t.Errorf("%+v: the tree has %d successors, but %d were generated", c, generated, got.Generated)
		}
		got.Tree = nil
		if untraced := c.search(t, search.Trace{}); !reflect.DeepEqual(untraced, got) {
			t.Errorf("%+v: %+v with a trace, but %+v without", c, got, untraced)
		}
	}
	if replaced == 0 || reopened == 0 {
		t.Errorf("the trials replaced %d open boards and reopened %d, but should do both", replaced, reopened)
	}
}

func TestOnlyShortestSolutionsAreCalledOptimal(t *testing.T) {
	longer := 0
	for _, c := range trials(t, 2000) {
		r := c.search(t, search.Trace{})
		length := c.solver.Metric().Length(r.Moves)
		if end, _ := r.Moves.Play(c.start); end != c.solver.Goal() || c.method.Optimal() && length != c.distance {
			t.Errorf("%+v: %v", c, r.Moves)
		}
		if length > c.distance && c.method.Algorithm.TakesWeight() {
			longer++
			if c.method.F(length, 0) > c.method.F(0, c.distance) {
				t.Errorf("%+v: %d moves is more than the weight allows", c, length)
			}
		}
	}
	if longer == 0 {
		t.Error("no weighted search missed the optimum")
	}
}

func TestTheFirstExpansionsAreThoseOfTheWholeTree(t *testing.T) {
	for i, c := range trials(t, 300) {
		first := uint64(1 + i%40)
		whole, part := c.search(t, search.Trace{Tree: true}), c.search(t, search.Trace{Tree: true, Expansions: first})
		if !reflect.DeepEqual(whole.Tree.Until(first), part.Tree) || part.Tree.Expansions() != min(first, whole.Expanded) {
			t.Errorf("%+v: the trees differ after %d expansions", c, first)
		}
		if part.Generated != whole.Generated {
			t.Errorf("%+v: the search changed its course after the trace", c)
		}
	}
}

// Korf (1985) solved these as his boards 12 and 79.
func TestKorfsCounts(t *testing.T) {
	method := search.NewMethod(search.IDAStar, search.Manhattan, search.Conventions{Order: "ULRD"})
	for text, want := range map[string]uint64{"14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15": 546_344, "0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15": 540_860} {
		start := board.MustParse(text)
		if r := must(search.New(start.Size().BlankFirst(), board.SingleTile, method).Search(t.Context(), start)); r.Generated+1 != want {
			t.Errorf("%v: %d nodes with the start, want %d", start, r.Generated+1, want)
		}
	}
}

func TestWeightsAreExact(t *testing.T) {
	m := (search.Method{Conventions: search.Conventions{Weight: weight("1.1")}})
	if m.F(0, 50) != m.F(55, 0) || m.F(2, 3).String() != "5.3" {
		t.Errorf("1.1 × 50 is %v, and 2 + 1.1 × 3 is %v", m.F(0, 50), m.F(2, 3))
	}
	for _, text := range []string{"", "-1", "NaN", "inf", "1001", "1,5"} {
		if new(search.Weight).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is taken for a weight", text)
		}
	}
}

func TestOrders(t *testing.T) {
	for text, want := range map[string]search.Order{"ulrd": "ULRD", "left, up, right, down": "LURD", "UDL": "", "UUDL": "", "UDLRU": "", "NSEW?": "", "": ""} {
		var got search.Order
		if err := got.UnmarshalText([]byte(text)); got != want || (err == nil) != (want != "") {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestATreeHasALimit(t *testing.T) {
	goal, start := walk("100x100", 60, rand.New(rand.NewPCG(5, 6)))
	s := search.New(goal, board.SingleTile, search.Method{Algorithm: search.IDS})
	s.Trace.Tree = true
	if _, err := s.Search(t.Context(), start); !errors.Is(err, search.ErrTreeSize) {
		t.Error(err)
	}
}
