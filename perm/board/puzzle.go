package board

import (
	"math/bits"
	"math/rand/v2"
)

// A Puzzle is a goal, prepared for questions about boards of its size. The three
// heuristics ignore the blank, and for single-tile moves are admissible and consistent.
// What they say of a board of another size means nothing.
type Puzzle struct {
	goal   Board
	homes  string // by tile, its row and its column; a string, so that Puzzles are comparable
	parity int
}

// NewPuzzle returns the puzzle of reaching goal.
func NewPuzzle(goal Board) Puzzle {
	homes, columns := make([]byte, 2*goal.Size().Cells()), goal.Size().Columns()
	for cell := range goal.Size().Cells() {
		homes[2*goal.At(cell)], homes[2*goal.At(cell)+1] = byte(cell/columns), byte(cell%columns)
	}
	return Puzzle{goal, string(homes), goal.Parity()}
}

// Goal returns the puzzle's goal.
func (p Puzzle) Goal() Board { return p.goal }

// home returns where the goal has a tile.
func (p *Puzzle) home(tile int) (row, column int) {
	if 2*tile+1 >= len(p.homes) { // on a board of another size
		return 0, 0
	}
	return int(p.homes[2*tile]), int(p.homes[2*tile+1])
}

// Solvable reports whether b can reach the goal. It takes no search: a board
// can just when it has the goal's size and the goal's Parity.
func (p Puzzle) Solvable(b Board) bool { return b.Size() == p.goal.Size() && b.Parity() == p.parity }

// Shuffle returns a random board that can reach the goal. Each is as likely as any
// other, the goal itself included. It takes O(cells). If random is nil, it uses the
// source of package rand.
func (p Puzzle) Shuffle(random *rand.Rand) Board {
	perm := rand.Perm
	if random != nil {
		perm = random.Perm
	}
	b, _ := pack(p.goal.Size(), perm(p.goal.Size().Cells()))
	if p.Solvable(b) {
		return b
	}
	// Exchanging two tiles pairs each unsolvable board with a solvable one of its own.
	if b.Blank() < 2 {
		return b.Swap(2, 3)
	}
	return b.Swap(0, 1)
}

// Misplaced returns the number of tiles that are not where the goal has them.
func (p Puzzle) Misplaced(b Board) int {
	count := 0
	for cell := range min(b.Size().Cells(), p.goal.Size().Cells()) {
		if tile := b.At(cell); tile != 0 && tile != p.goal.At(cell) {
			count++
		}
	}
	return count
}

// Manhattan returns the sum, over the tiles, of the rows and columns between
// each and its cell in the goal.
func (p Puzzle) Manhattan(b Board) int {
	sum, cell := 0, 0
	for row := range b.Size().Rows() {
		for column := range b.Size().Columns() {
			if tile := b.At(cell); tile != 0 {
				homeRow, homeColumn := p.home(tile)
				sum += max(row-homeRow, homeRow-row) + max(column-homeColumn, homeColumn-column)
			}
			cell++
		}
	}
	return sum
}

// LinearConflict returns Manhattan plus 2 for each tile that must step out of
// its goal row or column so that the others there can pass. Counting 2 for each
// conflicting pair instead would overestimate.
func (p Puzzle) LinearConflict(b Board) int {
	columns := make([]line, wordCells/2) // on the stack
	if b.isWide() {
		columns = make([]line, b.Size().Columns())
	}
	sum, cell := 0, 0
	for r := range b.Size().Rows() {
		var row line
		for c := range b.Size().Columns() {
			if tile := b.At(cell); tile != 0 {
				homeRow, homeColumn := p.home(tile)
				sum += max(r-homeRow, homeRow-r) + max(c-homeColumn, homeColumn-c)
				if homeRow == r {
					sum += 2 * row.add(homeColumn)
				}
				if homeColumn == c {
					sum += 2 * columns[c].add(homeRow)
				}
			}
			cell++
		}
	}
	return sum
}

// A line finds the most tiles of a row or column that can stay in it: the
// longest increasing subsequence of their homes, by patience sorting. It has a
// bit for the top card of each pile.
type line [maxSide / 64]uint64

// add takes the next tile's home. It returns 1 if one more tile has to leave.
func (l *line) add(home int) int {
	word, card := &l[home>>6&1], uint64(1)<<(home&63)
	higher := *word &^ (card - 1)
	*word |= card
	if higher == 0 && home < 64 {
		word, higher = &l[1], l[1]
	}
	covered := higher & -higher
	*word ^= covered
	return bits.OnesCount64(covered)
}
