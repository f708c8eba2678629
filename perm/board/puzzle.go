package board

// A Puzzle is a goal, prepared for questions about boards of its size. The
// three heuristics ignore the blank, and are admissible and consistent. What
// they say of a board of another size means nothing.
type Puzzle struct {
	goal                Board
	homeRow, homeColumn [16]int8 // by tile
}

// NewPuzzle returns the puzzle of reaching goal.
func NewPuzzle(goal Board) Puzzle {
	p, columns := Puzzle{goal: goal}, goal.Size().Columns()
	for cell := range goal.Size().Cells() {
		p.homeRow[goal.At(cell)], p.homeColumn[goal.At(cell)] = int8(cell/columns), int8(cell%columns)
	}
	return p
}

// Goal returns the puzzle's goal.
func (p Puzzle) Goal() Board { return p.goal }

// Solvable reports whether b can reach the goal. It takes no search: a board
// can just when it has the goal's size and the goal's Parity.
func (p Puzzle) Solvable(b Board) bool {
	return b.Size() == p.goal.Size() && b.Parity() == p.goal.Parity()
}

// Parity returns the 0 or 1 that no move can change. A sideways move keeps the
// tiles in order, and a vertical one carries a tile past columns-1 others. So
// on an odd width it is the parity of the inversions, and on an even width that
// of the inversions plus the blank's row, counted from 0 at the top.
func (b Board) Parity() int {
	sum := b.InversionCount()
	if columns := b.Size().Columns(); columns > 0 && columns%2 == 0 {
		sum += b.Blank() / columns
	}
	return sum % 2
}

// Misplaced returns the number of tiles that are not where the goal has them.
func (p Puzzle) Misplaced(b Board) int {
	count := 0
	for cell := range b.Size().Cells() {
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
	for row := range int8(b.Size().Rows()) {
		for column := range int8(b.Size().Columns()) {
			if tile := b.At(cell); tile != 0 {
				down, across := row-p.homeRow[tile], column-p.homeColumn[tile]
				sum += int(max(down, -down) + max(across, -across))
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
	var columns [maxColumns]line
	leaving, cell := 0, 0
	for r := range int8(b.Size().Rows()) {
		var row line
		for c := range int8(b.Size().Columns()) {
			tile := b.At(cell)
			if tile != 0 && p.homeRow[tile] == r {
				leaving += row.add(p.homeColumn[tile])
			}
			if tile != 0 && p.homeColumn[tile] == c {
				leaving += columns[c].add(p.homeRow[tile])
			}
			cell++
		}
	}
	return p.Manhattan(b) + 2*leaving
}

// A line finds the most tiles of a row or column that can stay in it: the
// longest increasing subsequence of their homes, by patience sorting. It has a
// bit for the top card of each pile.
type line uint8

// add takes the next tile's home. It returns 1 if one more tile has to leave.
func (l *line) add(home int8) int {
	card := line(1) << (home & 7)
	higher := *l &^ (card - 1)
	covered := higher & -higher
	*l ^= card | covered
	return int(min(covered, 1))
}
