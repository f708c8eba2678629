package large

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/lookup/internal/method"
	"github.com/slidedb/slidedb/perm/board"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func single(goal board.Board) Searcher { return Searcher{Goal: goal, Effort: Optimal} }

func standard(size string) board.Board { return must(board.ParseSize(size)).Standard() }

// anyBoard returns one of all boards of a size.
func anyBoard(rng *rand.Rand, rows, columns int) board.Board {
	return must(board.New(must(board.NewSize(rows, columns)), rng.Perm(rows*columns)...))
}

// shuffled returns one of all boards that can reach the goal.
func shuffled(rng *rand.Rand, goal board.Board) board.Board {
	return board.NewPuzzle(goal).Shuffle(rng)
}

// walked returns the end of a random walk that never turns back, and its length.
// It takes only moves that allowed accepts, and ends early if there is none.
func walked(rng *rand.Rand, b board.Board, steps int, allowed func(from, to board.Board) bool) (board.Board, int) {
	var before board.Board
	for step := range steps {
		var choices []board.Board
		for _, next := range b.Neighbours() {
			if next != before && (allowed == nil || allowed(b, next)) {
				choices = append(choices, next)
			}
		}
		if len(choices) == 0 {
			return b, step
		}
		before, b = b, choices[rng.IntN(len(choices))]
	}
	return b, steps
}

// replay fails the test unless the moves are legal and lead from start to goal.
func replay(t testing.TB, start, goal board.Board, moves board.Moves) {
	t.Helper()
	tiles, rows, columns := start.Tiles(), start.Size().Rows(), start.Size().Columns()
	row, column := start.Blank()/columns, start.Blank()%columns
	for i, m := range moves {
		from := row*columns + column
		switch m {
		case board.Up:
			row--
		case board.Down:
			row++
		case board.Left:
			column--
		case board.Right:
			column++
		}
		if row < 0 || row == rows || column < 0 || column == columns {
			t.Fatalf("%v to %v: move %d leaves the board", start, goal, i)
		}
		tiles[from], tiles[row*columns+column] = tiles[row*columns+column], 0
	}
	if !slices.Equal(tiles, goal.Tiles()) {
		t.Fatalf("%v to %v: the moves end at %v", start, goal, tiles)
	}
}

// solved returns what Solve does, after checking all that takes no other solver.
func solved(t testing.TB, start, goal board.Board, effort int) (board.Moves, int) {
	t.Helper()
	answer, err := Searcher{Goal: goal, Effort: effort}.Solve(t.Context(), start)
	moves, bound := answer.Moves, answer.LowerBound
	least := board.NewPuzzle(goal).LinearConflict(start)
	if err != nil || bound < least || bound > len(moves) || (len(moves)-bound)%2 != 0 {
		t.Fatalf("%v to %v: %d moves, bound %d, linear conflict %d, error %v", start, goal, len(moves), bound, least, err)
	}
	replay(t, start, goal, moves)
	return moves, bound
}

func TestEveryShapeAndGoalIsSolved(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range []struct{ boards, short, long, effort int }{{1500, 5, 10, 0}, {20, 4, 128, 0}, {15, 5, 7, 1}, {3, 3, 24, 1}} {
		for range c.boards {
			rows, columns := 2+rng.IntN(c.short-1), 2+rng.IntN(c.long-1)
			if rng.IntN(2) == 0 {
				rows, columns = columns, rows
			}
			goal := anyBoard(rng, rows, columns)
			solved(t, shuffled(rng, goal), goal, c.effort)
		}
	}
}

// Beams this narrow are stuck all the time, in every state of a line.
func TestEveryStyleEndsAtTheGoal(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 120 {
		goal := anyBoard(rng, 2+rng.IntN(5), 2+rng.IntN(19))
		start := shuffled(rng, goal)
		g := newGrid(start, goal)
		b := newBeam(g, [...]func(*grid, int) style{looseStyle, strictStyle}[i%2](g, 1+rng.IntN(3)))
		b.run(t.Context(), len(b.builder.tasks))
		replay(t, start, goal, exported(b.builder.path))
	}
}

func TestCroppingKeepsTheSolutions(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 300 {
		goal := anyBoard(rng, 2+rng.IntN(9), 2+rng.IntN(9))
		start, _ := walked(rng, goal, rng.IntN(20), nil)
		replay(t, start, goal, exported(construct(newGrid(start, goal).cropped(i%2))))
	}
}

func TestEasyBoardsAreProved(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, size := range []string{"2x12", "7x3", "5x5", "10x10", "128x128"} {
		goal := standard(size)
		for _, steps := range []int{0, 1, 7, 18, sureDistance} {
			start, _ := walked(rng, goal, steps, nil)
			if moves, bound := solved(t, start, goal, usualEffort); bound != len(moves) || bound > steps {
				t.Errorf("%s after %d moves: length %d, bound %d", size, steps, len(moves), bound)
			}
		}
	}
}

func TestWalksThatOnlyLeadAwayAreProved(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for _, size := range []string{"5x5", "3x12", "10x10", "20x20", "20x20"} {
		goal := standard(size)
		puzzle := board.NewPuzzle(goal)
		for range 3 {
			start, steps := walked(rng, goal, 300, func(from, to board.Board) bool { return puzzle.Manhattan(to) > puzzle.Manhattan(from) })
			if moves, _ := solved(t, start, goal, usualEffort); len(moves) != steps {
				t.Errorf("%s: %d moves for a board at distance %d", size, len(moves), steps)
			}
		}
	}
}

func TestMoreEffortIsNeverWorse(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for _, size := range []string{"5x5", "2x10", "4x6"} {
		goal := standard(size)
		start := shuffled(rng, goal)
		shortest, highest := solved(t, start, goal, 0)
		for effort := 1; effort <= 2; effort++ {
			moves, bound := solved(t, start, goal, effort)
			if len(moves) > len(shortest) || bound < highest {
				t.Errorf("%s: %d..%d at effort %d, after %d..%d", size, bound, len(moves), effort, highest, len(shortest))
			}
			shortest, highest = moves, bound
		}
	}
}

func TestSolutionsAreShort(t *testing.T) {
	for _, c := range []struct {
		size           string
		boards, effort int
		most           float64 // times the Manhattan distance
	}{{"5x5", 5, 1, 1.5}, {"10x10", 1, 1, 1.7}, {"2x20", 1, 1, 2.6}, {"5x30", 1, 1, 2.8}, {"40x40", 1, 1, 3.6}, {"128x128", 1, 0, 3.8}} {
		rng, goal := rand.New(rand.NewPCG(7, 7)), standard(c.size)
		length, manhattan := 0, 0
		for range c.boards {
			start := shuffled(rng, goal)
			moves, _ := solved(t, start, goal, c.effort)
			length, manhattan = length+len(moves), manhattan+board.NewPuzzle(goal).Manhattan(start)
		}
		if ratio := float64(length) / float64(manhattan); ratio > c.most {
			t.Errorf("%s at effort %d: %.2f times the Manhattan distance, want at most %.2f", c.size, c.effort, ratio, c.most)
		}
	}
}

func TestAnswersDoNotDependOnCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rng, goal := rand.New(rand.NewPCG(8, 8)), standard("5x5")
	hard := shuffled(rng, goal)
	easy, _ := walked(rng, goal, 36, nil)
	distance := len(must(single(goal).Prove(t.Context(), easy)).Moves)
	answers := map[string]bool{}
	for _, cores := range []int{1, 2, 7} {
		runtime.GOMAXPROCS(cores)
		moves, bound := solved(t, hard, goal, 1)
		answers[fmt.Sprint(moves, bound, exported(findOnAllCores(t.Context(), newGrid(easy, goal), distance)))] = true
	}
	if len(answers) != 1 {
		t.Errorf("different answers: %v", answers)
	}
}

func TestACancelledSearchReturnsWhatItHas(t *testing.T) {
	rng, goal := rand.New(rand.NewPCG(9, 9)), standard("5x5")
	start := shuffled(rng, goal)
	for _, metric := range []board.Metric{board.SingleTile, board.MultiTile} {
		ctx, cancel := context.WithCancel(t.Context())
		var told method.Status
		s := Searcher{Goal: goal, Metric: metric, Effort: 9}
		s.Searching = func(status method.Status) {
			told = status
			cancel()
		}
		proved, proveErr := s.Prove(ctx, start)
		solved, solveErr := s.Solve(ctx, start)
		solutionsErr := s.EachSolution(ctx, start, proved.LowerBound+30, func(board.Moves) {})
		for _, err := range []error{proveErr, solveErr, solutionsErr} {
			if !errors.Is(err, context.Canceled) {
				t.Errorf("%v: got error %v", metric, err)
			}
		}
		replay(t, start, goal, proved.Moves)
		replay(t, start, goal, solved.Moves)
		if proved.Length != told.Length || proved.LowerBound != told.LowerBound {
			t.Errorf("%v: %d..%d, but it had reached %+v", metric, proved.LowerBound, proved.Length, told)
		}
	}
}

func BenchmarkSlides(b *testing.B) {
	for _, size := range []string{"3x5", "5x5", "10x10", "20x20"} {
		b.Run(size, func(b *testing.B) {
			rng, goal, slides := rand.New(rand.NewPCG(1, 1)), standard(size), 0
			for b.Loop() {
				length, _ := solvedInSlides(b, shuffled(rng, goal), goal, usualEffort)
				slides += length
			}
			b.ReportMetric(float64(slides)/float64(b.N), "slides/op")
		})
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, size := range []string{"5x5", "7x7", "10x10", "20x20", "40x40", "100x100", "128x128", "2x64"} {
		for _, effort := range []int{0, usualEffort} {
			b.Run(fmt.Sprintf("%s/effort=%d", size, effort), func(b *testing.B) {
				rng, goal := rand.New(rand.NewPCG(1, 1)), standard(size)
				length, manhattan := 0, 0
				for b.Loop() {
					start := shuffled(rng, goal)
					moves := must(Searcher{Goal: goal, Effort: effort}.Solve(b.Context(), start)).Moves
					length, manhattan = length+len(moves), manhattan+board.NewPuzzle(goal).Manhattan(start)
				}
				b.ReportMetric(float64(length)/float64(manhattan), "x-manhattan")
			})
		}
	}
}

func BenchmarkProve(b *testing.B) {
	rng, goal := rand.New(rand.NewPCG(1, 1)), standard("5x5")
	for b.Loop() {
		start, _ := walked(rng, goal, 65, nil)
		must(single(goal).Prove(b.Context(), start))
	}
}
