package fairness

import (
	"math"

	"github.com/slidedb/slidedb/perm/board"
)

// testOrders tests the tiles in reading order, with the blank left out and each tile named
// by its place in the goal.
func (f *Findings) testOrders(goal board.Board, boards []board.Board) {
	tiles, n := goal.Size().Cells()-1, len(boards)
	names := make([]int, tiles+1)
	for cell, name := 0, 0; cell <= tiles; cell++ {
		if cell != goal.Blank() {
			names[goal.At(cell)], name = name, name+1
		}
	}
	var grids []*grid
	finest := min(tiles, 64, int(math.Sqrt(float64(n*tiles)/fewestExpected)))
	for _, bands := range []int{min(4, finest-1), finest} { // a broad drift, and a fault of a few cells
		if bands > 1 {
			grids = append(grids, newGrid(tiles, bands))
		}
	}
	// How often each place has a lower tile than the next, and each tile comes before the next.
	rising, places, runs := make([]int, 2*(tiles-1)), make([]int, tiles), 0
	for _, b := range boards {
		place, last := 0, 0
		for cell := range tiles + 1 {
			if cell == b.Blank() {
				continue
			}
			tile := names[b.At(cell)]
			for _, g := range grids {
				g.counts[g.band[place]*len(g.widths)+g.band[tile]]++
			}
			if place > 0 && tile > last {
				rising[place-1]++
				if tile == last+1 {
					runs++
				}
			}
			places[tile], place, last = place, place+1, tile
		}
		for tile := range tiles - 1 {
			if places[tile] < places[tile+1] {
				rising[tiles-1+tile]++
			}
		}
	}

	if p := 1.0; len(grids) > 0 {
		for _, g := range grids {
			p = min(p, g.independence(n))
		}
		f.record(&f.places, "tile-places", p*float64(len(grids)), 0)
	}
	furthest := 0
	for _, count := range rising {
		furthest = max(furthest, count, n-count)
	}
	for _, count := range rising {
		if 2*abs(2*count-n) > 2*furthest-n {
			f.lopsided++
		}
	}
	f.record(&f.order, "pair-order", binomial(furthest, n, 0.5)*float64(len(rising)), float64(2*furthest-n)/math.Sqrt(float64(n)))
	if tiles > 5 { // two runs take four tiles, which of five do not fall freely
		p, z := poisson(runs, float64(n)*float64(tiles-1)/float64(tiles))
		f.record(&f.runs, "runs", p, z)
	}
}

// A grid counts tiles by the band of places that they are in, and the band that they belong in.
type grid struct {
	band           []int // of each place
	widths, counts []int
}

func newGrid(places, bands int) *grid {
	g := &grid{make([]int, places), make([]int, bands), make([]int, bands*bands)}
	for place := range places {
		g.band[place] = place * bands / places
		g.widths[g.band[place]]++
	}
	return g
}

// independence returns the p-value of the counts of so many boards.
func (g *grid) independence(boards int) float64 {
	places, bands, sum := float64(len(g.band)), len(g.widths), 0.0
	for i, count := range g.counts {
		expected := float64(boards) * float64(g.widths[i/bands]*g.widths[i%bands]) / places
		sum += square(float64(count)-expected) / expected
	}
	// Each board has every tile once, which makes the sum larger than for independent draws.
	return chiSquare(sum*(places-1)/places, square(float64(bands-1)))
}
