package large

import "slices"

// A walker takes one board round a tree of paths, from leaf to leaf: back to
// where the next leaf's path forks from this one's, and out again. So a search
// need store no boards, and a position costs the same on every size.
type walker struct {
	*grid
	tiles, cells  *[anyCell]uint16 // the grid's tileAt and cellOf
	trail         []uint16         // the blank's cell after each move, or slide, on the way to the board
	layer, before layer
}

// A layer holds leaves of one depth, in the order of the walk.
type layer struct {
	leaves []leaf
	cells  []uint16 // the ends of their trails
}

// A leaf shares the first fork cells of its trail with the leaf before. The
// others are in its layer's cells, up to end.
type leaf struct{ fork, end int32 }

// plant makes the board the root and only leaf of a new tree.
func (w *walker) plant() {
	w.trail = append(w.trail[:0], uint16(w.blank))
	w.layer = layer{append(w.layer.leaves[:0], leaf{fork: 1}), w.layer.cells[:0]}
}

// trunk returns the number of cells that the trails of all leaves share.
func (w *walker) trunk() int {
	length := int32(len(w.trail))
	for _, l := range w.layer.leaves[1:] {
		length = min(length, l.fork)
	}
	return int(length)
}

// grow replaces the leaves by some of their children, which are in the order of
// their parents, and calls visit with the board at each.
func (w *walker) grow(children []child, visit func(leaf int)) {
	depth, fork, parent := len(w.trail), w.trunk(), int32(0)
	w.layer, w.before = layer{w.before.leaves[:0], w.before.cells[:0]}, w.layer
	w.trail = slices.Grow(w.trail, 1)
	for i := range children {
		for ; parent < children[i].parent; parent++ {
			fork = min(fork, int(w.before.leaves[parent+1].fork))
		}
		w.back(fork)
		w.trail = w.trail[:depth+1]
		w.before.read(w.trail[fork:depth], int(parent), depth)
		w.trail[depth] = children[i].blank
		w.retrace(w.trail[fork:])
		w.layer.cells = append(w.layer.cells, w.trail[fork:]...)
		w.layer.leaves = append(w.layer.leaves, leaf{int32(fork), int32(len(w.layer.cells))})
		visit(i)
		fork = depth
	}
}

// A branch is the end of a trail.
type branch struct {
	fork  int
	cells []uint16
}

// remember stores in b the way to a child of a leaf. It stays valid as the tree
// grows, since the trunk only gets longer.
func (w *walker) remember(c child, b *branch) {
	b.fork = w.trunk()
	b.cells = append(b.cells[:0], w.trail[b.fork:]...)
	w.layer.read(b.cells, int(c.parent), len(w.trail))
	b.cells = append(b.cells, c.blank)
}

// climb takes the board to the end of a branch. The tree is of no use afterwards.
func (w *walker) climb(b branch) {
	w.back(b.fork)
	w.retrace(b.cells)
	w.trail = append(w.trail, b.cells...)
}

// read fills cells with the last cells of a leaf's trail, which is depth long.
func (l *layer) read(cells []uint16, leaf, depth int) {
	for missing := len(cells); missing > 0; leaf-- {
		if from := max(int(l.leaves[leaf].fork)-depth+len(cells), 0); from < missing {
			copy(cells[from:missing], l.cells[int(l.leaves[leaf].end)-len(cells)+from:])
			missing = from
		}
	}
}

// back takes back moves until the trail is so long.
func (w *walker) back(length int) {
	if w.multiTile() {
		for _, cell := range slices.Backward(w.trail[length-1 : len(w.trail)-1]) {
			w.slideTo(int(cell))
		}
		w.trail = w.trail[:length]
		return
	}
	tileAt, cellOf, blank := w.tiles, w.cells, uint16(w.blank)
	cells := w.trail[length-1 : len(w.trail)-1]
	for i := len(cells) - 1; i >= 0; i-- {
		cell := cells[i]
		tile := tileAt[cell]
		tileAt[blank], cellOf[tile], blank = tile, blank, cell
	}
	tileAt[blank], w.blank, w.trail = 0, int(blank), w.trail[:length]
}

// retrace takes the blank through these cells.
func (w *walker) retrace(cells []uint16) {
	if w.multiTile() {
		for _, cell := range cells {
			w.slideTo(int(cell))
		}
		return
	}
	tileAt, cellOf, blank := w.tiles, w.cells, uint16(w.blank)
	for _, cell := range cells {
		tile := tileAt[cell]
		tileAt[blank], cellOf[tile], blank = tile, blank, cell
	}
	tileAt[blank], w.blank = 0, int(blank)
}
