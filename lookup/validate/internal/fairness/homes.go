package fairness

import (
	"math"
	"slices"

	"github.com/slidedb/slidedb/perm/board"
)

func abs(n int) int { return max(n, -n) }

// apart returns the rows and columns between two cells.
func apart(a, b, columns int) int { return abs(a/columns-b/columns) + abs(a%columns-b%columns) }

// testHomes tests how near the tiles are to where a shuffle would have started them. Blanks
// counts the boards by the blank's cell.
func (f *Findings) testHomes(goal board.Board, boards []board.Board, blanks []int) {
	cells := len(blanks)
	// A program may start from an array in order, whatever the goal.
	starts := []board.Board{goal}
	for _, start := range []board.Board{goal.Size().Standard(), goal.Size().BlankFirst()} {
		if !slices.Contains(starts, start) {
			starts = append(starts, start)
		}
	}
	p, z := 2.0, 0.0
	for _, start := range starts {
		inPlace, puzzle := 0, board.NewPuzzle(start)
		for _, b := range boards {
			inPlace += cells - 1 - puzzle.Misplaced(b)
		}
		// A tile cannot be at home if the blank is there.
		mean := float64(len(boards)) - float64(len(boards)-blanks[start.Blank()])/float64(cells-1)
		if thisP, thisZ := poisson(inPlace, mean); math.Abs(thisZ) > math.Abs(z) || p > 1 {
			p, z = min(thisP, 1), thisZ
		}
	}
	f.record(&f.inPlace, "tiles-in-place", p*float64(len(starts)), z)

	sum, mean, variance, puzzle := 0.0, 0.0, 0.0, board.NewPuzzle(goal)
	for _, b := range boards {
		sum += float64(puzzle.Manhattan(b))
	}
	moments := manhattanMoments(goal)
	for cell, count := range blanks {
		if count > 0 {
			m, v := moments(cell)
			mean, variance = mean+float64(count)*m, variance+float64(count)*v
		}
	}
	// The sum is skewed, so this is Chernoff's bound on a normal tail, some ten times the tail itself.
	z, f.nearGoal = (sum-mean)/math.Sqrt(variance), sum < 0.75*mean
	f.record(&f.manhattan, "manhattan", 2*math.Exp(-z*z/2), z)
}

// manhattanMoments returns a function that gives the mean and variance of the Manhattan
// distance, over the boards with the blank on a cell, in O(cells).
//
// That distance picks one entry from each row and column of a matrix of homes and cells. By
// Hoeffding's formula, its variance is the sum of the squares of the matrix with its row and
// column means taken out, over one less than its order.
func manhattanMoments(goal board.Board) func(blank int) (mean, variance float64) {
	rows, columns, cells := goal.Size().Rows(), goal.Size().Columns(), goal.Size().Cells()
	along := func(from, length int) (sum, squares float64) {
		for to := range length {
			sum, squares = sum+float64(abs(from-to)), squares+square(float64(from-to))
		}
		return sum, squares
	}
	// From each cell to every cell, the blank's too.
	sums, squares := make([]float64, cells), make([]float64, cells)
	for cell := range cells {
		down, downSquares := along(cell/columns, rows)
		across, acrossSquares := along(cell%columns, columns)
		sums[cell] = float64(columns)*down + float64(rows)*across
		squares[cell] = float64(columns)*downSquares + float64(rows)*acrossSquares + 2*down*across
	}
	return func(blank int) (mean, variance float64) {
		tiles, total, spread := float64(cells-1), 0.0, 0.0
		for cell := range cells {
			if toBlank := float64(apart(cell, blank, columns)); cell != goal.Blank() { // as a home
				total += sums[cell] - toBlank
				spread += squares[cell] - square(toBlank) - square(sums[cell]-toBlank)/tiles
			}
			if cell != blank { // as a place
				spread -= square(sums[cell]-float64(apart(cell, goal.Blank(), columns))) / tiles
			}
		}
		return total / tiles, (spread + square(total/tiles)) / (tiles - 1)
	}
}
