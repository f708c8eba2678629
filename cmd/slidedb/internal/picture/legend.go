package picture

import (
	"fmt"
	"slices"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

var algorithmNames = map[search.Algorithm]string{
	search.BFS:     "Breadth-first search",
	search.DFS:     "Depth-first search",
	search.IDS:     "Iterative deepening",
	search.UCS:     "Uniform-cost search",
	search.Greedy:  "Greedy best-first search",
	search.AStar:   "A*",
	search.IDAStar: "IDA*",
}

var heuristicNames = map[search.Heuristic]string{
	search.Misplaced:      "misplaced tiles",
	search.Manhattan:      "Manhattan distance",
	search.LinearConflict: "linear conflicts",
}

// title names the search, and says so if the tree is not all of it.
func (s Search) title() string {
	title := algorithmNames[s.Method.Algorithm]
	if s.Method.Heuristic != "" {
		title += " with " + heuristicNames[s.Method.Heuristic]
	}
	if !s.Method.Weight.IsOne() {
		title += fmt.Sprintf(", f = g + %vh", s.Method.Weight)
	}
	if s.Metric == board.MultiTile {
		title += ", in multi-tile moves"
	}
	switch expansions := s.Tree.Expansions(); {
	case expansions == 0 && !s.showsGoal():
		title += ": this board is unsolvable"
	case s.Partial && expansions == 1:
		title += ": the first expansion"
	case s.Partial:
		title += fmt.Sprintf(": the first %d expansions", expansions)
	}
	return title
}

// A key explains one of the marks on a tree.
type key struct {
	sample  label
	meaning string
}

// keys returns those for the marks that the tree has.
func (d *treeDrawing) keys() (keys []key) {
	add := func(sample label, meaning string, applies func(search.TreeNode) bool) {
		if slices.ContainsFunc(d.Tree, applies) {
			keys = append(keys, key{sample, meaning})
		}
	}
	add(label{turnLabel, "1"}, "order of expansion", func(n search.TreeNode) bool { return n.Turn > 0 })
	if len(d.Tree) > 1 {
		keys = append(keys, key{label{moveLabel, d.cards[1].above.text}, moveMeaning(d.Notation)})
	}
	add(label{style: pathCard}, "solution", func(n search.TreeNode) bool { return n.OnPath })
	add(label{style: repeatedTile}, "repeated board", func(n search.TreeNode) bool { return n.Repeated })
	cut := "beyond the bound"
	if d.Method.Algorithm == search.IDS {
		cut = "at the depth limit"
	}
	add(cutBadge, cut, func(n search.TreeNode) bool { return n.CutOff })
	add(replacedBadge, "replaced by a shorter path", func(n search.TreeNode) bool { return n.Replaced })
	return keys
}

func moveMeaning(notation board.Notation) string {
	switch notation {
	case board.TileNotation:
		return "move of the tile"
	case board.NumberNotation:
		return "tile to slide"
	case board.CellNotation:
		return "row and column to slide"
	}
	return "move of the blank"
}

// showsGoal reports whether the goal is among the tree's boards.
func (s Search) showsGoal() bool {
	return slices.ContainsFunc(s.Tree, func(n search.TreeNode) bool { return n.Board == s.Goal })
}

// addLegend adds a card below the tree with its title and keys. The goal stands before it,
// unless the tree shows that.
func (d *treeDrawing) addLegend(p *Picture) {
	const (
		gap        = 16.0 // below the tree, and between keys
		padding    = 7.0
		rowHeight  = labelHeight + 4
		leastWidth = 240.0
	)
	left, top := 0.0, p.height-2*margin+gap
	if !d.showsGoal() {
		goal := panel{board: d.Goal, caption: "goal", tiles: goalTile}
		g := newGrid([]panel{goal}, 0, 0, 1)
		p.addPanel(goal, g, point{left, top})
		left += g.cardWidth + cardGap
	}
	title := d.title()
	width := titleStyle.textWidth(title)
	room := max(p.width-2*margin-left-2*padding, width, leastWidth)

	// The keys flow in rows under the title.
	keys := d.keys()
	places := make([]point, len(keys))
	next := point{x: room} // the title fills its row
	for i, k := range keys {
		keyWidth := k.sample.style.labelWidth(k.sample.text) + cardPadding + noteStyle.textWidth(k.meaning)
		if next.x+keyWidth > room {
			next = point{0, next.y + rowHeight}
		}
		places[i] = next
		width = max(width, next.x+keyWidth)
		next.x += keyWidth + gap/2
	}

	p.addBox(cardStyle, left, top, width+2*padding, next.y+labelHeight+2*padding, "")
	p.addBox(titleStyle, left+padding, top+padding, width, labelHeight, title)
	for i, k := range keys {
		x, y := left+padding+places[i].x, top+padding+places[i].y
		p.addLabel(k.sample, x, y)
		x += k.sample.style.labelWidth(k.sample.text) + cardPadding
		p.addBox(noteStyle, x, y, noteStyle.textWidth(k.meaning), labelHeight, k.meaning)
	}
}
