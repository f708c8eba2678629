package large

// tables hold a model in the form that scores a move fastest: with one look-up
// for each cell nearby. A table has a row of zeros and then a row for each of its
// cells, with an entry for each class of offset.
type tables struct {
	model *model
	// pairCells are the cells, as offsets from a tile, whose pairs with it change
	// when the blank takes its place by each move.
	pairCells [4][]offset
	// pairs holds those changes by the offset between the two homes, in a table
	// for each move and wayClass.
	pairs [4*wayClasses*tableLength + anyIndex]int16
	// blankCells are the cells, as offsets from the blank, that are within its
	// reach after some move.
	blankCells []offset
	// blank holds their weights after the four moves, in 16 bits each, by the
	// tile's way home.
	blank [anyIndex]uint64
}

const (
	wayClasses  = 5 * 4
	tableLength = 80 * span * span
	// anyIndex is the length of an array in which any uint16 plus any uint8 is an index.
	anyIndex = 1<<16 + 1<<8
)

func rowStart(cell int) int { return (cell + 1) * span * span }

func (t *tables) pairTable(m move, wayClass int) *[anyIndex]int16 {
	return (*[anyIndex]int16)(t.pairs[(int(m)*wayClasses+wayClass)*tableLength:])
}

// wayClass is the same for all ways home that pairTerms does not tell apart,
// before or after a move pushes the tile.
func wayClass(way offset, m move) int {
	along, across := way.down, way.right
	if !m.vertical() {
		along, across = across, along
	}
	return int(min(uint(along+1+int(m&1)), 4)*4 + min(uint(across+1), 3))
}

func newTables(weights *model) *tables {
	t := &tables{model: weights}
	sums := pairSums(weights)
	for m := range noMove {
		t.addPairs(m, sums)
	}
	for _, cell := range offsets(reach + 1) {
		if cell != (offset{}) && min(abs(cell.down), abs(cell.right)) <= reach {
			t.addBlank(cell)
		}
	}
	return t
}

// pairSums returns a function that gives the weight of a pair for each class of
// the offset between its homes. It remembers its answers.
func pairSums(weights *model) func(way, cell offset) *[span * span]int16 {
	homes, known := offsets(reach), map[[2]offset]*[span * span]int16{}
	far := func(x int) int { return int(min(uint(x+1), 3)) - 1 }
	return func(way, cell offset) *[span * span]int16 {
		way = offset{far(way.down), far(way.right)}
		sums := known[[2]offset{way, cell}]
		if sums == nil {
			sums = new([span * span]int16)
			for class, home := range homes {
				for _, term := range pairTerms(way, cell, home) {
					sums[class] += weights[term]
				}
			}
			known[[2]offset{way, cell}] = sums
		}
		return sums
	}
}

func (t *tables) addPairs(m move, sums func(way, cell offset) *[span * span]int16) {
	for _, cell := range offsets(lineReach + 1) {
		if after := cell.plus(m.offset()); cell != (offset{}) && after != (offset{}) && (paired(cell) || paired(after)) {
			t.pairCells[m] = append(t.pairCells[m], cell)
		}
	}
	for _, way := range offsets(2) {
		table := t.pairTable(m, wayClass(way, m))[:tableLength]
		for i, cell := range t.pairCells[m] {
			before, after := sums(way, cell), sums(way.plus(m.offset()), cell.plus(m.offset()))
			for class := range span * span {
				table[rowStart(i)+class] = after[class] - before[class]
			}
		}
	}
}

func (t *tables) addBlank(cell offset) {
	for class, way := range offsets(reach) {
		for m := range noMove {
			term := blankTerm(cell.minus(m.offset()), way)
			if cell == m.offset() {
				term = blankTerm(m.opposite().offset(), way.plus(m.offset()))
			}
			t.blank[rowStart(len(t.blankCells))+class] += uint64(t.model[term]) << (16 * m)
		}
	}
	t.blankCells = append(t.blankCells, cell)
}
