// Package fairness tests whether solvable boards were drawn uniformly, and names the likely
// cause if not.
//
// In a fair draw the blank is on any cell alike. Given the blank, the tiles in reading order
// are any permutation of one parity alike, and so all but two of them fall as if there were
// no parity at all. The tests of the tiles are all made given the blank. That is why they
// serve a shuffle that always puts it on one cell, and tell its faults from the tiles'.
//
// Each p-value is exact, or an approximation that is made only where it holds far out in
// the tail, or a bound. So few boards on a large grid raise no false alarm.
package fairness

import (
	"math"

	"github.com/slidedb/slidedb/perm/board"
)

// level is the most that the chance of a false alarm may be, shared evenly among the tests.
// It is half of what is promised, to leave room for the approximations.
const level = 1.0 / 2000

// A Test is one way in which boards can differ from fair ones.
type Test struct {
	Name   string
	P      float64 // the chance that fair boards differ as much
	Failed bool

	z float64 // by how many standard deviations they do, where that has a sign
}

// Findings are what the tests make of some boards.
type Findings struct {
	Tests      []*Test
	FixedBlank int // the cell that the blank is always on, or -1

	blank, colour, inPlace, manhattan, places, order, runs, repeats Test

	onGoalColour, boards int
	mostlyRepeats        bool // a third of the boards are repeats, where few are due
	nearGoal             bool // the Manhattan distance is under three quarters of what is due
	lopsided             int  // how many pairs are far more often in one order than the other
}

// Examine tests boards that can all reach the goal, in O(cells) each.
func Examine(goal board.Board, boards []board.Board) *Findings {
	f := &Findings{FixedBlank: -1, boards: len(boards)}
	if len(boards) == 0 {
		return f
	}
	blanks := make([]int, goal.Size().Cells())
	for _, b := range boards {
		blanks[b.Blank()]++
	}
	// A few fair boards may agree by chance.
	if cell := boards[0].Blank(); blanks[cell] == len(boards) && math.Pow(float64(len(blanks)), float64(1-len(boards))) < level/10 {
		f.FixedBlank = cell
	} else {
		f.testBlank(goal, blanks)
	}
	if len(blanks) > 4 { // three tiles of one parity can only turn in a ring
		f.testHomes(goal, boards, blanks)
		f.testOrders(goal, boards)
	}
	f.testRepeats(goal.Size(), boards)
	for _, t := range f.Tests {
		t.Failed = t.P < level/float64(len(f.Tests))
	}
	return f
}

func (f *Findings) record(t *Test, name string, p, z float64) {
	*t = Test{Name: name, P: min(p, 1), z: z}
	f.Tests = append(f.Tests, t)
}

// Enough returns about how many boards it takes to see the faintest of the common faults,
// which is a loop that swaps each cell with any other.
func Enough(size board.Size) int { return max(50, 30_000/max(size.Cells(), 9)/10*10) }

func (f *Findings) testBlank(goal board.Board, blanks []int) {
	columns, alike := goal.Size().Columns(), 0
	for cell, count := range blanks {
		if apart(cell, goal.Blank(), columns)%2 == 0 {
			alike, f.onGoalColour = alike+1, f.onGoalColour+count
		}
	}
	f.record(&f.blank, "blank-cell", uniform(blanks, f.boards), 0)
	f.record(&f.colour, "blank-colour", binomial(f.onGoalColour, f.boards, float64(alike)/float64(len(blanks))), 0)
}

// testRepeats looks for boards that come too often. None at all is no fault, since a game
// may well avoid them.
func (f *Findings) testRepeats(size board.Size, boards []board.Board) {
	counts := map[board.Board]int{}
	for _, b := range boards {
		counts[b]++
	}
	n, all := float64(len(boards)), math.Gamma(float64(min(size.Cells(), 30))+1)/2 // more would change nothing
	if f.FixedBlank >= 0 {
		all /= float64(min(size.Cells(), 30))
	}
	if expected := n / all; expected >= fewestExpected {
		sum := (all - float64(len(counts))) * expected
		for _, count := range counts {
			sum += square(float64(count)-expected) / expected
		}
		f.record(&f.repeats, "repeats", chiSquare(sum, math.Round(all)-1), 0)
		return
	}
	expected := n * (n - 1) / 2 / all // a bound, and close to it while repeats are rare
	if n > all/100 {
		expected = n + all*math.Expm1(n*math.Log1p(-1/all))
	}
	f.mostlyRepeats = n-float64(len(counts)) > n/3 && expected < n/20
	f.record(&f.repeats, "repeats", poissonAtLeast(len(boards)-len(counts), expected), 0)
}
