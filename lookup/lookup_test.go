package lookup_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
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
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var standard = must(lookup.New(board.MustParse("123456780")))

func solverIn(goal board.Board, metric board.Metric) *lookup.Solver {
	return must(must(lookup.NewSolver(goal, nil)).WithMetric(metric))
}

func tableIn(ctx context.Context, goal board.Board, metric board.Metric) *lookup.Table {
	return must(solverIn(goal, metric).Table(ctx))
}

// freshTable returns a table that no other test has warmed up.
func freshTable(ctx context.Context, goal board.Board, metric board.Metric) *lookup.Table {
	return lookup.TableOf(must(generator.Generate(ctx, goal, metric, nil)))
}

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

var metrics = []board.Metric{board.SingleTile, board.MultiTile}

// slides yields each of a metric's moves from a board, and where it leads. The Moves are
// valid until the next.
func slides(b board.Board, metric board.Metric) iter.Seq2[board.Moves, board.Board] {
	return func(yield func(board.Moves, board.Board) bool) {
		slide := make(board.Moves, 0, 5)
		for m, next := range b.Neighbours() {
			slide = slide[:0]
			for legal := true; legal && (len(slide) == 0 || metric == board.MultiTile); next, legal = next.Move(m) {
				slide = append(slide, m)
				if !yield(slide, next) {
					return
				}
			}
		}
	}
}

// naiveDistances is a plain BFS from the goal.
func naiveDistances(goal board.Board, metric board.Metric) map[board.Board]int {
	distances := map[board.Board]int{goal: 0}
	for queue := []board.Board{goal}; len(queue) > 0; queue = queue[1:] {
		for _, next := range slides(queue[0], metric) {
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
		count, _ := table.Solver().SolutionCount(t.Context(), b)
		all, _ := table.Solver().Solutions(t.Context(), b)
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
	for i, goal := range goals {
		for _, metric := range metrics {
			if i < 2 && metric == board.MultiTile {
				continue // one 3x3 goal is enough, and that the most turned
			}
			table, want := tableIn(t.Context(), goal, metric), naiveDistances(goal, metric)
			var moves board.Moves
			for _, b := range goal.Size().Boards(0) {
				distance, solvable := want[b]
				best, got, err := table.BestMove(b)
				moves, _ = table.AppendSolution(moves[:0], b)
				if errors.Is(err, lookup.ErrUnsolvable) == solvable || got != distance || metric.Length(moves) != distance ||
					solvable && play(b, moves) != goal || distance > 0 && best != moves[0] {
					t.Fatalf("%v to %v, %v: %v, distance %d, %v; want %d", b, goal, metric, moves, got, err, distance)
				}
			}
		}
	}
}

func TestSolutionsDoNotChangeAsATableWarmsUp(t *testing.T) {
	for _, metric := range metrics {
		table := freshTable(t.Context(), goalOf("2x4", "spiral"), metric)
		boards := must(table.Solver().Sample(t.Context(), lookup.SampleOptions{Count: 300}))
		var first []board.Moves
		for _, b := range boards {
			first = append(first, must(table.Solve(b)))
		}
		var group sync.WaitGroup
		for range 8 {
			group.Go(func() {
				for i, b := range boards {
					if again := must(table.Solve(b)); !slices.Equal(again, first[i]) {
						t.Errorf("%v, %v: %v, then %v", b, metric, first[i], again)
					}
				}
			})
		}
		group.Wait()
	}
}

func TestEntriesAndTheirSolutions(t *testing.T) {
	var boards, solutions, most uint64
	previous := -1
	for entry, err := range standard.Entries() {
		optimal := must(standard.Solver().OptimalMoves(t.Context(), entry.Board))
		if err != nil || int(entry.Board.Rank()) <= previous || slices.Contains(slices.Concat(optimal...), entry.Move) != (entry.Distance > 0) {
			t.Fatalf("%+v, %v; optimal moves %v", entry, err, optimal)
		}
		count := must(standard.Solver().SolutionCount(t.Context(), entry.Board))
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
	for _, metric := range metrics {
		table, b := freshTable(t.Context(), standard.Goal(), metric), board.MustParse("867254301")
		moves := slices.Clip(must(table.Solve(b)))
		for _, phase := range []string{"walking", "with shortcuts"} {
			if n := testing.AllocsPerRun(4000, func() { moves, _ = table.AppendSolution(moves[:0], b) }); n != 0 {
				t.Errorf("%v, %s: %v allocations", metric, phase, n)
			}
		}
	}
}

func TestSolveAllAgreesWithSolve(t *testing.T) {
	for _, metric := range metrics {
		solver := must(must(lookup.NewSolver(goalOf("2x4", "spiral"), nil)).WithMetric(metric))
		boards := []board.Board{{}, goalOf("5x5", "standard")}
		for _, b := range solver.Goal().Size().Boards(0) { // enough for shortcuts to be made on the way
			boards = append(boards, b)
		}
		boards = append(boards, boards[:2]...)
		answers, errs := make([]lookup.Answer, len(boards)), make([]error, len(boards))
		solver.SolveAll(t.Context(), answers, errs, boards)
		for i, b := range boards {
			if got, want := fmt.Sprint(answers[i], errs[i]), fmt.Sprint(solver.Solve(t.Context(), b)); got != want {
				t.Fatalf("%v in %v moves: %s, want %s", b, metric, got, want)
			}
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
		{second(standard.Solver().WithGoal(goalOf("3x3", "spiral"))), lookup.ErrGoal},
		{second(standard.Solver().WithGoal(board.Board{})), lookup.ErrSize},
		{second(standard.Solver().WithGoal(goalOf("3x3", "blank-first"))), nil},
		{second(lookup.New(goalOf("3x4", "standard"))), lookup.ErrNoTable},
		{second(lookup.Open(notADirectory)), lookup.ErrCorrupt},
		{second(lookup.Open(notADirectory + "2")), os.ErrNotExist},
		{second(lookup.Cache{Dir: notADirectory}.Open(t.Context(), goalOf("3x4", "standard"))), lookup.ErrCache},
		{second(standard.Solver().Verify(cancelled, nil)), context.Canceled},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: %v, want %v", i, c.got, c.want)
		}
	}
}

func TestOpenSaysThatPatternTablesAreNoTable(t *testing.T) {
	const path = "internal/pattern/testdata/patterns1.db"
	if _, err := lookup.Open(path); !errors.Is(err, board.ErrTooLarge) || !strings.Contains(err.Error(), "pattern tables") {
		t.Error(err)
	}
}

func TestNoTableGoesPastTwelveCells(t *testing.T) {
	second := func(_ any, err error) error { return err }
	for _, size := range []string{"2x7", "4x4", "5x5", "128x128"} {
		goal := goalOf(size, "standard")
		for i, err := range []error{
			second(lookup.New(goal)), second(lookup.Build(t.Context(), goal, nil)),
			lookup.Generate(t.Context(), filepath.Join(t.TempDir(), "table.db"), goal, nil),
		} {
			if !errors.Is(err, board.ErrTooLarge) || !strings.Contains(err.Error(), "12 cells") || len(err.Error()) > 200 {
				t.Errorf("%s, case %d: %.300v", size, i, err)
			}
		}
		if _, err := standard.Solve(goal); !errors.Is(err, lookup.ErrSize) {
			t.Errorf("solving %s: %v", size, err)
		}
	}
}

// BenchmarkSolve has a target: multi-tile at most twice as slow as single-tile.
func BenchmarkSolve(b *testing.B) {
	boards := must(standard.Solver().Sample(b.Context(), lookup.SampleOptions{Count: 1 << 16}))
	var naiveCost float64
	b.Run("naive", func(b *testing.B) {
		distances, moves := naiveDistances(standard.Goal(), board.SingleTile), board.Moves{}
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
	var singleCost float64
	for _, metric := range metrics {
		b.Run(metric.String(), func(b *testing.B) {
			b.ReportAllocs()
			table, moves := tableIn(b.Context(), standard.Goal(), metric), make(board.Moves, 0, 64)
			for i := 0; b.Loop(); i++ {
				moves, _ = table.AppendSolution(moves[:0], boards[i%len(boards)])
			}
			if cost := float64(b.Elapsed()) / float64(b.N); metric == board.SingleTile {
				singleCost = cost
				b.ReportMetric(naiveCost/cost, "x-naive")
			} else if singleCost > 0 {
				b.ReportMetric(cost/singleCost, "of-single-tile")
			}
		})
	}
	b.Run("distance", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			_, _ = standard.Distance(boards[i%len(boards)])
		}
	})
}
