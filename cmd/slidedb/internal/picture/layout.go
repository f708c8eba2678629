package picture

import (
	"math"
	"slices"

	"github.com/slidedb/slidedb/cmd/internal/search"
)

// The layout is Reingold and Tilford's: each subtree is laid out alone, and siblings are then
// pushed together until their outlines touch. Positions are in columns, so two nodes of one
// depth are at least 1 apart.

// An outline has, for each depth of a subtree, its outermost nodes as seen from its root.
type outline []span

type span struct{ left, right float64 }

// roundGap parts the trees of an iterative search, in columns.
const roundGap = 0.25

// layOut returns each node's column, the least of which is 0. A parent is centred over its
// children, which keep their order.
func layOut(tree search.Tree) []float64 {
	children := make([][]int, len(tree))
	for i, n := range tree {
		if !n.IsStart() {
			children[n.Parent] = append(children[n.Parent], i)
		}
	}

	outlines := make([]outline, len(tree))
	offsets := make([]float64, len(tree))  // from the parent
	for i := range slices.Backward(tree) { // children before their parents
		var subtrees []outline
		for _, child := range children[i] {
			subtrees = append(subtrees, outlines[child])
		}
		var below outline
		for k, offset := range spread(subtrees) {
			offsets[children[i][k]] = offset
			below = below.with(subtrees[k], offset)
		}
		outlines[i] = append(outline{{}}, below...)
	}

	columns := make([]float64, len(tree))
	free := 0.0 // the first column right of the trees so far
	for i, n := range tree {
		if !n.IsStart() {
			columns[i] = columns[n.Parent] + offsets[i]
			continue
		}
		var whole span
		for _, s := range outlines[i] {
			whole = span{min(whole.left, s.left), max(whole.right, s.right)}
		}
		columns[i] = free - whole.left
		free = columns[i] + whole.right + 1 + roundGap
	}
	return columns
}

// spread returns where sibling subtrees stand around their parent. Packing them from one side
// would crowd a small one against that side, so it takes the mean of packing from each.
func spread(subtrees []outline) []float64 {
	var mirrored []outline
	for _, o := range slices.Backward(subtrees) {
		mirrored = append(mirrored, o.mirrored())
	}
	offsets, fromRight := pack(subtrees), pack(mirrored)
	for i := range offsets {
		offsets[i] = (offsets[i] - fromRight[len(offsets)-1-i]) / 2
	}
	return offsets
}

// pack puts the first subtree at 0, and each of the others as near as it fits to those before it.
func pack(subtrees []outline) (offsets []float64) {
	var packed outline
	for _, o := range subtrees {
		offset := 0.0
		for depth := range min(len(packed), len(o)) {
			offset = max(offset, packed[depth].right-o[depth].left+1)
		}
		offsets = append(offsets, offset)
		packed = packed.with(o, offset)
	}
	return offsets
}

// with grows the outline to take in another, whose root is at an offset.
func (o outline) with(other outline, offset float64) outline {
	for depth, s := range other {
		if depth == len(o) {
			o = append(o, span{math.Inf(1), math.Inf(-1)})
		}
		o[depth] = span{min(o[depth].left, s.left+offset), max(o[depth].right, s.right+offset)}
	}
	return o
}

func (o outline) mirrored() (image outline) {
	for _, s := range o {
		image = append(image, span{-s.right, -s.left})
	}
	return image
}
