package large

// This file is where the search spends its time. Its loops take four cells at
// once, read arrays so long that no index needs a check, and are kept from being
// inlined so that they have the registers to themselves.

// A neighbourhood lists those of the tables' cells that are on the board, when
// the blank is in a certain cell.
type neighbourhood struct {
	pairs [4][]neighbours
	blank []neighbours
}

// neighbours are four cells, each with the start of its row in a table. Those
// that are not needed have the row of zeros.
type neighbours [4]struct{ cell, row uint16 }

// neighbourhood returns that of the blank's cell.
func (g *grid) neighbourhood(t *tables) *neighbourhood {
	onBoard := func(cells []offset, origin offset) (list []neighbours) {
		count := 0
		for i, cell := range cells {
			o := origin.plus(cell)
			row, column := g.row(g.blank)+o.down, g.column(g.blank)+o.right
			if row < 0 || row >= g.rows || column < 0 || column >= g.columns {
				continue
			}
			if count%4 == 0 {
				list = append(list, neighbours{})
			}
			n := &list[count/4][count%4]
			n.cell, n.row = uint16(g.cell(row, column)), uint16(rowStart(i))
			count++
		}
		return list
	}
	n := &neighbourhood{blank: onBoard(t.blankCells, offset{})}
	for m := range noMove {
		n.pairs[m] = onBoard(t.pairCells[m], m.offset())
	}
	return n
}

// sumPairs adds up a table's entries for the tiles in these cells, where classOf
// gives each tile's place in a row.
//
//go:noinline
func sumPairs(table *[anyIndex]int16, list []neighbours, tiles *[anyCell]uint16, classOf *[anyCell]uint8) (sum int64) {
	_, _, _ = table[0], tiles[0], classOf[0]
	for i := range list {
		n := &list[i]
		sum += int64(table[int(n[0].row)+int(classOf[tiles[n[0].cell]])]) +
			int64(table[int(n[1].row)+int(classOf[tiles[n[1].cell]])]) +
			int64(table[int(n[2].row)+int(classOf[tiles[n[2].cell]])]) +
			int64(table[int(n[3].row)+int(classOf[tiles[n[3].cell]])])
	}
	return sum
}

// sumBlank is like sumPairs, but classOf is asked about each tile's way home.
//
//go:noinline
func sumBlank(table *[anyIndex]uint64, list []neighbours, tiles *[anyCell]uint16, classOf *[anyCell]uint8) (sums uint64) {
	_, _, _ = table[0], tiles[0], classOf[0]
	for i := range list {
		n := &list[i]
		sums += table[int(n[0].row)+int(classOf[tiles[n[0].cell]-n[0].cell])] +
			table[int(n[1].row)+int(classOf[tiles[n[1].cell]-n[1].cell])] +
			table[int(n[2].row)+int(classOf[tiles[n[2].cell]-n[2].cell])] +
			table[int(n[3].row)+int(classOf[tiles[n[3].cell]-n[3].cell])]
	}
	return sums
}
