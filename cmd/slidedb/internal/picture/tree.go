package picture

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/slidedb/slidedb/cmd/internal/search"
	"github.com/slidedb/slidedb/perm/board"
)

// A Search is what a picture shows of one.
type Search struct {
	Goal     board.Board
	Metric   board.Metric
	Notation board.Notation
	Method   search.Method
	Tree     search.Tree // which has at least the start
	Partial  bool        // whether the search went on past the tree
}

// MostReadable is more expansions than Readable ever keeps.
const MostReadable = 200

// A tree is worth a poster, some 24 boards of 3x3 each way, if that shows it whole. One that has
// to be cut anyway is cut to a slide.
var posterSize, slideSize = point{2500, 2500}, point{1400, 900}

// Readable returns the search whole if that can be read, and otherwise its first few expansions.
func (s Search) Readable() Search {
	if s.Tree.Expansions() <= 1 || !s.Partial && s.fits(posterSize) {
		return s
	}
	expansions := uint64(1)
	for expansions < s.Tree.Expansions() && s.until(expansions+1).fits(slideSize) {
		expansions++
	}
	return s.until(expansions)
}

func (s Search) until(expansions uint64) Search {
	s.Tree, s.Partial = s.Tree.Until(expansions), true
	return s
}

func (s Search) fits(room point) bool {
	p, err := Tree(s)
	return err == nil && p.width <= room.x && p.height <= room.y
}

// Tree returns a picture of a search's tree. It fails with ErrTooLarge.
func Tree(s Search) (*Picture, error) {
	if err := CheckSize(s.Goal.Size(), len(s.Tree)); err != nil {
		return nil, err
	}
	d := newTreeDrawing(s)
	p := &Picture{title: s.title(), tree: d}
	// A thick branch goes over the thin ones that leave the same node.
	for _, onPath := range []bool{false, true} {
		for i, n := range s.Tree {
			if !n.IsStart() && n.OnPath == onPath {
				d.addBranch(p, i)
			}
		}
	}
	for i := range s.Tree {
		d.addCard(p, i)
	}
	d.addLegend(p)
	return p, nil
}

// A label is some text and how it looks.
type label struct {
	style *style
	text  string
}

// A card is how a node looks: its board, and beside that a badge and its costs.
type card struct {
	style, tiles, branch *style
	above                label // the move that led to it, or a round's bound; or none
	badge                label // its turn, or why it has none; or none
	costs                []label
}

var cutBadge, replacedBadge = label{discardedLabel, "cut"}, label{discardedLabel, "old"}

func (s Search) card(n search.TreeNode) card {
	c := card{style: cardStyle, tiles: tileStyle, branch: edgeStyle, above: label{moveLabel, s.above(n)}, costs: s.costs(n)}
	if n.Turn > 0 {
		c.badge = label{turnLabel, strconv.FormatUint(n.Turn, 10)}
	}
	if n.Repeated {
		c.style, c.tiles = repeatedCard, repeatedTile
		for i := range c.costs {
			c.costs[i].style = repeatedCost
		}
	}
	if n.CutOff {
		c.style, c.badge = discardedCard, cutBadge
	}
	if n.Replaced {
		c.style, c.badge = discardedCard, replacedBadge
	}
	if n.OnPath {
		c.style, c.branch, c.above.style = pathCard, pathEdge, pathLabel
	}
	if n.Board == s.Goal && !n.Repeated {
		c.tiles, c.badge = goalTile, label{goalLabel, "goal"}
	}
	return c
}

func (s Search) above(n search.TreeNode) string {
	switch {
	case !n.IsStart():
		return n.SpellMove(s.Metric, s.Notation)
	case n.Turn == 0: // there was no round
	case s.Method.Algorithm == search.IDS:
		return fmt.Sprint("limit ", n.Bound)
	case s.Method.Algorithm == search.IDAStar:
		return fmt.Sprint("bound ", n.Bound)
	}
	return ""
}

// costs returns the numbers that the algorithm knows. The one that it ranks by is in bold.
func (s Search) costs(n search.TreeNode) []label {
	g, h, f := fmt.Sprint("g=", n.G), fmt.Sprint("h=", n.H), fmt.Sprint("f=", n.F)
	switch s.Method.Algorithm {
	case search.AStar, search.IDAStar:
		return []label{{costStyle, g}, {costStyle, h}, {rankStyle, f}}
	case search.Greedy:
		return []label{{costStyle, g}, {rankStyle, h}}
	case search.UCS:
		return []label{{rankStyle, g}}
	}
	return []label{{costStyle, g}}
}

// A treeDrawing has the cards of a tree, all of one size, and where they stand.
type treeDrawing struct {
	Search
	cards                 []card
	cardWidth, cardHeight float64
	corners               []point // the top left of each card
}

const (
	cardGap = 10.0 // between cards, side by side

	// Branches cross the gap between a level and the labels over the next. It grows with their
	// reach, so that a fan of long ones can be told apart.
	leastDrop, mostDrop = 16.0, 70.0
	dropPerReach        = 0.14
)

func newTreeDrawing(s Search) *treeDrawing {
	d := &treeDrawing{Search: s}
	sideWidth, widestLabel := 0.0, 0.0
	for _, n := range s.Tree {
		c := s.card(n)
		d.cards = append(d.cards, c)
		widestLabel = max(widestLabel, c.above.style.labelWidth(c.above.text))
		if c.badge.text != "" {
			sideWidth = max(sideWidth, c.badge.style.labelWidth(c.badge.text))
		}
		for _, cost := range c.costs {
			sideWidth = max(sideWidth, cost.style.textWidth(cost.text))
		}
	}
	boardWidth, boardHeight := extent(s.Goal.Size())
	sideHeight := float64(1+len(d.cards[0].costs))*labelHeight + cardPadding/2
	d.cardWidth = max(boardWidth+sideWidth+3*cardPadding, widestLabel)
	d.cardHeight = max(boardHeight, sideHeight) + 2*cardPadding
	d.place()
	return d
}

// place finds the corners. A node's level is its g.
func (d *treeDrawing) place() {
	d.corners = make([]point, len(d.Tree))
	drops := make([]float64, len(d.Tree)) // by the level that they lead to
	for i, column := range layOut(d.Tree) {
		d.corners[i].x = column * (d.cardWidth + cardGap)
		if n := d.Tree[i]; !n.IsStart() {
			x, parentX := d.corners[i].x, d.corners[n.Parent].x
			reach := max(x-parentX, parentX-x)
			drops[n.G] = max(drops[n.G], leastDrop, min(reach*dropPerReach, mostDrop))
		}
	}
	for i, n := range d.Tree {
		if !n.IsStart() {
			d.corners[i].y = d.corners[n.Parent].y + d.cardHeight + drops[n.G] + labelHeight
		} else if d.Method.Algorithm.Iterative() {
			d.corners[i].y = labelHeight
		}
	}
}

// addBranch joins a node to its parent. It ends at the top of the node's label, and so passes
// over those of its siblings.
func (d *treeDrawing) addBranch(p *Picture, i int) {
	from, to := d.corners[d.Tree[i].Parent], d.corners[i]
	middle := d.cardWidth / 2
	p.addLine(d.cards[i].branch, point{from.x + middle, from.y + d.cardHeight}, point{to.x + middle, to.y - labelHeight})
}

func (d *treeDrawing) addCard(p *Picture, i int) {
	c, at := d.cards[i], d.corners[i]
	if c.above.text != "" {
		p.addLabel(c.above, at.x+(d.cardWidth-c.above.style.labelWidth(c.above.text))/2, at.y-labelHeight)
	}
	p.addBox(c.style, at.x, at.y, d.cardWidth, d.cardHeight, "")

	boardWidth, boardHeight := extent(d.Goal.Size())
	p.addTiles(d.Tree[i].Board, at.x+cardPadding, at.y+(d.cardHeight-boardHeight)/2, c.tiles, nil)
	side := at.x + boardWidth + 2*cardPadding
	if c.badge.text != "" {
		p.addLabel(c.badge, side, at.y+cardPadding)
	}
	y := at.y + d.cardHeight - cardPadding
	for _, cost := range slices.Backward(c.costs) {
		y -= labelHeight
		p.addBox(cost.style, side, y, cost.style.textWidth(cost.text), labelHeight, cost.text)
	}
}

func (p *Picture) addLabel(l label, x, y float64) {
	p.addBox(l.style, x, y, l.style.labelWidth(l.text), labelHeight, l.text)
}
