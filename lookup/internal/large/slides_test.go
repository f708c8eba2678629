package large

import (
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

func multi(goal board.Board) Searcher {
	return Searcher{Goal: goal, Metric: board.MultiTile, Effort: Optimal}
}

// slidesFrom yields each slide and its result, in U, D, L, R order and the shorter first.
func slidesFrom(b board.Board) iter.Seq2[board.Moves, board.Board] {
	return func(yield func(board.Moves, board.Board) bool) {
		for m, next := range b.Neighbours() {
			for tiles, legal := 1, true; legal; tiles++ {
				if !yield(slices.Repeat(board.Moves{m}, tiles), next) {
					return
				}
				next, legal = next.Move(m)
			}
		}
	}
}

// slideDistances is distances in multi-tile moves.
func slideDistances(goal board.Board, limit int) ([]board.Board, map[board.Board]int) {
	boards, distance := []board.Board{goal}, map[board.Board]int{goal: 0}
	for i := 0; i < len(boards) && len(boards) < limit; i++ {
		for _, next := range slidesFrom(boards[i]) {
			if _, known := distance[next]; !known {
				boards, distance[next] = append(boards, next), distance[boards[i]]+1
			}
		}
	}
	return boards, distance
}

// allSlideSolutions is allSolutions in multi-tile moves.
func allSlideSolutions(b board.Board, distance map[board.Board]int) (all []string) {
	if distance[b] == 0 {
		return []string{""}
	}
	for slide, next := range slidesFrom(b) {
		if d, known := distance[next]; known && d < distance[b] {
			for _, rest := range allSlideSolutions(next, distance) {
				all = append(all, slide.String()+rest)
			}
		}
	}
	return all
}

// slid returns the end of so many random slides, vertical and horizontal in turn.
func slid(rng *rand.Rand, b board.Board, slides int) board.Board {
	g := newGrid(b, b)
	var path []move
	for axis := rng.IntN(2); length(path, board.MultiTile) < slides; {
		target := g.cell(rng.IntN(g.rows), g.column(g.blank))
		if axis == left.axis() {
			target = g.cell(g.row(g.blank), rng.IntN(g.columns))
		}
		if target != g.blank {
			path = append(path, slices.Repeat([]move{g.direction(g.blank, target)}, g.apart(g.blank, target))...)
			g.slideTo(target)
			axis = 1 - axis
		}
	}
	end, _ := exported(path).Play(b)
	return end
}

// solvedInSlides returns the length and the bound of Solve, after replaying the solution.
func solvedInSlides(t testing.TB, start, goal board.Board, effort int) (slides, bound int) {
	t.Helper()
	answer, err := Searcher{Goal: goal, Metric: board.MultiTile, Effort: effort}.Solve(t.Context(), start)
	moves, slides, bound := answer.Moves, answer.Length, answer.LowerBound
	if err != nil || bound > slides || slides != board.MultiTile.Length(moves) {
		t.Fatalf("%v to %v: %d slides, bound %d, error %v", start, goal, slides, bound, err)
	}
	replay(t, start, goal, moves)
	return slides, bound
}

func TestSlidesAgreeWithBreadthFirstSearch(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 3))
	for _, size := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {4, 2}, {3, 3}, {2, 7}, {5, 3}, {4, 4}, {3, 9}, {6, 6}} {
		goal := anyBoard(rng, size[0], size[1])
		boards, distance := slideDistances(goal, 6000)
		for _, b := range boards {
			if bound := multi(goal).grid(b).lowerBound(); bound > distance[b] {
				t.Fatalf("%v to %v: bound %d at distance %d", b, goal, bound, distance[b])
			}
		}
		for i := range 40 {
			b := boards[rng.IntN(len(boards))]
			if i < 3 {
				b = boards[i]
			}
			want := allSlideSolutions(b, distance)
			var got []string
			err := multi(goal).EachSolution(t.Context(), b, distance[b], func(moves board.Moves) { got = append(got, moves.String()) })
			if err != nil || !slices.Equal(got, want) {
				t.Fatalf("%v to %v: solutions %v, want %v", b, goal, got, want)
			}
			if i%8 != 0 {
				continue
			}
			if got := must(multi(goal).Prove(t.Context(), b)).Moves.String(); !slices.Contains(want, got) {
				t.Errorf("%v to %v: proved %s, want one of %v", b, goal, got, want)
			}
			if distance[b] == 0 {
				continue
			}
			if got := exported(findOnAllCores(t.Context(), multi(goal).grid(b), distance[b])).String(); got != want[0] {
				t.Errorf("%v to %v: all cores found %s, want %s", b, goal, got, want[0])
			}
		}
	}
}

func TestEveryShapeIsSolvedInSlides(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 3))
	for i := range 200 {
		goal := anyBoard(rng, 2+rng.IntN(5), 2+rng.IntN(19))
		start := shuffled(rng, goal)
		solvedInSlides(t, start, goal, 0)
		if i%3 == 0 {
			g := multi(goal).grid(start)
			b := newBeam(g, [...]func(*grid, int) style{looseStyle, strictStyle}[i%2](g, 1+rng.IntN(3)))
			b.run(t.Context(), len(b.builder.tasks))
			replay(t, start, goal, exported(b.builder.path))
		}
	}
}

func TestShortScramblesAreProvedInSlides(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, size := range []string{"2x12", "3x5", "5x5", "10x10", "40x40", "128x128"} {
		goal := standard(size)
		for _, steps := range []int{0, 1, 2, 5, 10} {
			if slides, bound := solvedInSlides(t, slid(rng, goal, steps), goal, usualEffort); bound != slides || bound > steps {
				t.Errorf("%s after %d slides: length %d, bound %d", size, steps, slides, bound)
			}
		}
	}
}

func TestMoreEffortIsNeverWorseInSlides(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rng := rand.New(rand.NewPCG(4, 3))
	for _, size := range []string{"5x5", "2x10", "4x6"} {
		goal := standard(size)
		start := shuffled(rng, goal)
		shortest, highest := solvedInSlides(t, start, goal, 0)
		for effort := 1; effort <= 2; effort++ {
			slides, bound := solvedInSlides(t, start, goal, effort)
			if slides > shortest || bound < highest {
				t.Errorf("%s: %d..%d at effort %d, after %d..%d", size, bound, slides, effort, highest, shortest)
			}
			shortest, highest = slides, bound
		}
		runtime.GOMAXPROCS(1 + rng.IntN(7))
		if slides, bound := solvedInSlides(t, start, goal, 2); slides != shortest || bound != highest {
			t.Errorf("%s: %d..%d, and then %d..%d", size, highest, shortest, bound, slides)
		}
	}
}

func TestSearchingInSlidesBeatsCountingThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 3))
	for _, size := range []string{"5x5", "3x8", "10x10"} {
		goal := standard(size)
		searched, counted := 0, 0
		for range 2 {
			start := shuffled(rng, goal)
			slides, _ := solvedInSlides(t, start, goal, 1)
			moves, _ := solved(t, start, goal, 1)
			searched, counted = searched+slides, counted+board.MultiTile.Length(moves)
		}
		if searched > counted*9/10 {
			t.Errorf("%s: %d slides, where the single-tile solutions have %d", size, searched, counted)
		}
	}
}
