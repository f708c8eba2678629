package lookup_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/slidedb/slidedb/generator"
	"github.com/slidedb/slidedb/lookup"
	"github.com/slidedb/slidedb/perm/board"
	"github.com/slidedb/slidedb/perm/dense"
	"github.com/slidedb/slidedb/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var standard = must(lookup.New(board.MustParse("123456780")))

// play returns the zero Board if a move is illegal.
func play(b board.Board, moves board.Moves) board.Board {
	for _, m := range moves {
		var ok bool
		if b, ok = b.Move(m); !ok {
			return board.Board{}
		}
	}
	return b
}

// naiveDistances is a plain BFS from the goal.
func naiveDistances(goal board.Board) map[board.Board]int {
	distances := map[board.Board]int{goal: 0}
	for queue := []board.Board{goal}; len(queue) > 0; queue = queue[1:] {
		for _, next := range queue[0].Neighbours() {
			if _, seen := distances[next]; !seen {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return distances
}

func TestKnownAnswers(t *testing.T) {
	for _, c := range []struct {
		board, goal string
		distance    int // -1 if unsolvable
		solutions   uint64
	}{
		{"283164705", "spiral", 5, 1}, {"283164705", "standard", -1, 0}, {"182043765", "standard", 9, 1},
		{"724506831", "standard", 20, 1}, {"724506831", "blank-first", 26, 3}, {"123456780", "standard", 0, 1},
		{"867254301", "standard", 31, 40}, {"647850321", "standard", 31, 40},
		{"087632541", "standard", 30, 64}, {"085672341", "standard", 30, 64}, {"234150768", "standard", 19, 4},
		{"134802765", "standard", -1, 0}, {"134802765", "spiral", 4, 1}, {"126405837", "standard", -1, 0}, {"187432650", "standard", -1, 0},
	} {
		table, b := must(lookup.New(goalOf("3x3", c.goal))), board.MustParse(c.board)
		distance, err := table.Distance(b)
		if errors.Is(err, lookup.ErrUnsolvable) {
			distance = -1
		}
		count, _ := table.SolutionCount(b)
		all, _ := table.Solutions(b)
		distinct := map[string]bool{}
		for _, moves := range all {
			if len(moves) == c.distance && play(b, moves) == table.Goal() {
				distinct[moves.String()] = true
			}
		}
		if distance != c.distance || count != c.solutions || len(all) != int(count) || len(distinct) != len(all) {
			t.Errorf("%s to %s: distance %d, %d solutions, listed %d", c.board, c.goal, distance, count, len(all))
		}
	}
}

func TestEveryBoardIsSolvedOptimally(t *testing.T) {
	goals := []board.Board{standard.Goal(), goalOf("3x3", "spiral"), board.MustParse("537081264")}
	random := rand.New(rand.NewPCG(3, 3))
	for _, text := range []string{"2x2", "2x3", "3x2", "2x4", "4x2"} {
		size := must(board.ParseSize(text))
		for cell := range size.Cells() {
			goal := size.Unrank(random.Uint64())
			goals = append(goals, goal.Swap(goal.Blank(), cell))
		}
	}
	for _, goal := range goals {
		table, want := must(lookup.New(goal)), naiveDistances(goal)
		var moves board.Moves
		for _, b := range goal.Size().Boards(0) {
			distance, solvable := want[b]
			best, got, err := table.BestMove(b)
			moves, _ = table.AppendSolution(moves[:0], b)
			if errors.Is(err, lookup.ErrUnsolvable) == solvable || got != distance || len(moves) != distance ||
				solvable && play(b, moves) != goal || distance > 0 && best != moves[0] {
				t.Fatalf("%v to %v: %v, distance %d, %v; want %d", b, goal, moves, got, err, distance)
			}
		}
	}
}

func TestSolutionsDoNotChangeAsATableWarmsUp(t *testing.T) {
	table := must(lookup.Build(t.Context(), goalOf("2x4", "spiral"), nil))
	boards := must(table.Sample(t.Context(), lookup.SampleOptions{Count: 300}))
	var first []board.Moves
	for _, b := range boards {
		first = append(first, must(table.Solve(b)))
	}
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for i, b := range boards {
				if again := must(table.Solve(b)); !slices.Equal(again, first[i]) {
					t.Errorf("%v: %v, then %v", b, first[i], again)
				}
			}
		})
	}
	group.Wait()
}

func TestEntriesAndTheirSolutions(t *testing.T) {
	var boards, solutions, most uint64
	previous := -1
	for entry, err := range standard.Entries() {
		optimal := must(standard.OptimalMoves(entry.Board))
		if err != nil || int(entry.Board.Rank()) <= previous || slices.Contains(optimal, entry.Move) != (entry.Distance > 0) {
			t.Fatalf("%+v, %v; optimal moves %v", entry, err, optimal)
		}
		count := must(standard.SolutionCount(entry.Board))
		boards, solutions, most, previous = boards+1, solutions+count, max(most, count), int(entry.Board.Rank())
	}
	if boards != 181440 || solutions-1 != 500880 || most != 64 {
		t.Errorf("%d boards, %d solutions, at most %d", boards, solutions, most)
	}
	if got := fmt.Sprint(must(standard.Stats(t.Context(), nil)).Hardest); got != "[6 4 7/8 5 0/3 2 1 8 6 7/2 5 4/3 0 1]" {
		t.Errorf("the hardest are %s", got)
	}
}

func TestSolvingAllocatesNothing(t *testing.T) {
	table, b, moves := must(lookup.Build(t.Context(), standard.Goal(), nil)), board.MustParse("867254301"), make(board.Moves, 0, 31)
	for _, phase := range []string{"walking", "with shortcuts"} {
		if n := testing.AllocsPerRun(4000, func() { moves, _ = table.AppendSolution(moves[:0], b) }); n != 0 {
			t.Errorf("%s: %v allocations", phase, n)
		}
	}
}

func TestSentinelErrors(t *testing.T) {
	second := func(_ any, err error) error { return err }
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	notADirectory := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(notADirectory, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for i, c := range []struct{ got, want error }{
		{second(standard.Solve(board.MustParse("1230"))), lookup.ErrSize},
		{second(standard.Solve(board.Board{})), lookup.ErrSize},
		{second(lookup.Solve(board.Board{})), lookup.ErrSize},
		{second(standard.WithGoal(goalOf("3x3", "spiral"))), lookup.ErrGoal},
		{second(standard.WithGoal(board.Board{})), lookup.ErrGoal},
		{second(standard.WithGoal(goalOf("3x3", "blank-first"))), nil},
		{second(lookup.New(goalOf("3x4", "standard"))), lookup.ErrNoTable},
		{second(lookup.Open(notADirectory)), lookup.ErrCorrupt},
		{second(lookup.Open(notADirectory + "2")), os.ErrNotExist},
		{second(lookup.Cache{Dir: notADirectory}.Open(t.Context(), goalOf("3x4", "standard"))), lookup.ErrCache},
		{standard.Verify(cancelled, nil), context.Canceled},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: %v, want %v", i, c.got, c.want)
		}
	}
}

// withWrongEntry saves a table, with a valid checksum, in which one entry is changed.
func withWrongEntry(t *testing.T, goal, victim board.Board, change func(int, dense.Direction) (int, dense.Direction)) *lookup.Table {
	right, builder := must(generator.Generate(t.Context(), goal, nil)), store.NewBuilder(goal)
	wrongIndex, _ := dense.NewFrame(goal).Index(victim)
	blockLen := store.BlockLen(right.Layout())
	for index := range int(right.Layout().Len()) {
		distance, d, _ := right.At(uint64(index))
		if index == int(wrongIndex) {
			distance, d = change(distance, d)
		}
		var best [dense.Directions]uint64
		best[d] = 1 << (index % blockLen % 64)
		builder.Set(index/blockLen, index%blockLen/64, distance, &best)
	}
	path := filepath.Join(t.TempDir(), "wrong.db")
	if err := builder.Table().Save(t.Context(), path, goal, nil); err != nil {
		t.Fatal(err)
	}
	return must(lookup.Open(path))
}

func TestOneWrongEntryIsFoundAndNeverBelieved(t *testing.T) {
	for _, c := range []struct {
		name, victim string
		distance     int // added
		turn         dense.Direction
	}{
		{"too far", "867254301", 2, 0}, {"too near", "182043765", -2, 0}, {"a false goal", "123456078", -2, 0},
		{"the goal", "123456780", 2, 0}, {"a wasted move", "123405786", 0, 1}, {"an illegal move", "123456078", 0, 1},
	} {
		victim := board.MustParse(c.victim)
		table := withWrongEntry(t, standard.Goal(), victim, func(distance int, d dense.Direction) (int, dense.Direction) {
			return distance + c.distance, d ^ c.turn
		})
		if err := table.Verify(t.Context(), nil); !errors.Is(err, lookup.ErrCorrupt) || !strings.Contains(err.Error(), "wrong.db") {
			t.Errorf("%s: Verify gave %v", c.name, err)
		}
		for range 6000 { // past the point where shortcuts are made
			if moves, err := table.Solve(victim); !errors.Is(err, lookup.ErrCorrupt) {
				t.Fatalf("%s: Solve gave %v, %v", c.name, moves, err)
			}
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	boards := must(standard.Sample(b.Context(), lookup.SampleOptions{Count: 1 << 16}))
	var naiveCost float64
	b.Run("naive", func(b *testing.B) {
		distances, moves := naiveDistances(standard.Goal()), board.Moves{}
		for i := 0; b.Loop(); i++ {
			moves = moves[:0]
			for at := boards[i%len(boards)]; at != standard.Goal(); {
				for m, next := range at.Neighbours() {
					if distances[next] < distances[at] {
						at, moves = next, append(moves, m)
						break
					}
				}
			}
		}
		naiveCost = float64(b.Elapsed()) / float64(b.N)
	})
	b.Run("table", func(b *testing.B) {
		b.ReportAllocs()
		moves := make(board.Moves, 0, 31)
		for i := 0; b.Loop(); i++ {
			moves, _ = standard.AppendSolution(moves[:0], boards[i%len(boards)])
		}
		b.ReportMetric(naiveCost*float64(b.N)/float64(b.Elapsed()), "x-naive")
	})
	b.Run("distance", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			_, _ = standard.Distance(boards[i%len(boards)])
		}
	})
}

func BenchmarkVerify(b *testing.B) {
	for b.Loop() {
		if err := standard.Verify(b.Context(), nil); err != nil {
			b.Fatal(err)
		}
	}
}
