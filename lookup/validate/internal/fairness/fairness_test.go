package fairness

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slidedb/slidedb/perm/board"
)

func goalOf(size string) board.Board {
	s, err := board.ParseSize(size)
	if err != nil {
		panic(err)
	}
	return s.Standard()
}

// A shuffle may give boards that cannot reach the goal, which draw throws back.
type shuffle func(goal board.Board, random *rand.Rand) board.Board

func (s shuffle) draw(goal board.Board, count int, random *rand.Rand) []board.Board {
	boards := make([]board.Board, 0, count)
	for len(boards) < count {
		if b := s(goal, random); b.Parity() == goal.Parity() {
			boards = append(boards, b)
		}
	}
	return boards
}

func ofTiles(mix func(tiles []int, random *rand.Rand)) shuffle {
	return func(goal board.Board, random *rand.Rand) board.Board {
		tiles := goal.Tiles()
		mix(tiles, random)
		b, _ := board.New(goal.Size(), tiles...)
		return b
	}
}

func mix(tiles []int, random *rand.Rand) {
	random.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
}

func fair(goal board.Board, random *rand.Rand) board.Board {
	return board.NewPuzzle(goal).Shuffle(random)
}

var blankLast = ofTiles(func(tiles []int, random *rand.Rand) { mix(tiles[:len(tiles)-1], random) })

// walk makes legal moves at random: so many, or up to extra more.
func walk(moves, extra int) shuffle {
	return func(goal board.Board, random *rand.Rand) board.Board {
		c := goal.Cursor()
		for left := moves + random.IntN(extra+1); left > 0; {
			if c.Move([]board.Move{board.Up, board.Down, board.Left, board.Right}[random.IntN(4)]) {
				left--
			}
		}
		return c.Board()
	}
}

// mended swaps the first neighbouring tiles that a rule picks, if the board is unsolvable.
func mended(picks func(first, second int) bool) shuffle {
	return func(goal board.Board, random *rand.Rand) board.Board {
		b := ofTiles(mix)(goal, random)
		for cell := 1; cell < b.Size().Cells() && b.Parity() != goal.Parity(); cell++ {
			if x, y := b.At(cell-1), b.At(cell); x != 0 && y != 0 && picks(x, y) {
				b = b.Swap(cell-1, cell)
			}
		}
		return b
	}
}

var (
	swapWithAny = ofTiles(func(tiles []int, random *rand.Rand) {
		for i := range tiles {
			j := random.IntN(len(tiles))
			tiles[i], tiles[j] = tiles[j], tiles[i]
		}
	})
	swapWithEarlier = ofTiles(func(tiles []int, random *rand.Rand) {
		for i := len(tiles) - 1; i > 0; i-- {
			j := random.IntN(i)
			tiles[i], tiles[j] = tiles[j], tiles[i]
		}
	})
)

func fails(f *Findings) bool {
	return slices.ContainsFunc(f.Tests, func(t *Test) bool { return t.Failed })
}

// falseAlarms examines so many fair files of each count, half of them with a fixed blank.
func falseAlarms(size string, files int, counts ...int) (alarms, total int) {
	goal, random := goalOf(size), rand.New(rand.NewPCG(1, 2))
	for _, count := range counts {
		for i := range files {
			total++
			if fails(Examine(goal, []shuffle{fair, blankLast}[i%2].draw(goal, count, random))) {
				alarms++
			}
		}
	}
	return alarms, total
}

func TestFairShufflesRaiseFewFalseAlarms(t *testing.T) {
	alarms, total := 0, 0
	for _, c := range []struct {
		size   string
		files  int
		counts []int
	}{
		{"2x2", 1000, []int{1, 10, 300}}, {"2x3", 1000, []int{2, 30}}, {"3x3", 1000, []int{1, 5, 50}}, {"3x3", 40, []int{2000}},
		{"4x4", 500, []int{3, 40}}, {"2x9", 200, []int{20}}, {"10x10", 200, []int{1, 10}}, {"128x128", 2, []int{3}},
	} {
		a, n := falseAlarms(c.size, c.files, c.counts...)
		alarms, total = alarms+a, total+n
	}
	t.Logf("%d false alarms in %d files", alarms, total)
	if 1000*alarms >= total {
		t.Fail()
	}
}

func TestFaultyShufflesAreCaughtAndNamed(t *testing.T) {
	fewSeeds := func(goal board.Board, random *rand.Rand) board.Board {
		return fair(goal, rand.New(rand.NewPCG(random.Uint64N(100), 0)))
	}
	blankNeverLast := func(goal board.Board, random *rand.Rand) board.Board {
		for {
			if b := fair(goal, random); b.Blank() != goal.Blank() {
				return b
			}
		}
	}
	for _, c := range []struct {
		name    string
		shuffle shuffle
		sizes   []string
		count   int // or 0 for Enough
		want    []Cause
	}{
		{"20 or 21 moves", walk(20, 1), []string{"3x3", "4x4", "30x30"}, 20, []Cause{FewMoves}},
		{"100 or 101 moves", walk(100, 1), []string{"3x3", "4x4"}, 500, []Cause{FewMoves}},
		{"50 moves", walk(50, 0), []string{"3x3", "5x5"}, 200, []Cause{EvenMoves, FewMoves}},
		{"1001 moves", walk(1001, 0), []string{"2x3", "3x3"}, 50, []Cause{OddMoves}},
		{"swap with an earlier cell", swapWithEarlier, []string{"3x3", "4x4", "10x10"}, 30, []Cause{NeverInPlace}},
		{"swap with any cell", swapWithAny, []string{"3x3", "4x4", "6x6", "30x30"}, 0, []Cause{BiasedSwap}},
		{"mend the first inversion", mended(func(x, y int) bool { return x > y }), []string{"3x3", "4x4", "6x6"}, 1000, []Cause{MendedParity}},
		{"mend the first two tiles", mended(func(int, int) bool { return true }), []string{"3x3", "4x4"}, 1000, nil},
		{"a hundred seeds", fewSeeds, []string{"3x3", "5x5"}, 300, []Cause{Repeats}},
		{"never the blank at home", blankNeverLast, []string{"3x3", "4x4"}, 500, []Cause{BlankBias}},
	} {
		for _, size := range c.sizes {
			const files = 10
			goal, random, right, got := goalOf(size), rand.New(rand.NewPCG(3, 4)), 0, ""
			count := c.count
			if count == 0 {
				count = Enough(goal.Size())
			}
			for range files {
				f := Examine(goal, c.shuffle.draw(goal, count, random))
				got += fmt.Sprintf("%d", f.Causes())
				if slices.Equal(f.Causes(), c.want) && fails(f) == (c.want != nil) {
					right++
				}
			}
			if right < files-1 {
				t.Errorf("%s, %d boards of %s: the causes are %s, want %v", c.name, count, size, got, c.want)
			}
		}
	}
}

func TestManhattanMomentsAreThoseOfEveryBoard(t *testing.T) {
	goal := board.MustParse("1 2 3 4/5 0 6 7")
	var counts, sums, squares [8]float64
	for _, b := range goal.Size().Boards(0) {
		if p := board.NewPuzzle(goal); p.Solvable(b) {
			d := float64(p.Manhattan(b))
			counts[b.Blank()]++
			sums[b.Blank()] += d
			squares[b.Blank()] += d * d
		}
	}
	for cell, n := range counts {
		mean, variance := manhattanMoments(goal)(cell)
		if math.Abs(mean-sums[cell]/n) > 1e-9 || math.Abs(variance-squares[cell]/n+mean*mean) > 1e-9 {
			t.Errorf("with the blank on %d: mean %v and variance %v", cell, mean, variance)
		}
	}
}
